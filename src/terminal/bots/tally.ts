import type { Notes } from '../../core/sim/census.ts';
import type { Listing } from '../../core/text/content.ts';

/** What one game met, as places in the mode's list of content. */
export interface Met {
  readonly offered: Set<number>;
  readonly taken: Set<number>;
  /** One for each death. */
  readonly killers: string[];
}

export function notesInto(met: Met, listings: readonly Listing[]): Notes {
  const places = new Map<string, number[]>();
  listings.forEach(({ id, name }, place) => {
    for (const key of [id, name]) places.set(key, [...(places.get(key) ?? []), place]);
  });
  const placeOf = (kinds: readonly string[], key: string): number =>
    places.get(key)?.find((place) => kinds.includes(listings[place]?.kind ?? '')) ?? -1;
  return {
    offered: (kinds, key) => met.offered.add(placeOf(kinds, key)),
    taken(kinds, key): void {
      for (const set of [met.offered, met.taken]) set.add(placeOf(kinds, key));
    },
    killedBy: (kinds, key) => met.killers.push(listings[placeOf(kinds, key)]?.name ?? key),
  };
}
