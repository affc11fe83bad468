import type { Gem } from '../content/tuning.ts';
import type { Purse } from './types.ts';

export function purseOf(gems: readonly Gem[]): Purse {
  const purse = { ruby: 0, emerald: 0, diamond: 0 };
  for (const gem of gems) purse[gem]++;
  return purse;
}
