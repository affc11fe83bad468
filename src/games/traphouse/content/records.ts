import { ATTACKS, type Attack, type AttackId } from './attacks.ts';
import { BREEDS } from './monsters.ts';
import { PERKS, type Perk, type PerkId } from './perks.ts';
import { POTIONS, type Potion, type PotionId } from './potions.ts';
import { BLADES, type Blade, type BladeId, GUNS, type Gun, type GunId } from './weapons.ts';

/**
 * The records that editions start from. Look here only for what an id always means: its name, or
 * which picture or sound it takes. Figures come from the run's table.
 */
export const RECORDS = {
  guns: GUNS as Readonly<Record<GunId, Gun>>,
  blades: BLADES as Readonly<Record<BladeId, Blade>>,
  potions: POTIONS as Readonly<Record<PotionId, Potion>>,
  perks: PERKS as Readonly<Record<PerkId, Perk>>,
  attacks: ATTACKS as Readonly<Record<AttackId, Attack>>,
  breeds: BREEDS,
};

export type Records = Readonly<typeof RECORDS>;

export function isGun(id: string, { guns }: Records): id is GunId {
  return Object.hasOwn(guns, id);
}

export function isBlade(id: string, { blades }: Records): id is BladeId {
  return Object.hasOwn(blades, id);
}

export function isPotion(id: string, { potions }: Records): id is PotionId {
  return Object.hasOwn(potions, id);
}
