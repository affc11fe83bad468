import { keysOf } from '../../../kit/lookup.ts';
import type { Gem } from '../content/tuning.ts';
import type { Purse, View } from './types.ts';

export function purseOf(gems: readonly Gem[], pool: readonly Gem[]): Purse {
  const purse: Purse = {};
  for (const gem of pool) purse[gem] = 0;
  addTo(purse, gems);
  return purse;
}

export function addTo(purse: Purse, gems: readonly Gem[]): void {
  for (const gem of gems) purse[gem] = (purse[gem] ?? 0) + 1;
}

/** The kinds of which there is at least one. */
export function kindsIn(purse: Purse): Gem[] {
  return keysOf(purse).filter((gem) => purse[gem]);
}

/** Whether there is anything to pick up where the player stands. */
export function hasLoot({ here }: View): boolean {
  return here.arrows + here.gems > 0;
}
