import { weaponsIn } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Options } from './settings.ts';

/** With nothing of the campaign's on it, the range is just as it was released. */
export function tailor(table: Tuning, options: Options): Tuning {
  const { rack } = table;
  if (options.mode !== 'range' || !rack) return table;
  const isOld =
    !options.traps &&
    weaponsIn(rack).includes(options.weapon) &&
    options.targets.every((kind) => rack.monsters.includes(kind));
  return isOld ? table : { ...table, hasElements: true };
}
