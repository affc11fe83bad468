import { ATTACKS, type Attack } from './attacks.ts';
import { WING_ATTACKS } from './campaign/attacks.ts';
import { BOSS_ATTACKS } from './campaign/boss-attacks.ts';
import { BOSSES } from './campaign/bosses.ts';
import type { Gadget, GadgetId } from './campaign/gadgets.ts';
import { GADGETS } from './campaign/gadgets.ts';
import type { Character, CharacterId } from './campaign/hunters.ts';
import { CHARACTERS } from './campaign/hunters.ts';
import { WING_BREEDS } from './campaign/monsters.ts';
import { CURSES, KNACKS } from './campaign/perks.ts';
import { CONTRAPTIONS, LOOSE_SHOTS, UTENSILS } from './campaign/weapons.ts';
import type { AttackId, BladeId, GunId, LootId, PerkId } from './ids.ts';
import type { MonsterKind } from './kinds.ts';
import type { Breed } from './monsters.ts';
import { BREEDS } from './monsters.ts';
import { PERKS, type Perk } from './perks.ts';
import { POTIONS, type Potion, type PotionId } from './potions.ts';
import type { Rarity } from './weapons.ts';
import { BLADES, type Blade, GUNS, type Gun } from './weapons.ts';

/**
 * The records that editions start from. Look here only for what an id always means: its name, or
 * which picture or sound it takes. Figures come from the run's table.
 */
export const RECORDS = {
  guns: { ...GUNS, ...CONTRAPTIONS, ...LOOSE_SHOTS } as Readonly<Record<GunId, Gun>>,
  blades: { ...BLADES, ...UTENSILS } as Readonly<Record<BladeId, Blade>>,
  potions: POTIONS as Readonly<Record<PotionId, Potion>>,
  perks: { ...PERKS, ...KNACKS, ...CURSES } as Readonly<Record<PerkId, Perk>>,
  attacks: { ...ATTACKS, ...WING_ATTACKS, ...BOSS_ATTACKS } as Readonly<Record<AttackId, Attack>>,
  breeds: { ...BREEDS, ...WING_BREEDS, ...BOSSES } as Readonly<Record<MonsterKind, Breed>>,
  gadgets: GADGETS as Readonly<Record<GadgetId, Gadget>>,
  characters: CHARACTERS as Readonly<Record<CharacterId, Character>>,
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

export function isGadget(id: string, { gadgets }: Records): id is GadgetId {
  return Object.hasOwn(gadgets, id);
}

export function isPerk(id: string, { perks }: Records): id is PerkId {
  return Object.hasOwn(perks, id);
}

export function rarityOf(id: LootId, records: Records): Rarity | null {
  if (isGun(id, records)) return records.guns[id].rarity;
  return isBlade(id, records) ? records.blades[id].rarity : null;
}
