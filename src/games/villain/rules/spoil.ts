import type { Tuning } from '../content/tuning.ts';
import type { State } from './types.ts';
import { nameOf } from './wares.ts';

/** Raids are rolled as they are played, so all that a seed has made at the start is the villain. */
export function spoil({ villain }: State, tuning: Tuning): object {
  const names = (wares: readonly string[]): string[] =>
    wares.map((ware) => nameOf(ware, tuning).name);
  return {
    gold: villain.gold,
    owned: names(Object.keys(villain.owned)),
    stock: names(villain.stock),
  };
}
