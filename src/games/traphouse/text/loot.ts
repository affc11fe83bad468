import type { PerkId } from '../content/perks.ts';
import type { PotionId } from '../content/potions.ts';
import { isBlade, isGun, isPotion } from '../content/records.ts';
import type { LootId, Tuning } from '../content/tuning.ts';
import { NODE } from '../content/units.ts';
import type { Rarity } from '../content/weapons.ts';
import type { PlayerView } from '../rules/view-types.ts';
import { duration, percent, rate, rounded } from './figures.ts';

type Perks = PlayerView['perks'];

function bonusOf(perk: PerkId, tuning: Tuning, perks: Perks): number {
  return (perks.find(({ id }) => id === perk)?.count ?? 0) * tuning.perks[perk].amount;
}

export function rarityOf(id: LootId, tuning: Tuning): Rarity | null {
  if (isGun(id, tuning)) return tuning.guns[id].rarity;
  return isBlade(id, tuning) ? tuning.blades[id].rarity : null;
}

export function potionTicks(id: PotionId, tuning: Tuning, perks: Perks): number {
  return Math.round(tuning.potions[id].ticks * (1 + bonusOf('slow-sipper', tuning, perks)));
}

/** Whether it is a copy of a gun that is full already, so that taking it would only use it up. */
export function isSpare(id: LootId, { guns }: PlayerView, tuning: Tuning): boolean {
  const own = guns.find((gun) => gun.id === id);
  return own !== undefined && own.clip === own.clipSize && own.reserve === tuning.guns[own.id].ammo;
}

function potionEffect(id: PotionId, tuning: Tuning, perks: Perks): string {
  const { factor } = tuning.potions[id];
  const ticks = potionTicks(id, tuning, perks);
  const share = percent(Math.abs(factor - 1));
  const effects: Readonly<Record<PotionId, string>> = {
    health: 'Full health',
    speed: `+${share} speed and attack speed`,
    stamina: 'Unlimited stamina',
    attack: `+${share} damage`,
    time: `Monsters are ${share} slower`,
  };
  return ticks === 0 ? effects[id] : `${effects[id]} for ${duration(ticks)}`;
}

/** What a thing does, worked out from its figures, in the hands of a player with these perks. */
export function lootEffect(id: LootId, tuning: Tuning, perks: Perks = []): string {
  const bonus = (perk: PerkId): number => bonusOf(perk, tuning, perks);
  if (isPotion(id, tuning)) return potionEffect(id, tuning, perks);
  if (isBlade(id, tuning)) {
    const { damage, reach } = tuning.blades[id];
    return `${Math.round(damage * (1 + bonus('butcher')))} damage, reach ${rounded(reach / NODE)}`;
  }
  if (!isGun(id, tuning)) return id === 'refill' ? 'Refills every gun' : 'A little for every gun';
  const gun = tuning.guns[id];
  const damage = Math.round(gun.damage * (1 + bonus('hollow-points')));
  const pace = rate(gun.shotTicks / (1 + bonus('hair-trigger')));
  const pierces = gun.pierces + bonus('drill-tips');
  const shot = `${gun.pellets ? `${gun.pellets.count} × ` : ''}${damage} damage`;
  return `${shot}, ${pace}${pierces > 1 ? `, pierces ${pierces}` : ''}`;
}
