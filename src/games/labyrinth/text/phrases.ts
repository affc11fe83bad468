import { counted, listed } from '../../../kit/prose.ts';
import type { Gem, Signal } from '../content/tuning.ts';
import type { Position } from '../rules/maze.ts';
import { kindsIn } from '../rules/purse.ts';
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

/** What a blow beats, or is beaten by. */
export const SIGNAL_NAMES: Readonly<Record<Signal, string>> = {
  gather: 'its gathering',
  guard: 'its guard',
  drift: 'its drifting',
  lunge: 'its lunge',
};

/** "One arrow", "Two arrows": a small number is spelt out at the start of a sentence. */
export function spelt(count: number, noun: string): string {
  const word = ['One', 'Two', 'Three', 'Four', 'Five'][count - 1] ?? count;
  return `${word} ${noun}${count === 1 ? '' : 's'}`;
}

/** "2 rubies and 1 arrow", or nothing at all. */
export function goods(gems: Purse, arrows = 0): string {
  const some = kindsIn(gems).map((gem) => counted(gems[gem] ?? 0, gem, PLURALS[gem]));
  return listed(arrows > 0 ? [...some, counted(arrows, 'arrow')] : some);
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

export function named([row, col]: Position): string {
  return `row ${row}, column ${col}`;
}

export function between([least, most]: readonly [number, number]): string {
  return least === most ? String(least) : `${least} to ${most}`;
}
