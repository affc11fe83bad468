import { remembering } from '../../../../kit/memo.ts';
import type { Knack } from '../../content/deep/charms.ts';
import type { Casting, Spell, SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Event, SpellFacts } from './events.ts';
import type { Bout, Hero } from './types.ts';

export function knack(hero: Hero, wanted: Knack, { charms }: Table): number {
  let total = 0;
  for (const id of hero.charms) if (charms[id].knack === wanted) total += charms[id].amount;
  return total;
}

const honedForm = remembering((spell: Spell): Casting => ({ ...spell, ...spell.honed }));

export function castingOf(id: SpellId, isHoned: boolean, { spells }: Table): Casting {
  return isHoned ? honedForm(spells[id]) : spells[id];
}

export function factsOf(id: SpellId, isHoned: boolean, table: Table): SpellFacts {
  const { cost, hpCost, isQuick, effects, craft } = castingOf(id, isHoned, table);
  return {
    id,
    name: table.spells[id].name,
    isHoned,
    cost,
    effects: effects.map((effect) => ({ ...effect })),
    ...(hpCost && { hpCost }),
    ...(isQuick && { isQuick }),
    ...(craft && { craft }),
  };
}

function costOf({ hero, fight }: Bout, id: SpellId, table: Table): number {
  const { cost } = castingOf(id, hero.honed.includes(id), table);
  return fight?.lastSpell === null ? Math.max(0, cost - knack(hero, 'firstSpell', table)) : cost;
}

/** What a casting would take now. Under an overdraft, HP stands in for the MP that he lacks. */
export function priceOf(bout: Bout, id: SpellId, table: Table): { cost: number; hpCost: number } {
  const { hero, fight } = bout;
  const cost = costOf(bout, id, table);
  const { hpCost = 0 } = castingOf(id, hero.honed.includes(id), table);
  const lack = fight && table.hpForMp > 0 ? Math.max(0, cost - hero.mp) : 0;
  return { cost: cost - lack, hpCost: hpCost + lack * table.hpForMp };
}

const MOST = { hp: 'maxHp', mp: 'maxMp' } as const;

/** Only a foe can kill, so nothing here takes the last HP. A maximum that grows comes filled. */
export function change(
  hero: Hero,
  stat: 'hp' | 'mp' | 'maxHp' | 'maxMp' | 'keys',
  amount: number,
  events: Event[],
): void {
  const before = hero[stat];
  if (stat === 'hp' || stat === 'mp')
    hero[stat] = Math.max(stat === 'hp' ? 1 : 0, Math.min(hero[MOST[stat]], before + amount));
  else {
    hero[stat] += amount;
    const held = stat === 'maxHp' ? 'hp' : 'mp';
    if (stat !== 'keys') hero[held] = Math.min(hero[stat], hero[held] + Math.max(0, amount));
  }
  events.push({ kind: 'changed', stat, by: hero[stat] - before });
}
