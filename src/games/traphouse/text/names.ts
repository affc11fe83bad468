import { withArticle } from '../../../kit/prose.ts';
import type { MonsterKind } from '../content/monsters.ts';
import type { Look } from '../content/pools.ts';
import { isBlade, isGun, isPotion, RECORDS, type Records } from '../content/records.ts';
import type { LootId } from '../content/tuning.ts';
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
  const { name } = RECORDS.breeds[by as MonsterKind];
  return by === 'scherik' ? name : withArticle(name);
}

export function lootName(id: LootId, records: Records): string {
  if (isGun(id, records)) return records.guns[id].name;
  if (isBlade(id, records)) return records.blades[id].name;
  if (isPotion(id, records)) return `${records.potions[id].name} potion`;
  return id === 'refill' ? 'Ammo crate' : 'Ammo';
}
