import { withArticle } from '../../../kit/prose.ts';
import { BREEDS, type MonsterKind } from '../content/monsters.ts';
import { isPotion, POTIONS, type PotionId } from '../content/potions.ts';
import type { Look, LootId } from '../content/tuning.ts';
import { NODE, TICKS_A_SECOND } from '../content/units.ts';
import { BLADES, GUNS, type Gun, isBlade, isGun, type Rarity } from '../content/weapons.ts';
import type { TrapKind } from '../rules/state.ts';

export const LOOK_NAMES: Readonly<Record<Look, string>> = {
  manor: 'The Manor',
  crypt: 'The Crypt',
  furnace: 'The Furnace',
};

const TRAP_NAMES: Readonly<Record<TrapKind, string>> = {
  spikes: 'spikes',
  vent: 'a fire vent',
  dart: 'a dart',
  barrel: 'a barrel',
};

export function killerName(by: MonsterKind | TrapKind): string {
  if (by in TRAP_NAMES) return TRAP_NAMES[by as TrapKind];
  const { name } = BREEDS[by as MonsterKind];
  return by === 'scherik' ? name : withArticle(name);
}

export function lootName(id: LootId): string {
  if (isGun(id)) return GUNS[id].name;
  if (isBlade(id)) return BLADES[id].name;
  if (isPotion(id)) return `${POTIONS[id].name} potion`;
  return id === 'refill' ? 'Ammo crate' : 'Ammo';
}

export function rarityOf(id: LootId): Rarity | null {
  if (isGun(id)) return GUNS[id].rarity;
  return isBlade(id) ? BLADES[id].rarity : null;
}

function potionEffect(id: PotionId): string {
  const { factor, ticks } = POTIONS[id];
  const share = `${Math.abs(factor - 1) * 100}%`;
  const effects: Readonly<Record<PotionId, string>> = {
    health: 'Full health',
    speed: `+${share} speed and attack speed`,
    stamina: 'Unlimited stamina',
    attack: `+${share} damage`,
    time: `Monsters are ${share} slower`,
  };
  return ticks === 0 ? effects[id] : `${effects[id]} for ${ticks / TICKS_A_SECOND} s`;
}

/** What a thing does, worked out from its figures. */
export function lootEffect(id: LootId): string {
  if (isPotion(id)) return potionEffect(id);
  if (isBlade(id)) return `${BLADES[id].damage} damage, reach ${BLADES[id].reach / NODE}`;
  if (!isGun(id)) return id === 'refill' ? 'Refills every gun' : 'A little for every gun';
  const { damage, pellets, shotTicks, pierces }: Gun = GUNS[id];
  const rate = `${Number((TICKS_A_SECOND / shotTicks).toFixed(1))} a second`;
  return `${pellets ? `${pellets.count} × ` : ''}${damage} damage, ${rate}${pierces > 1 ? `, pierces ${pierces}` : ''}`;
}
