import { modeOf } from '../../core/sim/editions.ts';
import { entryFor } from '../../core/sim/modes.ts';
import type { Run } from '../../core/sim/run.ts';
import type { Types } from '../../core/sim/types.ts';
import type { Parts } from './parts.ts';

/** The parts that show a run. Those of a separate mode keep the game's opening page. */
export async function partsFor<T extends Types>(parts: Parts<T>, run: Run<T>): Promise<Parts<T>> {
  const load = entryFor(parts.separateModes, modeOf(run.game, run.start.options));
  // They are for that mode's types, as the run is.
  return load ? { opening: parts.opening, ...((await load()) as Parts<T>) } : parts;
}
