import type { VNode } from 'preact';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { Exchange } from '../../../ui/use-session.ts';
import type { Ending, Event, Wizert } from '../rules/types.ts';
import { PALETTE } from './art/palette.ts';
import { Maps } from './maps.tsx';
import { pictures } from './pictures.ts';
import { Meter } from './vitals.tsx';

const CAPTIONS: Readonly<Record<Ending, string>> = {
  escaped: 'You have escaped!',
  slain: 'Defeated',
  stranded: 'Stranded',
};

function sprite(bitmap: Bitmap, kind: string): VNode {
  return <Picture bitmap={bitmap} palette={PALETTE} class={kind} />;
}

/** What flashes over the picture for one event. Each ends unseen, and none holds up an input. */
function Flourish({ event }: { readonly event: Event }): VNode | null {
  switch (event.kind) {
    case 'burned':
      return (
        <>
          {sprite(pictures.fireball(), 'fireball')}
          <b class="figure dealt">-{event.damage}</b>
        </>
      );
    case 'defeated':
      return sprite(pictures.foe(event.enemy, 'idle'), 'foe falling');
    case 'struck':
      return <b class="figure taken">-{event.damage} HP</b>;
    case 'blocked':
      return <b class="figure gained">Warded!</b>;
    case 'healed':
      return <b class="figure gained">+{event.restored} HP</b>;
    case 'drank':
      return (
        <>
          {sprite(pictures.potion(event.potion), 'potion')}
          <b class="figure gained">
            +{event.restored} {event.restores.toUpperCase()}
          </b>
        </>
      );
    default:
      return null;
  }
}

export function Scene({ exchange }: { readonly exchange: Exchange<Wizert> }): VNode {
  const { view, events, ok } = exchange.reply.frame;
  const { enemy, summary } = view;
  const happened = events.map((event) =>
    event.kind === 'entered' ? `went-${event.direction ?? 'back'}` : event.kind,
  );
  const floor = view.hunt ? `Floor ${view.hunt.floor}: ` : '';
  const caption = summary ? CAPTIONS[summary.ending] : floor + view.roomName;
  return (
    <figure class="frame">
      <figcaption>{caption}</figcaption>
      <div class={`scene ${ok ? happened.join(' ') : 'refused'}`} key={exchange.number}>
        <Picture
          bitmap={summary ? pictures.ending(summary.ending) : pictures.room(view.roomId)}
          palette={PALETTE}
          class="backdrop"
        />
        {!summary && enemy && (
          <>
            <div
              class={`foe ${view.hunt?.next?.beat ?? ''} ${enemy.name.startsWith('Rabid') ? 'rabid' : ''}`}
            >
              {sprite(pictures.foe(enemy.id, 'idle'), 'idle')}
              {sprite(pictures.foe(enemy.id, 'breathe'), 'breathe')}
              {sprite(pictures.foe(enemy.id, 'strike'), 'strike')}
            </div>
            <Meter label={enemy.name} value={enemy.hp} most={enemy.maxHp} kind="enemy" />
          </>
        )}
        <div aria-hidden="true">
          {!summary && events.map((event) => <Flourish key={event.kind} event={event} />)}
        </div>
      </div>
      {summary?.hunt && <Maps hunt={summary.hunt} />}
    </figure>
  );
}
