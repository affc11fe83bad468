import type { Editions } from '../../../core/sim/contract.ts';
import type { Descent } from './campaign/descent.ts';
import { ELEMENTS } from './campaign/elements.ts';
import { DESIGNS } from './designs.ts';
import type { Ailment } from './effects.ts';
import type { LootId } from './ids.ts';
import { FAMILIES } from './monsters.ts';
import { PARTY } from './party.ts';
import type { Pools } from './pools.ts';
import { ALL_POOLS, FIRST_POOLS } from './pools.ts';
import { RECORDS } from './records.ts';
import { degrees, perSecond, seconds, TILE } from './units.ts';

export interface TrapFigures {
  readonly player: number;
  readonly monster: number;
  readonly ailment?: Ailment;
  /** For one that springs more often than the rest. */
  readonly cycleTicks?: number;
}

/** In percent, for each item in a chest. */
const LOOT: readonly { readonly id: LootId; readonly weight: number }[] = [
  { id: 'desert-eagle', weight: 15 },
  { id: 'mp40', weight: 10 },
  { id: 'm14', weight: 5 },
  { id: 'ksg', weight: 4 },
  { id: 'ak47', weight: 4 },
  { id: 'minigun', weight: 2 },
  { id: 'l96a1', weight: 2 },
  { id: 'barrett', weight: 2 },
  { id: 'sword', weight: 5 },
  { id: 'health', weight: 15 },
  { id: 'speed', weight: 10 },
  { id: 'stamina', weight: 10 },
  { id: 'attack', weight: 8 },
  { id: 'time', weight: 7 },
  { id: 'refill', weight: 1 },
];

export const FIRST = {
  ...RECORDS,
  pools: FIRST_POOLS,
  families: FAMILIES,
  designs: DESIGNS,
  loot: LOOT,
  /** Whether monsters can be slammed and ailed, and traps taken over. */
  hasElements: false,
  elements: ELEMENTS,
  descent: null as Descent | null,
  /** What lies on the range's rack, where that is not all that is pooled. */
  rack: null as Pools | null,
  party: PARTY,
  player: {
    hp: 100,
    radius: 12,
    speed: perSecond(200),
    ticksToFullSpeed: 3,
    sprintFactor: 1.5,
    webFactor: 0.5,
    gunSlots: 3,
    potionSlots: 5,
    useReach: 52,
    /** A moment's safety after a hit, so that one mistake in a crowd is paid for once. */
    mercyTicks: seconds(0.25),
    spreadRecovery: degrees(0.1),
    easyDamageFactor: 0.5,
  },
  stamina: {
    most: 500,
    sprintCost: perSecond(100),
    recovery: perSecond(150),
    restTicks: seconds(0.5),
  },
  dodge: { cost: 120, ticks: seconds(0.3), speed: perSecond(430) },
  ammoDrop: { chance: 0.16, clipShare: 0.5, pullReach: 110, pullSpeed: perSecond(360) },
  web: { radius: 42, ticks: seconds(5) },
  arrival: {
    markTicks: seconds(0.9),
    gapTicks: seconds(0.12),
    minionGapTicks: seconds(1.25),
    leastDistance: 170,
    mostDistance: 520,
    crowdingDistance: 90,
  },
  traps: {
    cycleTicks: seconds(3),
    warningTicks: seconds(0.7),
    activeTicks: seconds(0.6),
    spikes: { player: 8, monster: 20 } as TrapFigures,
    vent: { player: 10, monster: 30 } as TrapFigures,
    jet: { player: 6, monster: 16, ailment: 'frozen' } as TrapFigures,
    press: { player: 18, monster: 70, ailment: 'dazed' } as TrapFigures,
    saw: { player: 9, monster: 24, cycleTicks: seconds(2) } as TrapFigures,
    coil: { player: 10, monster: 24, radius: 2.2 * TILE, waterRadius: 5 * TILE },
    dart: { player: 8, monster: 20, speed: perSecond(390) },
    barrel: {
      player: 25,
      monster: 100,
      radius: 95,
      fuseTicks: seconds(0.6),
      chainTicks: seconds(0.25),
    },
  },
  floors: {
    leastRooms: 8,
    mostRooms: 12,
    loopChance: 0.4,
    bossEvery: 3,
    chestItems: 2,
    healOnStairs: 15,
    strayDemons: { fromFloor: 7, chance: 0.1 },
    crowd: { base: 3, eachFloor: 0.8, most: 16 },
    /** Each floor past this one adds these shares to the monsters' figures. */
    toughening: { afterFloor: 3, hp: 0.14, damage: 0.28 },
    /** Each floor past the first adds this share to their walking and to how often they shoot. */
    quickening: { eachFloor: 0.07, most: 0.8 },
    /** From this floor, some shots are aimed where the player is heading. */
    leadShots: { fromFloor: 2, chance: 0.5 },
  },
};

export type Tuning = Readonly<typeof FIRST>;

export const EDITIONS: Readonly<Record<'run' | 'easy' | 'range', Editions<Tuning>>> = {
  run: { 1: FIRST },
  easy: { 1: FIRST },
  range: { 1: FIRST, 2: { ...FIRST, pools: ALL_POOLS, rack: FIRST_POOLS } },
};
