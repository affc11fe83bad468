import type { VNode } from 'preact';
import { clockTime } from '../../../../kit/results.ts';
import type { View } from '../../rules/view-types.ts';
import { type Controls, device } from '../controls/controls.ts';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import type { Show } from '../show.ts';
import { Icon } from './icon.tsx';
import { BossBar, Kit, Purse } from './kit.tsx';
import { howTo, USE } from './lessons.ts';
import { FloorMap } from './map.tsx';
import { onTouch, Potions, Timers, Weapons } from './pack.tsx';
import { promptWords } from './prompt.ts';
import { Thumbs } from './thumbs.tsx';
import './hud.css';

interface Props {
  readonly show: Show;
  /** Absent in a replay. */
  readonly match?: Match;
}

export function Hud({ show, match }: Props): VNode {
  const { bulletin, tuning } = show;
  const controls = match?.controls;
  const view = show.hud.value;
  const { player } = view;
  const headline = bulletin.headline.value;
  const lesson = bulletin.lesson.value;
  return (
    <div class={`hud by-${device.value} ${view.gates.length > 0 ? 'fighting' : ''}`}>
      {bulletin.hurtAt.value !== null && <div class="wound" key={bulletin.hurtAt.value} />}
      <div class="condition">
        <Meter icon="heart" label="Health" value={Math.ceil(player.hp)} most={player.maxHp} />
        <Meter icon="stamina" label="Stamina" value={player.stamina} most={player.maxStamina} />
        <Standing view={view} isPractice={match?.session.run.start.practice === true} />
        {tuning.hasElements && <Kit player={player} tuning={tuning} controls={controls} />}
      </div>
      <Timers player={player} tuning={tuning}>
        {view.campaign && <Purse campaign={view.campaign} />}
      </Timers>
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
      <Weapons player={player} tuning={tuning} controls={controls} />
      <Potions player={player} tuning={tuning} controls={controls} />
      <div class="headline" role="status" data-outcome>
        {headline?.text && <strong>{headline.text}</strong>}
        {headline?.detail && <span>{headline.detail}</span>}
      </div>
      <div class="advice">
        {controls && view.prompt && (
          <UsePrompt {...promptWords(view.prompt, view, tuning)} controls={controls} />
        )}
        {lesson && !view.prompt && (
          <p>
            <kbd>{howTo(lesson.how)}</kbd> {lesson.does}
          </p>
        )}
        {view.campaign?.boss && <BossBar boss={view.campaign.boss} tuning={tuning} />}
      </div>
      {device.value === 'touch' && controls && <Thumbs controls={controls} />}
    </div>
  );
}

interface MeterProps {
  readonly icon: 'heart' | 'stamina';
  readonly label: string;
  readonly value: number;
  readonly most: number;
}

function Meter({ icon, label, value, most }: MeterProps): VNode {
  return (
    <p class={`meter ${icon}`}>
      <Icon of={pictures.icon(icon)} />
      <span class="bar" style={{ '--share': value / most }}>
        <span class={icon === 'heart' ? '' : 'unseen'}>
          <span class="unseen">{label} </span>
          {value}/{most}
        </span>
      </span>
    </p>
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

interface PromptProps {
  readonly action: string;
  readonly facts: string;
  readonly controls: Controls;
}

function UsePrompt({ action, facts, controls }: PromptProps): VNode {
  return (
    <button type="button" {...onTouch(() => controls.press('use'))}>
      <kbd>{howTo(USE)}</kbd> {action}
      {facts && <small>{facts}</small>}
    </button>
  );
}
