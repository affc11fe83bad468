import type { AttackId, MissileKind } from '../content/attacks.ts';
import type { MonsterKind } from '../content/monsters.ts';
import type { PerkId } from '../content/perks.ts';
import type { PotionId } from '../content/potions.ts';
import type { LootId } from '../content/tuning.ts';
import type { BladeId, GunId, WeaponId } from '../content/weapons.ts';
import type { Area, Point } from './geometry.ts';

export const MODES = ['run', 'easy', 'range'] as const;
export const ROOM_KINDS = ['spawn', 'fight', 'treasure', 'stairs', 'boss', 'range'] as const;
export const ROOM_PHASES = ['waiting', 'fighting', 'clear'] as const;
export const STANCES = [
  'asleep',
  'rising',
  'chasing',
  'winding',
  'leaping',
  'recovering',
  'down',
] as const;
export const TRAP_KINDS = ['spikes', 'vent', 'dart', 'barrel'] as const;

export type Mode = (typeof MODES)[number];
export type RoomKind = (typeof ROOM_KINDS)[number];
export type Stance = (typeof STANCES)[number];
export type TrapKind = (typeof TRAP_KINDS)[number];

export interface RangeOptions {
  readonly mode: 'range';
  readonly weapon: WeaponId;
  readonly targets: readonly MonsterKind[];
}

export type Options = { readonly mode: 'run' | 'easy' } | RangeOptions;

export interface CarriedGun {
  readonly id: GunId;
  clip: number;
  /** Null is unlimited. */
  reserve: number | null;
  /** Each gun keeps its own, so that swapping cannot skip a bolt. */
  cooldown: number;
}

export interface Player extends Point {
  vx: number;
  vy: number;
  aim: number;
  hp: number;
  mercyTicks: number;
  stamina: number;
  /** Ticks until stamina begins to come back. */
  restTicks: number;
  dodgeTicks: number;
  sprinting: boolean;
  /** The M1911 is always the first. */
  guns: CarriedGun[];
  gunSlot: number;
  reloadTicks: number;
  spread: number;
  blade: BladeId;
  /** Only on the range, from choosing a blade until a gun is used. */
  bladeInHand: boolean;
  swingCooldown: number;
  potions: (PotionId | null)[];
  potionSlot: number;
  /** Ticks left of each potion in the edition's pool. */
  effects: Partial<Record<PotionId, number>>;
  perks: Partial<Record<PerkId, number>>;
}

export interface Monster extends Point {
  readonly id: number;
  readonly kind: MonsterKind;
  hp: number;
  readonly maxHp: number;
  stance: Stance;
  /** Ticks left in this stance. */
  timer: number;
  attack: AttackId | null;
  /** From the monster to its target. It is fixed as a wind-up begins, so that it can be dodged. */
  reachX: number;
  reachY: number;
  /** Ticks until its next special attack. */
  restTicks: number;
  pushX: number;
  pushY: number;
  /** Ticks until a floor trap can hurt it again. */
  trapTicks: number;
  /** How many phases of a boss fight have begun, or for a zombie how often it has fallen. */
  stage: number;
  /** The boss that this one wards. */
  readonly master: number | null;
}

/** A monster that is yet to be marked on the floor. */
interface Arrival {
  readonly kind: MonsterKind;
  readonly master: number | null;
  ticks: number;
}

interface Flying extends Point {
  readonly id: number;
  vx: number;
  vy: number;
  readonly damage: number;
}

export interface Bullet extends Flying {
  readonly weapon: GunId;
  pierces: number;
  bounces: number;
  /** The monsters that it has hit, each of which it can hit only once. */
  readonly hit: number[];
}

export interface Missile extends Flying {
  readonly kind: MissileKind;
  /** Null for a trap's dart, which hurts monsters too. */
  readonly owner: MonsterKind | null;
  /** Pixels left to fly. */
  range: number;
}

export interface Item extends Point {
  readonly id: number;
  readonly loot: LootId;
  /** What is left in a gun that was dropped. */
  readonly rounds: { readonly clip: number; readonly reserve: number | null } | null;
}

interface Web extends Point {
  ticks: number;
}

interface Fuse {
  readonly col: number;
  readonly row: number;
  ticks: number;
}

/** The area is the inside, without the wall around it. */
export interface Room extends Area {
  readonly kind: RoomKind;
  readonly tiles: string[];
  phase: (typeof ROOM_PHASES)[number];
  visited: boolean;
  /** The waves yet to come. */
  readonly waves: MonsterKind[][];
  /** What a chest that is still shut holds. The last items are found only with a perk. */
  chest: LootId[] | null;
}

/** It runs from wall to wall, so its two ends are the doorways of its rooms. */
export interface Corridor extends Area {
  readonly rooms: readonly [number, number];
}

export interface Floor {
  readonly cols: number;
  readonly rows: number;
  readonly rooms: Room[];
  readonly corridors: Corridor[];
}

interface Checkpoint {
  readonly player: Player;
  readonly score: number;
  readonly kills: number;
}

export interface State {
  readonly options: Options;
  /** Floors come from this alone, so that a seed gives the same house however it is played. */
  readonly houseSeed: number;
  tick: number;
  level: number;
  score: number;
  kills: number;
  /** How often a floor has been begun again on Easy. */
  retries: number;
  nextId: number;
  floor: Floor;
  /** The room that the player is in, or was in last. */
  room: number;
  /** Ticks since that room was entered, which time its traps. */
  roomTicks: number;
  player: Player;
  monsters: Monster[];
  arrivals: Arrival[];
  bullets: Bullet[];
  missiles: Missile[];
  webs: Web[];
  fuses: Fuse[];
  items: Item[];
  /** While there are perks to choose from, time stands still. */
  offer: PerkId[];
  /** On Easy, how things stood at the top of this floor. */
  checkpoint: Checkpoint | null;
  killedBy: MonsterKind | TrapKind | null;
}
