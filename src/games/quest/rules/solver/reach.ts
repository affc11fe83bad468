import { at } from '../../../../kit/lookup.ts';
import { type Facts, firstFacts } from '../facts.ts';
import { type Link, linksOf } from '../links.ts';
import { HELD, NONE, type World } from '../world/world.ts';

export interface Reach {
  readonly places: ReadonlySet<number>;
  readonly links: ReadonlySet<Link>;
  readonly deeds: ReadonlySet<number>;
}

/**
 * All that some events could lead to if nothing were ever lost or shut. It is quick to work out, and
 * whatever is not in it can never be reached.
 */
export function reachOf(
  world: World,
  facts: Facts,
  among: readonly number[],
  isBarred: (link: Link) => boolean = () => false,
): Reach {
  const places = new Set([facts.place]);
  const links = new Set<Link>();
  const deeds = new Set<number>();
  const isDone = (deed: number): boolean =>
    deed === NONE || facts.done[deed] === 1 || deeds.has(deed);
  const isFound = (copy: number): boolean => {
    const where = at(facts.where, copy);
    // An event may give any of a kind that has been used up.
    return (
      where === HELD ||
      places.has(where) ||
      at(world.things, copy).shownBy.some((deed) => deeds.has(deed))
    );
  };
  const isThere = (thing: number): boolean => {
    const { kind, copies, shownBy } = world.things[thing] ?? { copies: [], shownBy: [] };
    return kind === 'item' ? copies.some(isFound) : shownBy.length === 0 || shownBy.some(isDone);
  };
  for (let size = -1; size < places.size + deeds.size; ) {
    size = places.size + deeds.size;
    for (const place of places) {
      for (const link of at(linksOf(world), place)) {
        if (links.has(link) || isBarred(link)) continue;
        if (!isDone(link.until) || !isThere(link.through) || !isThere(link.without)) continue;
        links.add(link);
        places.add(link.to);
      }
    }
    for (const index of among) {
      const { at: place, after, needs, present, movesTo } = at(world.deeds, index);
      if (deeds.has(index) || (place !== NONE && !places.has(place))) continue;
      if (!after.every(isDone) || !needs.every(isThere) || !present.every(isThere)) continue;
      deeds.add(index);
      if (movesTo !== NONE) places.add(movesTo);
    }
  }
  return { places, links, deeds };
}

/** The places that a player might ever get to from the start. */
export function placesInReach(world: World): ReadonlySet<number> {
  return reachOf(world, firstFacts(world), [...world.deeds.keys()]).places;
}
