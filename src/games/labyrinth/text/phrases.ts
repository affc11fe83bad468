import { counted, listed } from '../../../kit/prose.ts';
import { GEMS, type Gem, type Signal } from '../content/tuning.ts';
import type { Position } from '../rules/maze.ts';
import type { Purse } from '../rules/types.ts';

const PLURALS: Readonly<Record<Gem, string>> = {
  ruby: 'rubies',
  emerald: 'emeralds',
  diamond: 'diamonds',
};

/** Each hints at its own answer, so that a first fight can be won by reading. */
export const SIGNAL_LINES: Readonly<Record<Signal, string>> = {
  gather: 'The Shadow slowly gathers darkness, its face wide open to something quick.',
  guard: 'The Shadow guards its face, and leaves its legs bare.',
  drift: 'The Shadow drifts back out of reach, to hurl a stone.',
  lunge: 'The Shadow coils to lunge straight at you.',
};

/** "2 rubies and 1 arrow", or nothing at all. */
export function goods(gems: Purse, arrows = 0): string {
  const some = GEMS.filter((gem) => gems[gem] > 0).map((gem) =>
    counted(gems[gem], gem, PLURALS[gem]),
  );
  return listed(arrows > 0 ? [...some, counted(arrows, 'arrow')] : some);
}

export function named([row, col]: Position): string {
  return `row ${row}, column ${col}`;
}
