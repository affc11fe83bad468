import type { PotionId } from '../content/potions.ts';
import { isBlade, isGun, isPotion } from '../content/records.ts';
import type { LootId, Tuning } from '../content/tuning.ts';
import { NODE } from '../content/units.ts';
import type { Rarity } from '../content/weapons.ts';
import { duration, percent, rate, rounded } from './figures.ts';

export function rarityOf(id: LootId, tuning: Tuning): Rarity | null {
  if (isGun(id, tuning)) return tuning.guns[id].rarity;
  return isBlade(id, tuning) ? tuning.blades[id].rarity : null;
}

function potionEffect(id: PotionId, { potions }: Tuning): string {
  const { factor, ticks } = potions[id];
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

/** What a thing does, worked out from its figures. */
export function lootEffect(id: LootId, tuning: Tuning): string {
  if (isPotion(id, tuning)) return potionEffect(id, tuning);
  if (isBlade(id, tuning)) {
    const { damage, reach } = tuning.blades[id];
    return `${damage} damage, reach ${rounded(reach / NODE)}`;
  }
  if (!isGun(id, tuning)) return id === 'refill' ? 'Refills every gun' : 'A little for every gun';
  const { damage, pellets, shotTicks, pierces } = tuning.guns[id];
  const shot = `${pellets ? `${pellets.count} × ` : ''}${damage} damage`;
  return `${shot}, ${rate(shotTicks)}${pierces > 1 ? `, pierces ${pierces}` : ''}`;
}
