import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clockTime } from '../../../../kit/results.ts';
import { viewFrom } from '../../rules/view.ts';
import type { View } from '../../rules/view-types.ts';
import { device } from '../controls/controls.ts';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import type { Show } from '../show.ts';
import { Cue } from './cue.tsx';
import { BossBar, Kit, Purse } from './kit.tsx';
import { howTo } from './lessons.ts';
import { FloorMap } from './map.tsx';
import { Meter } from './meter.tsx';
import { Potions, Timers, Weapons } from './pack.tsx';
import { Panel } from './panel.tsx';
import { Thumbs } from './thumbs.tsx';
import { veil } from './veil.ts';
import './hud.css';
import './touch.css';

interface Props {
  readonly show: Show;
  /** Absent in a replay. */
  readonly match?: Match;
  /** It goes under the score. */
  readonly children?: ComponentChildren;
}

/** A party has a corner each, unless thumbs need the corners. Then whoever touches has it all. */
export function Hud({ show, match, children }: Props): VNode {
  const { bulletin, tuning } = show;
  const whole = show.hud.value;
  const seats = match?.crew.controls.value ?? [];
  const toucher = seats.findIndex((each) => each?.device.value === 'touch');
  const hasCorners = whole.players.length > 1 && toucher < 0;
  const view = viewFrom(whole, Math.max(0, toucher));
  const { player, campaign } = view;
  const controls = hasCorners ? undefined : seats[player.seat];
  const headline = bulletin.headline.value;
  const lesson = bulletin.lesson.value;
  const standing = (
    <>
      <Standing view={view} isPractice={match?.session.run.start.practice === true} />
      {children}
    </>
  );
  const purse = campaign && <Purse campaign={campaign} />;
  // The first of a party who can do something is told so in the middle, and the rest in their corners.
  const cued = hasCorners
    ? whole.players
        .map(({ seat }) => viewFrom(whole, seat))
        .find((own) => own.prompt && seats[own.player.seat])
    : view;
  const cuedControls = cued && seats[cued.player.seat];
  const isPrompted = Boolean(cuedControls && cued.prompt);
  const isTouched = controls?.device.value === 'touch';
  const tip = lesson && !isPrompted && !view.players.some(({ ghost }) => ghost) && (
    <p class="tip">
      <kbd>{howTo(lesson.how, match?.crew.devices)}</kbd>{' '}
      {(isTouched && lesson.byTouch) || lesson.does}
    </p>
  );
  const hud = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hud.current) veil(hud.current, show.stage.camera, whole.players);
  });
  const panels = whole.players
    .filter(({ seat }) => hasCorners || seat !== player.seat)
    .map(({ seat }) => (
      <Panel
        key={seat}
        view={viewFrom(whole, seat)}
        tuning={tuning}
        controls={seats[seat]}
        hasCue={seat !== cued?.player.seat}
        isBot={match !== undefined && !seats[seat]}
      />
    ));
  const by = hasCorners ? 'party by-keyboard' : `by-${(controls?.device ?? device).value}`;
  return (
    <div ref={hud} class={`hud ${by} ${view.gates.length > 0 ? 'fighting' : ''}`}>
      {bulletin.hurtAt.value !== null && <div class="wound" key={bulletin.hurtAt.value} />}
      {hasCorners ? (
        <>
          {panels}
          <div class="timers common">
            {standing}
            {purse}
          </div>
        </>
      ) : (
        <>
          <div class="condition">
            <Meter
              icon="heart"
              picture={panels.length > 0 ? pictures.badge(player.seat, 'large') : undefined}
              label="Health"
              value={Math.ceil(player.hp)}
              most={player.maxHp}
            />
            <Meter icon="stamina" label="Stamina" value={player.stamina} most={player.maxStamina} />
            {standing}
            {tuning.hasElements && <Kit player={player} tuning={tuning} controls={controls} />}
          </div>
          <Timers player={player} tuning={tuning}>
            {purse}
            {panels}
          </Timers>
        </>
      )}
      <div class="corner">
        <button
          type="button"
          class="minimap"
          aria-label="Map"
          {...opening(() => match?.open('map'))}
        >
          <FloorMap view={view} />
        </button>
        {match && (
          <button type="button" class="pause" {...opening(() => match.open('pause'))}>
            Pause
          </button>
        )}
      </div>
      {!hasCorners && <Weapons player={player} tuning={tuning} controls={controls} />}
      {!hasCorners && <Potions player={player} tuning={tuning} controls={controls} />}
      <div class="headline" role="status" data-outcome>
        {headline?.text && <strong>{headline.text}</strong>}
        {headline?.detail && <span>{headline.detail}</span>}
      </div>
      {isTouched && !headline && tip}
      <div class="advice">
        {cuedControls && (
          <Cue view={cued} tuning={tuning} controls={cuedControls} isNamed={hasCorners} />
        )}
        {!isTouched && tip}
        {isTouched && !isPrompted && view.kills + view.gates.length === 0 && (
          <p class="tip turn">Turn sideways to see more</p>
        )}
        {campaign?.boss && <BossBar boss={campaign.boss} tuning={tuning} />}
      </div>
      {isTouched && <Thumbs controls={controls} blade={player.blade.id} />}
    </div>
  );
}

function Standing({
  view,
  isPractice,
}: {
  readonly view: View;
  readonly isPractice: boolean;
}): VNode {
  return (
    <p class="standing">
      <span>
        Score <b>{view.score}</b>
      </span>
      <span>{view.mode === 'range' ? 'Range' : `Floor ${view.level}`}</span>
      <span>{clockTime(view.tick)}</span>
      {isPractice && <strong>Practice</strong>}
    </p>
  );
}

/** A button that opens a menu takes a click like any other, and a second thumb's touch too. */
function opening(open: () => void): {
  onClick(): void;
  onPointerDown(event: PointerEvent): void;
} {
  return {
    onClick: open,
    onPointerDown({ pointerType, isPrimary }): void {
      if (pointerType === 'touch' && !isPrimary) open();
    },
  };
}
