import type { Gem } from '../content/tuning.ts';
import type { Purse, View } from './types.ts';

export function purseOf(gems: readonly Gem[]): Purse {
  const purse = { ruby: 0, emerald: 0, diamond: 0 };
  for (const gem of gems) purse[gem]++;
  return purse;
}

/** Whether there is anything to pick up where the player stands. */
export function hasLoot({ here }: View): boolean {
  return here.arrows + here.gems > 0;
}
