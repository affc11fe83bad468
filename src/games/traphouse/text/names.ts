import { withArticle } from '../../../kit/prose.ts';
import type { Killer, LootId, TrapKind } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { Look } from '../content/pools.ts';
import {
  isBlade,
  isGadget,
  isGun,
  isPerk,
  isPotion,
  RECORDS,
  type Records,
} from '../content/records.ts';
import type { RoomKind } from '../rules/floor-types.ts';

export const LOOK_NAMES: Readonly<Record<Look, string>> = {
  manor: 'The Manor',
  crypt: 'The Crypt',
  cistern: 'The Cistern',
  furnace: 'The Furnace',
  works: 'The Works',
};

const TRAP_NAMES: Readonly<Record<TrapKind, string>> = {
  spikes: 'spikes',
  vent: 'a fire vent',
  dart: 'a dart',
  barrel: 'a barrel',
  jet: 'a frost jet',
  press: 'a press',
  saw: 'a saw',
  coil: 'a coil',
  pit: 'a pit',
  oil: 'burning oil',
};

export function killerName(by: Killer): string {
  if (by in TRAP_NAMES) return TRAP_NAMES[by as TrapKind];
  const { name, hasRoutine } = RECORDS.breeds[by as MonsterKind];
  return by === 'scherik' || hasRoutine ? name.replace(/^The /, 'the ') : withArticle(name);
}

export function lootName(id: LootId, records: Records): string {
  if (isGun(id, records)) return records.guns[id].name;
  if (isBlade(id, records)) return records.blades[id].name;
  if (isPotion(id, records)) return `${records.potions[id].name} potion`;
  if (isGadget(id, records)) return records.gadgets[id].name;
  if (isPerk(id, records)) return records.perks[id].name;
  return { refill: 'Ammo crate', ammo: 'Ammo', heart: 'Heart', key: 'Key' }[id];
}

export const TRAP_NOUNS: Readonly<Record<TrapKind, string>> = {
  spikes: 'spike trap',
  vent: 'fire vent',
  dart: 'dart wall',
  jet: 'frost jet',
  press: 'press',
  saw: 'saw',
  coil: 'coil',
  barrel: 'barrel',
  pit: 'pit',
  oil: 'oil slick',
};

export const ROOM_NAMES: Readonly<Record<RoomKind, string>> = {
  spawn: 'the first room',
  fight: 'a cleared room',
  treasure: 'a treasure room',
  stairs: 'the stairs',
  boss: "the boss's room",
  range: 'the range',
  shop: 'the shop',
  shrine: 'the shrine',
  vault: 'the locked chest',
  cursed: 'the cursed chest',
  secret: 'the secret room',
};
