// The ids of the records of all modes. Pools say which of them a mode has.

import type { ATTACKS } from './attacks.ts';
import type { WING_ATTACKS } from './campaign/attacks.ts';
import type { BOSS_ATTACKS } from './campaign/boss-attacks.ts';
import type { GadgetId } from './campaign/gadgets.ts';
import type { CURSES, KNACKS } from './campaign/perks.ts';
import type { CONTRAPTIONS, LOOSE_SHOTS, UTENSILS } from './campaign/weapons.ts';
import type { MonsterKind } from './kinds.ts';
import type { PERKS } from './perks.ts';
import type { PotionId } from './potions.ts';
import type { BLADES, GUNS } from './weapons.ts';

export type GunId = keyof typeof GUNS | keyof typeof CONTRAPTIONS | keyof typeof LOOSE_SHOTS;
export type BladeId = keyof typeof BLADES | keyof typeof UTENSILS;
export type WeaponId = GunId | BladeId;
export type PerkId = keyof typeof PERKS | keyof typeof KNACKS | keyof typeof CURSES;
export type AttackId = keyof typeof ATTACKS | keyof typeof WING_ATTACKS | keyof typeof BOSS_ATTACKS;

export const TIMED_TRAPS = ['spikes', 'vent', 'dart', 'jet', 'press', 'saw', 'coil'] as const;
export const TRAP_KINDS = [...TIMED_TRAPS, 'barrel', 'pit', 'oil'] as const;

export type TimedTrap = (typeof TIMED_TRAPS)[number];
export type TrapKind = (typeof TRAP_KINDS)[number];

/**
 * `refill` fills every gun, and `ammo` is the little that a monster drops. In a chest, `perk`,
 * `weapon` and `gadget` stand for one that is drawn when it is opened.
 */
export const PICKUPS = ['refill', 'ammo', 'heart', 'key'] as const;
export const LUCKY_DIPS = ['perk', 'weapon', 'gadget'] as const;

export type LootId = WeaponId | PotionId | GadgetId | PerkId | (typeof PICKUPS)[number];
export type Prize = LootId | (typeof LUCKY_DIPS)[number];

/** What can kill a hunter, and what can hurt a monster. */
export type Killer = MonsterKind | TrapKind;
export type Source = WeaponId | TrapKind | GadgetId | 'slam' | 'fire' | 'perk' | 'skill';
