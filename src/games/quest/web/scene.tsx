import type { VNode } from 'preact';
import { useMore } from '../../../ui/use-more.ts';
import { STAND_INS } from '../content/stand-ins.ts';
import type { Event, Sight, View } from '../rules/types.ts';
import { tagOf } from '../text/phrases.ts';
import { Art } from './art.tsx';

interface TokenProps {
  readonly sight: Sight;
  readonly chosen: boolean;
  readonly onChoose: (id: string) => void;
}

/** A thing's picture and name. Pressing it offers its verbs. */
function Token({ sight, chosen, onChoose }: TokenProps): VNode {
  return (
    <button
      type="button"
      class={`token ${sight.kind}`}
      aria-pressed={chosen}
      onClick={() => onChoose(sight.id)}
    >
      <Art name={sight.picture} otherwise={STAND_INS[sight.kind]} />
      <span>{tagOf(sight)}</span>
    </button>
  );
}

interface BackpackProps extends Pick<TokenProps, 'onChoose'> {
  readonly view: View;
  readonly chosen: string | undefined;
}

export function Backpack({ view, chosen, onChoose }: BackpackProps): VNode {
  const held = view.sights.filter((sight) => sight.held);
  return (
    <section class="backpack" aria-label="Backpack" ref={useMore()}>
      <h2>Backpack{held.length === 0 && <span>: empty</span>}</h2>
      {held.map((sight) => (
        <Token key={sight.id} sight={sight} chosen={chosen === sight.id} onChoose={onChoose} />
      ))}
    </section>
  );
}

interface Props extends BackpackProps {
  readonly events: readonly Event[];
  readonly number: number;
}

export function Scene({ view, events, number, chosen, onChoose }: Props): VNode {
  const cast = useMore<HTMLDivElement>();
  const deed = events.findLast((event) => event.kind === 'happened');
  const moment = view.finale ?? deed?.picture;
  const isHurt = events.some(({ kind }) => kind === 'hurt');
  const mood = view.status === 'lost' ? 'fallen' : isHurt ? 'hurt' : deed ? 'glad' : '';
  return (
    <section class="scene" aria-label="The picture">
      <div class="backdrop" key={moment ?? view.place}>
        <Art
          name={moment ?? view.picture}
          otherwise={STAND_INS.place}
          scene
          keepsFoot={view.finale !== null}
        />
      </div>
      <h2>{view.status === 'won' ? 'The End' : view.place}</h2>
      {!view.finale && (
        <div class="cast" key={view.place} ref={cast}>
          <div class={`token player ${mood}`} key={mood && number}>
            <Art name={view.player.picture} otherwise={STAND_INS.player} />
            <span>{view.player.name === 'the hero' ? 'You' : view.player.name}</span>
          </div>
          {view.sights
            .filter(({ held, kind }) => !held && kind !== 'scenery')
            .map((sight) => (
              <Token
                key={sight.id}
                sight={sight}
                chosen={chosen === sight.id}
                onChoose={onChoose}
              />
            ))}
        </div>
      )}
    </section>
  );
}
