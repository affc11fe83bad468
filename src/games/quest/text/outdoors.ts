// Where "go outside" leads. A world does not say what is out of doors, so its names must.

import { at } from '../../../kit/lookup.ts';
import { linksOf, route } from '../rules/links.ts';
import type { View } from '../rules/types.ts';
import { placeAt } from '../rules/world/link-map.ts';
import { wordsOf } from '../rules/world/names.ts';
import type { Place } from '../rules/world/world.ts';
import type { Memory } from './memory.ts';
import { doing, type Outcome, walking } from './outcome.ts';
import { set } from './parser/words.ts';

const OUTDOORS = set(`
  garden yard lawn park playground street road lane path square town gate field meadow farm orchard
  woods forest jungle tree hill beach cove quay dock pond lake point desert outside`);

export function isOutdoors({ name }: Place): boolean {
  return OUTDOORS.has(wordsOf(name).at(-1) ?? '');
}

export function placeOf({ row, col }: View, { world }: Memory): Place {
  return at(world.places, placeAt(world, row, col));
}

/** To the nearest place out of doors, or one step towards it if it has not been seen yet. */
export function wayOutdoors(view: View, memory: Memory, mostSteps: number): Outcome | undefined {
  const { world } = memory;
  if (isOutdoors(placeOf(view, memory))) return undefined;
  const here = placeAt(world, view.row, view.col);
  const isOpen = (way: string | null): boolean =>
    view.exits.some(({ direction, open }) => open && direction === way);
  const routeTo = (place: number): ReturnType<typeof route> =>
    route(
      linksOf(world),
      here,
      place,
      ({ from, to, direction }) =>
        at(world.places, to).danger === null && (from !== here || isOpen(direction)),
    );
  const isKnown = (place: number): boolean =>
    view.known.some(({ id }) => id === at(world.places, place).id);
  const [way] = [...world.places.entries()]
    .filter(([, place]) => isOutdoors(place))
    .map(([place]) => ({ place, links: routeTo(place) ?? [] }))
    .filter(({ links }) => links.length > 0 && links.length <= mostSteps)
    .sort((a, b) => a.links.length - b.links.length || +isKnown(b.place) - +isKnown(a.place));
  if (!way) return undefined;
  if (way.links.length === 1 || !way.links.every(({ to }) => isKnown(to)))
    return walking(way.links[0]?.direction ?? '');
  const { id, name } = at(world.places, way.place);
  return doing('travel', [{ id, name, kind: 'place', names: [], words: new Set() }]);
}
