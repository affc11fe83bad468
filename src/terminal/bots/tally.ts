import type { Notes } from '../../core/sim/census.ts';
import { finderIn, type Listing } from '../../core/text/content.ts';

/** What one game met, as places in the mode's list of content. */
export interface Met {
  readonly offered: Set<number>;
  readonly taken: Set<number>;
  /** One for each death. */
  readonly killers: string[];
}

export function notesInto(met: Met, listings: readonly Listing[]): Notes {
  const placeOf = finderIn(listings);
  return {
    offered: (kinds, key) => met.offered.add(placeOf(kinds, key)),
    taken(kinds, key): void {
      for (const set of [met.offered, met.taken]) set.add(placeOf(kinds, key));
    },
    killedBy: (kinds, key) => met.killers.push(listings[placeOf(kinds, key)]?.name ?? key),
  };
}
