import type { Move, Stats, Trait } from '../content/effects.ts';
import type { Tuning } from '../content/tuning.ts';
import { addStats, row, scaled, scaledTrait } from './scale.ts';
import type { Villain } from './types.ts';

/** What gear, skills and boons add up to. */
export interface Kit {
  readonly stats: Stats;
  /** The same while the villain has no summons. */
  readonly statsAlone: Stats;
  readonly triggers: readonly (Trait & { readonly name: string })[];
  readonly weapon: Move;
  /** The strength of each upgraded spell and summon, by ware. */
  readonly percents: Readonly<Record<string, number>>;
}

export function strengthAt(level: number, tuning: Tuning): number {
  return 100 + level * tuning.upgrade.percent;
}

export function tally(ids: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** A boon that is taken again is that much stronger. */
export function boonTrait(id: string, count: number, tuning: Tuning): Trait {
  const { stats, when, effects, alone } = row(tuning.boons, id);
  const trait = scaledTrait({ stats, when, effects, alone }, 100 * count);
  const withMana = trait.effects?.map((effect) =>
    effect.do === 'mana' ? { ...effect, amount: effect.amount * count } : effect,
  );
  return withMana ? { ...trait, effects: withMana } : trait;
}

export function kitOf(villain: Villain, boons: readonly string[], tuning: Tuning): Kit {
  const strength = (ware: string): number => strengthAt(villain.owned[ware] ?? 0, tuning);
  const worn = tuning.pools.slots.flatMap((slot) => villain.worn[slot] ?? []);
  const traits = [
    ...worn.map((id) => ({
      name: row(tuning.gear, id).name,
      ...scaledTrait(row(tuning.gear, id), strength(`gear ${id}`)),
    })),
    ...[...tally(boons)].map(([id, count]) => ({
      name: row(tuning.boons, id).name,
      ...boonTrait(id, count, tuning),
    })),
  ];
  const total = (isAlone: boolean): Stats => {
    const stats = { ...tuning.base };
    for (const skill of tuning.pools.skills)
      addStats(stats, tuning.skills[skill].stats, villain.skills[skill] ?? 0);
    for (const trait of traits) if (isAlone || !trait.alone) addStats(stats, trait.stats);
    stats.slots = Math.min(stats.slots, tuning.mostSlots);
    return stats;
  };
  const weaponId = villain.worn.weapon ?? '';
  const { name, strike = [] } = row(tuning.gear, weaponId);
  const percents: Record<string, number> = {};
  for (const ware in villain.owned)
    if (ware.startsWith('spell ') || ware.startsWith('summon ')) percents[ware] = strength(ware);
  const stats = total(false);
  return {
    stats,
    statsAlone: traits.some(({ alone }) => alone) ? total(true) : { ...stats },
    triggers: traits.filter(({ when }) => when !== undefined),
    weapon: { name, effects: scaled(strike, strength(`gear ${weaponId}`)) },
    percents,
  };
}
