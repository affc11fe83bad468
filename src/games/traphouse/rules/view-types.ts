import type { Direction } from '../../../kit/directions.ts';
import type { MissileKind } from '../content/attacks.ts';
import type { GadgetId } from '../content/campaign/gadgets.ts';
import type { CharacterId } from '../content/campaign/hunters.ts';
import type { Ailment, PoolKind } from '../content/effects.ts';
import type {
  AttackId,
  BladeId,
  GunId,
  Killer,
  LootId,
  PerkId,
  TimedTrap,
  WeaponId,
} from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { Look } from '../content/pools.ts';
import type { PotionId } from '../content/potions.ts';
import type { Rarity } from '../content/weapons.ts';
import type { Cost } from './campaign/offers.ts';
import type { Denial } from './events.ts';
import type { RoomKind } from './floor-types.ts';
import type { Area, Point } from './geometry.ts';
import type { Mode } from './settings.ts';
import type { Stance, Tally } from './state.ts';
import type { Threat } from './threats.ts';
import type { TrapPhase } from './trap-timing.ts';

export interface GunView {
  readonly id: GunId;
  readonly name: string;
  readonly rarity: Rarity;
  readonly clip: number;
  readonly clipSize: number;
  readonly reserve: number | null;
}

export interface PlayerView extends Point {
  readonly seat: number;
  readonly character: CharacterId | null;
  /** How ready each of his traps is, and his skill, from 0 to 1. */
  readonly belt: { readonly id: GadgetId; readonly ready: number }[];
  readonly skill: number | null;
  /** How far a bow is drawn. */
  readonly draw: number;
  readonly vx: number;
  readonly vy: number;
  /** In degrees, as is `spread`. */
  readonly aim: number;
  readonly spread: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly sprinting: boolean;
  /** How far through a dodge or a reload he is, from 0 to 1. */
  readonly dodge: number | null;
  readonly reload: number | null;
  readonly weapon: WeaponId;
  readonly clip: number;
  readonly reserve: number | null;
  readonly guns: GunView[];
  readonly gunSlot: number;
  readonly blade: {
    readonly id: BladeId;
    readonly name: string;
    readonly rarity: Rarity;
    readonly reach: number;
  };
  readonly potions: (PotionId | null)[];
  readonly potionSlot: number;
  readonly effects: { readonly potion: PotionId; readonly ticks: number }[];
  readonly perks: (PerkView & { readonly count: number })[];
  /** How near he is to being fit to revive, and to his next wail, from 0 to 1. */
  readonly ghost: { readonly ready: number; readonly wail: number } | null;
  /** Null for a hunter alone. */
  readonly tally: Tally | null;
  /** What his use button would act on. */
  readonly prompt: Prompt | null;
  /** The perks that he may choose from, and what his `choose` takes. */
  readonly perksOffered: PerkView[];
  readonly offers: Prompt[];
}

export interface PerkView {
  readonly id: PerkId;
  readonly name: string;
  readonly effect: string;
}

/** A monster's health is never shown. */
export interface MonsterView extends Point {
  readonly id: number;
  readonly kind: MonsterKind;
  readonly radius: number;
  readonly stance: Stance;
  readonly attack: AttackId | null;
  /** How far through its rising, wind-up or recovery it is, from 0 to 1. */
  readonly progress: number;
  readonly facesWest: boolean;
  readonly warded: boolean;
  /** Whether it is one of those that keep a ward up. */
  readonly minion: boolean;
  readonly threats: Threat[];
  readonly ailments: Ailment[];
  readonly champion: boolean;
  /** The way that its shield faces, while that is up. */
  readonly guard: Point | null;
}

export interface RoomView extends Area {
  readonly id: number;
  readonly kind: RoomKind;
  readonly tiles: string[];
  readonly visited: boolean;
  readonly clear: boolean;
  readonly chest: 'shut' | 'open' | null;
  readonly stairs: 'shut' | 'open' | null;
  /** Its chest is not quite still. */
  readonly stirs: boolean;
}

interface TrapView {
  readonly kind: TimedTrap;
  /** The hunter who has taken it over. */
  readonly hunter: number | null;
  readonly col: number;
  readonly row: number;
  readonly facing: Direction | null;
  readonly phase: TrapPhase;
}

interface Flight extends Point {
  readonly id: number;
  readonly vx: number;
  readonly vy: number;
}

export interface Prompt extends Point {
  readonly kind: 'chest' | 'stairs' | 'lever' | 'item' | 'friend';
  /** The friend who would be revived, or the hunter whose share an item is. */
  readonly hunter: number | null;
  readonly loot: LootId | null;
  /** What taking it would leave behind. */
  readonly drops: LootId | null;
  readonly cost: Cost | null;
  /** Why it cannot be had. */
  readonly denial: Denial | null;
  /** For the campaign's stairs: where they lead. The way out has none. */
  readonly route: string | null;
}

export interface CampaignView {
  readonly tier: number;
  readonly assist: boolean;
  readonly coins: number;
  readonly keys: number;
  readonly combo: number;
  /** The share of its time that the combo has left. */
  readonly comboLeft: number;
  readonly won: boolean;
  /** Only a boss's health is shown. */
  readonly boss: { readonly kind: MonsterKind; readonly health: number } | null;
  /** What `choose` takes, from 1. */
  readonly offers: Prompt[];
  /** The ids of the rooms that `go` takes. */
  readonly reachable: number[];
  /** The stairs that have been seen, with their routes. */
  readonly stairs: (Point & { readonly room: number; readonly route: string | null })[];
  /** Walls that sound hollow. */
  readonly cracks: Point[];
}

export interface View {
  readonly mode: Mode;
  readonly tick: number;
  readonly level: number;
  readonly look: Look;
  readonly score: number;
  readonly kills: number;
  readonly retries: number;
  /** The first of `players`, whose `prompt` and `perks` are those below. */
  readonly player: PlayerView;
  readonly players: PlayerView[];
  readonly monsters: MonsterView[];
  /** Monsters that are still rising, and can neither hit nor be hit. */
  readonly marks: MonsterView[];
  readonly bullets: (Flight & { readonly weapon: GunId; readonly hunter: number })[];
  readonly missiles: (Flight & { readonly kind: MissileKind })[];
  readonly webs: (Point & { readonly radius: number; readonly ticks: number })[];
  readonly fuses: (Point & { readonly radius: number })[];
  readonly items: (Point & {
    readonly id: number;
    readonly loot: LootId;
    readonly hunter: number | null;
  })[];
  /** Rooms that have been visited or are next to one that has, and their corridors. */
  readonly rooms: RoomView[];
  readonly corridors: Area[];
  readonly room: number;
  readonly gates: Area[];
  /** The traps of this room, while they are armed. */
  readonly traps: TrapView[];
  readonly lever: Point | null;
  /** What the use button would act on. */
  readonly prompt: Prompt | null;
  /** The perks on offer. Until one is taken, nothing else is accepted. */
  readonly perks: PerkView[];
  readonly killedBy: Killer | null;
  readonly pools: (Point & {
    readonly kind: PoolKind;
    readonly radius: number;
    readonly hostile: boolean;
    readonly age: number;
  })[];
  readonly gadgets: (Point & {
    readonly id: number;
    readonly kind: GadgetId;
    readonly hunter: number;
    readonly aim: number;
    readonly age: number;
    readonly sprung: boolean;
  })[];
  /** Each lands on its circle as `progress` comes to 1. */
  readonly shells: (Point & { readonly radius: number; readonly progress: number })[];
  readonly campaign: CampaignView | null;
}
