import type { MissileKind } from '../content/attacks.ts';
import type { GadgetId } from '../content/campaign/gadgets.ts';
import type { CharacterId } from '../content/campaign/hunters.ts';
import type { Ailment, PoolKind } from '../content/effects.ts';
import type { AttackId, BladeId, GunId, Killer, LootId, PerkId } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { PotionId } from '../content/potions.ts';
import type { Floor } from './floor-types.ts';
import type { Point } from './geometry.ts';
import type { Options } from './settings.ts';

export const STANCES = [
  'asleep',
  'rising',
  'chasing',
  'winding',
  'leaping',
  'recovering',
  'down',
  'burrowing',
  'streaming',
] as const;

export type Stance = (typeof STANCES)[number];

export interface CarriedGun {
  readonly id: GunId;
  clip: number;
  /** Null is unlimited. */
  reserve: number | null;
  /** Each gun keeps its own, so that swapping cannot skip a bolt. */
  cooldown: number;
}

/** Whatever names a hunter, as a shot or an event does, gives his `seat`: his place in `players`. */
export interface Player extends Point {
  readonly seat: number;
  readonly character: CharacterId | null;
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
  /** Ticks until each perk that must rest can answer again. */
  perkRests: Partial<Record<PerkId, number>>;
  /** While anyone has perks to choose from, time stands still. */
  offer: PerkId[];
  /** Each trap that he carries, with the ticks until it can be set again. */
  belt: { readonly id: GadgetId; ticks: number }[];
  skillTicks: number;
  /** How long a bow has been drawn. */
  drawTicks: number;
  /** Only for one of a party who has fallen. */
  ghost?: Ghost;
  /** Only for one who has been drawn in: ticks until he may lead the party himself. */
  followTicks?: number;
  /** Only for one of a party. */
  tally?: Tally;
}

export interface Tally {
  kills: number;
  /** How often he has revived a friend, and fallen himself. */
  rescues: number;
  falls: number;
}

export interface Ghost {
  /** Ticks until a friend can revive him. */
  ticks: number;
  /** Ticks until he can wail again. */
  restTicks: number;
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
  readonly isChampion: boolean;
  /** Another monster called it, so it is worth nothing, or a caller could be farmed. */
  isCalled?: true;
  /** The hunter who last hurt or shoved it, and whose kill a fall or a fire will be. */
  foe: number;
  /** Ticks left of each. */
  ailments: Partial<Record<Ailment, number>>;
  /** Volleys left of a stream. */
  bursts: number;
  /** How many steps of its routine it has taken in this phase. */
  routine: number;
}

/** A monster that is yet to be marked on the floor. */
interface Arrival {
  readonly kind: MonsterKind;
  readonly master: number | null;
  readonly isCalled?: true;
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
  readonly hunter: number;
  /** Counted only for a gun with a quirk. */
  age: number;
  /** The angle by which it turns toward a monster each tick. */
  seeks: number;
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
  /** Before any discount. At a shrine it is in health, and otherwise in coins. */
  readonly price: number;
  /** In a party, whose share it is. Anyone may take it, but a bot will not. */
  hunter?: number;
}

interface Web extends Point {
  ticks: number;
}

interface Fuse {
  readonly col: number;
  readonly row: number;
  readonly hunter: number;
  ticks: number;
}

interface Pool extends Point {
  readonly kind: PoolKind;
  readonly radius: number;
  readonly hunter: number;
  /** Whose fire it is, if it hurts hunters and not monsters. */
  readonly hostile: Killer | null;
  age: number;
}

export interface SetGadget extends Point {
  readonly id: number;
  readonly kind: GadgetId;
  readonly hunter: number;
  readonly aim: number;
  uses: number;
  restTicks: number;
  age: number;
}

interface Shell extends Point {
  readonly attack: AttackId;
  readonly owner: MonsterKind;
  ticks: number;
}

/** A hunter's hold on a trap of the house. */
export interface Claim {
  readonly hunter: number;
  age: number;
  restTicks: number;
}

/** What the party shares in the campaign. */
export interface Progress {
  coins: number;
  keys: number;
  combo: number;
  comboTicks: number;
  /** The stairs that led to this floor, or that are being taken. */
  route: string;
  /** Nobody has been hurt since the doors last locked. */
  isUnhurt: boolean;
  /** The ending has been reached, and the house has not been entered again. */
  isWon: boolean;
}

interface Checkpoint {
  readonly players: Player[];
  readonly progress: Progress | null;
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
  /** The one live room: that which a hunter entered last. */
  room: number;
  /** Ticks since that room was entered, which time its traps. */
  roomTicks: number;
  players: Player[];
  monsters: Monster[];
  arrivals: Arrival[];
  bullets: Bullet[];
  missiles: Missile[];
  webs: Web[];
  fuses: Fuse[];
  items: Item[];
  pools: Pool[];
  gadgets: SetGadget[];
  shells: Shell[];
  /** By the live room's traps, in order. Empty until one is taken over. */
  claims: (Claim | null)[];
  progress: Progress | null;
  /** On Easy and with Assist, how things stood at the top of this floor. */
  checkpoint: Checkpoint | null;
  /** Set once every hunter has fallen. */
  killedBy: Killer | null;
}
