import { tiersIn } from '../../../../kit/tiers.ts';
import { type Twisted, twistsIn } from '../../../../kit/twists.ts';
import { type Bargain, some } from '../../content/deep/bargain.ts';
import type { Foe } from '../../content/deep/foe.ts';
import type { Table } from '../../content/deep/table.ts';

function mapped<Id extends string, Item>(
  records: Readonly<Record<Id, Item>>,
  change: (item: Item) => Item,
): Record<Id, Item> {
  const entries = Object.entries<Item>(records).map(([id, item]) => [id, change(item)]);
  return Object.fromEntries(entries);
}

function twistedFoe(foe: Foe, { hpPercent, moreArmour }: Table): Foe {
  const scaled = (amount: number): number =>
    foe.cornered ? amount : Math.round((amount * hpPercent) / 100);
  const armour = (foe.armour ?? 0) + moreArmour;
  return { ...foe, hp: scaled(foe.hp), threat: scaled(foe.threat), ...(armour > 0 && { armour }) };
}

function stolen(bargain: Bargain, alarm: number): Bargain {
  return { ...bargain, takes: [some('alarm', alarm)], tale: 'You leave without paying.' };
}

/** Quirks that are only numbers go into the records, so that whatever is derived from those is true. */
function withQuirks(table: Table): Table {
  const { basics, floors, theftAlarm } = table;
  const firstSeconds = floors.find(({ seconds }) => seconds.length > 0)?.seconds ?? [];
  return {
    ...table,
    mp: table.mp - table.lessMp,
    basics: {
      ...basics,
      staff: basics.staff - table.lessStaff,
      openTimes: basics.openTimes + table.moreOpenTimes,
    },
    foes: mapped(table.foes, (foe) => twistedFoe(foe, table)),
    features: mapped(table.features, (bargains) =>
      theftAlarm > 0 ? bargains.map((bargain) => stolen(bargain, theftAlarm)) : bargains,
    ),
    floors: floors.map((plan) => ({
      ...plan,
      girth: plan.girth + table.moreGirth,
      ...(table.isPaired && {
        pairs: 1,
        seconds: plan.seconds.length > 0 ? plan.seconds : firstSeconds,
      }),
    })),
  };
}

export function tailor(table: Table, options: Twisted & { readonly tier: number }): Table {
  const twists = twistsIn(options, table.twists);
  const rules = [...tiersIn(options, table.tiers), ...twists];
  const changed: Table = Object.assign({ ...table }, ...rules.map(({ changes }) => changes));
  return twists.length > 0 ? withQuirks(changed) : changed;
}
