import type { VNode } from 'preact';
import { DIRECTIONS, OPPOSITE } from '../../../../kit/directions.ts';
import { listed } from '../../../../kit/prose.ts';
import { NONE, type Place, type World } from '../../rules/world/world.ts';
import { Art } from '../art.tsx';

/** Scenes are drawn only on a map that is small enough to take them in. */
const MOST_PICTURES = 100;

function waysOf(
  world: World,
  place: Place,
  index: number,
): { readonly direction: string; readonly kind: string; readonly words?: string }[] {
  return DIRECTIONS.map((direction) => {
    const { to, until, without } = place.ways[direction];
    const key = world.deeds[until]?.name ?? world.things[without]?.name;
    if (to === NONE) return { direction, kind: 'wall' };
    if (key !== undefined) return { direction, kind: 'door', words: `${direction} needs "${key}"` };
    const isOneWay = world.places[to]?.ways[OPPOSITE[direction]].to !== index;
    return isOneWay
      ? { direction, kind: 'one-way', words: `${direction} is one way` }
      : { direction, kind: 'open' };
  });
}

/** The whole map, secrets and all. */
export function Plan({ world }: { readonly world: World }): VNode {
  return (
    <>
      <p>A thick line is a wall, a dashed one a door, and a dotted one a way with no return.</p>
      <ul class="plan" style={{ '--cols': world.cols }}>
        {world.places.map((place, index) => {
          if (world.squares[place.row * world.cols + place.col] !== index) return null;
          const ways = waysOf(world, place, index);
          const things = world.things.filter(
            ({ home, kind }) => home === index && kind !== 'scenery',
          );
          const notes = [
            index === world.start && 'Start',
            place.danger !== null && 'Danger',
            ...ways.map(({ words }) => words),
            ...things.map(
              ({ name, leadsTo }) =>
                leadsTo !== NONE && `${name} leads to ${world.places[leadsTo]?.name}`,
            ),
          ];
          return (
            <li
              key={place.id}
              style={{
                gridRow: place.row + 1,
                gridColumn: place.col + 1,
                ...Object.fromEntries(
                  ways.map(({ direction, kind }) => [`--${direction}`, `var(--${kind})`]),
                ),
              }}
            >
              {world.places.length <= MOST_PICTURES && (
                <Art name={place.guises[0]?.picture ?? ''} otherwise="field" scene />
              )}
              <b>{place.name}</b>
              <span>{listed(things.map(({ name }) => name))}</span>
              <em>{notes.filter(Boolean).join('; ')}</em>
            </li>
          );
        })}
      </ul>
    </>
  );
}
