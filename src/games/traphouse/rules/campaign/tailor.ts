// Tiers and twists change the run's own table, so that bots and descriptions follow it with no more said.

import { keysOf } from '../../../../kit/lookup.ts';
import { tiersIn } from '../../../../kit/tiers.ts';
import { twistsIn } from '../../../../kit/twists.ts';
import type { Changes, Laws } from '../../content/campaign/descent.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Gun } from '../../content/weapons.ts';
import type { Options } from '../settings.ts';

/** The rules count these in whole numbers. */
const WHOLE: readonly string[] = ['damage', 'reloadTicks', 'rechargeTicks'];

function scaled<Field extends string, Each extends Readonly<Record<Field, number>>>(
  record: Each,
  factors: Partial<Record<Field, number>> = {},
): Each {
  const figures = keysOf(factors).map((field) => {
    const figure = record[field] * (factors[field] ?? 1);
    return [field, WHOLE.includes(field) ? Math.round(figure) : figure];
  });
  return { ...record, ...Object.fromEntries(figures) };
}

function withEach<Id extends string, Each>(
  records: Readonly<Record<Id, Each>>,
  ids: readonly Id[],
  change: (record: Each) => Each,
): Record<Id, Each> {
  return { ...records, ...Object.fromEntries(ids.map((id) => [id, change(records[id])])) };
}

function shortened(gun: Gun, range: number | undefined): Gun {
  if (!range) return gun;
  const { quirk, bulletSpeed } = gun;
  const ticks = Math.round(range / bulletSpeed) * (quirk?.returns ? 2 : 1);
  return { ...gun, quirk: { ...quirk, ticks: Math.min(ticks, quirk?.ticks ?? ticks) } };
}

function twisted(table: Tuning, changes: Changes): Tuning {
  const { descent, pools, breeds } = table;
  if (!descent) return table;
  const { crowd = 1, frailty = 0, rules } = changes;
  const common = pools.monsters.filter((kind) => !breeds[kind].phases);
  const triggers = [...(descent.rules.triggers ?? []), ...(rules?.triggers ?? [])];
  return {
    ...table,
    player: { ...scaled(table.player, changes.hunter), hp: table.player.hp - frailty },
    guns: withEach(table.guns, pools.guns, (gun) =>
      shortened(scaled(gun, changes.guns), changes.gunRange),
    ),
    blades: withEach(table.blades, pools.blades, (blade) => scaled(blade, changes.blades)),
    gadgets: withEach(table.gadgets, pools.gadgets ?? [], (each) => scaled(each, changes.gadgets)),
    breeds: withEach(breeds, common, (breed) => ({
      ...scaled(breed, changes.monsters),
      ...changes.traits,
    })),
    descent: {
      ...descent,
      budget: scaled(descent.budget, { base: crowd, eachFloor: crowd }),
      rules: { ...descent.rules, ...rules, triggers },
    },
  };
}

export function tailor(table: Tuning, options: Options): Tuning {
  const { descent } = table;
  if (!descent || options.mode !== 'campaign') return table;
  const harder = tiersIn(options, descent.tiers).map(({ laws }) => laws);
  const laws: Laws = Object.assign({}, descent.laws, ...harder);
  return twistsIn(options, descent.twists).reduce<Tuning>(
    (tuning, { changes }) => twisted(tuning, changes),
    { ...table, descent: { ...descent, laws } },
  );
}
