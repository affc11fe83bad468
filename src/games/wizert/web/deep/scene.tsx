import type { VNode } from 'preact';
import { Picture } from '../../../../ui/pixels/picture.tsx';
import type { Exchange } from '../../../../ui/use-session.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { Event } from '../../rules/deep/events.ts';
import type { Deep, DoorView, FoeView } from '../../rules/deep/view-types.ts';
import { PALETTE } from '../art/palette.ts';
import { pictures as classic } from '../pictures.ts';
import { HEARD_ICONS, Icon } from './icon.tsx';
import { isAudible, listenAt } from './listening.ts';
import { pictures } from './pictures.ts';

function total(events: readonly Event[], kind: 'hurt' | 'struck'): number {
  return events.reduce((sum, event) => sum + (event.kind === kind ? event.damage : 0), 0);
}

function Figure({
  id,
  index,
  foe,
  kind,
}: {
  readonly id: FoeId;
  readonly index: number;
  readonly foe?: FoeView;
  readonly kind: string;
}): VNode {
  const stance = foe?.intent.stance;
  const guards = stance !== undefined && stance !== 'open';
  const isMirrored = id === 'squabbler' && index > 0;
  return (
    <div
      data-foe={foe && index}
      class={`standing ${kind} ${stance ?? ''} ${foe?.walled ? 'walled' : ''}`}
    >
      <Picture
        bitmap={pictures.foe(id, guards ? 'guard' : 'idle', isMirrored)}
        palette={PALETTE}
        class="resting"
      />
      {kind.includes('striking') && (
        <Picture bitmap={pictures.foe(id, 'strike', isMirrored)} palette={PALETTE} class="strike" />
      )}
      {foe && <span class="bar" style={{ '--share': foe.hp / foe.maxHp }} />}
    </div>
  );
}

/** A door's sound, on the side of the picture that it comes from. The buttons say the same in words. */
function Murmur({
  door: { direction, heard, hasDraught, been },
}: {
  readonly door: DoorView;
}): VNode {
  const foe = heard.find(({ of }) => of === 'foe');
  return (
    <span
      data-door={direction}
      class={`murmur ${direction} ${foe ? 'bad' : ''} ${been ? 'been' : ''}`}
    >
      <b>{direction.charAt(0)}</b>
      {[...new Set(heard.map(({ of }) => of))].map((of) => (
        <Icon key={of} id={HEARD_ICONS[of]} />
      ))}
      {hasDraught && <Icon id="wind" />}
    </span>
  );
}

interface Props {
  readonly exchange: Exchange<Deep>;
  readonly onFoe: (index: number) => void;
}

export function Scene({ exchange, onFoe }: Props): VNode {
  const { view, events, ok } = exchange.reply.frame;
  const { fight, sleepers, summary, doors, scene, floor } = view;
  const [dealt, taken] = [total(events, 'hurt'), total(events, 'struck')];
  const entered = events.findLast((event) => event.kind === 'entered');
  const cast = events.find((event) => event.kind === 'cast');
  const fallen = fight || entered ? [] : events.filter((event) => event.kind === 'felled');
  const backdrop = summary
    ? summary.isWon
      ? pictures.win()
      : classic.ending('slain')
    : pictures.scene(scene, floor, fight !== null || sleepers.length > 0);
  const kindOf = ({ id }: FoeView, index: number): string =>
    `${fight && fight.foes.length > 1 && index === fight.aim ? 'aimed' : ''} ${events.some((event) => event.kind === 'struck' && event.foe === id) ? 'striking' : ''}`;
  // These are short cuts for a pointer. The buttons beside the picture do the same.
  const onClick = ({ target }: MouseEvent): void => {
    const { foe, door } =
      (target as Element).closest<HTMLElement>('[data-foe], [data-door]')?.dataset ?? {};
    if (foe) onFoe(Number(foe));
    if (!door) return;
    document.querySelector<HTMLElement>(`[data-pad="${door}"]`)?.focus();
    listenAt(doors.filter(({ direction }) => direction === door));
  };
  return (
    <figure class="frame">
      <figcaption>
        {summary ? (summary.isWon ? 'Dawn chorus' : 'Defeated') : view.roomName}
      </figcaption>
      <div
        class={`scene ${ok ? '' : 'refused'} ${entered ? `went-${entered.door ?? 'back'}` : ''} ${taken > 0 ? 'struck' : ''}`}
        key={exchange.number}
        aria-hidden="true"
        onClick={onClick}
      >
        <Picture bitmap={backdrop} palette={PALETTE} class="backdrop" />
        {!summary && (
          <>
            <div class="line-up">
              {fight?.foes.map((foe, index) => (
                <Figure key={index} id={foe.id} index={index} foe={foe} kind={kindOf(foe, index)} />
              ))}
              {sleepers.map(({ id }, index) => (
                <Figure key={index} id={id} index={index} kind="asleep" />
              ))}
              {fallen.map(({ foe }, index) => (
                <Figure key={index} id={foe} index={index} kind="falling" />
              ))}
            </div>
            {doors.filter(isAudible).map((door) => (
              <Murmur key={door.direction} door={door} />
            ))}
            {cast && (
              <Picture
                bitmap={cast.spell === 'fireball' ? classic.fireball() : pictures.icon(cast.spell)}
                palette={PALETTE}
                class="fireball"
              />
            )}
            {dealt > 0 && <b class="figure dealt">-{dealt}</b>}
            {taken > 0 && <b class="figure taken">-{taken} HP</b>}
          </>
        )}
      </div>
    </figure>
  );
}
