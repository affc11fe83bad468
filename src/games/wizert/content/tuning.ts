import type { Editions } from '../../../core/sim/contract.ts';
import {
  type BoonId,
  type Contents,
  type EnemyId,
  HUNT,
  type HuntTuning,
  type PotionId,
} from './hunt.ts';
import type { RoomId } from './rooms.ts';

export type { EnemyId, PotionId };

interface Enemy {
  readonly name: string;
  readonly hp: number;
  readonly attack: string;
  readonly damage: number;
}

interface Potion {
  readonly name: string;
  readonly restores: 'hp' | 'mp';
  readonly amount: number;
}

export interface Cell extends Contents {
  readonly room: RoomId;
}

/** All that a mode holds, in the order of its draws and lists. Its rooms are those of `cells`. */
interface Pools {
  readonly enemies: readonly EnemyId[];
  readonly potions: readonly PotionId[];
  readonly boons: readonly BoonId[];
}

export interface Tuning {
  readonly hp: number;
  readonly mp: number;
  readonly fireball: { readonly cost: number; readonly damage: number };
  readonly heal: { readonly cost: number; readonly restores: number };
  readonly fleeChance: number;
  readonly enemies: Readonly<Record<EnemyId, Enemy>>;
  readonly potions: Readonly<Record<PotionId, Potion>>;
  readonly points: { readonly room: number; readonly enemy: number; readonly escape: number };
  /** Rooms along each side of the dungeon. */
  readonly side: number;
  readonly leastStepsToExit: number;
  /** Row by row from the north-west. */
  readonly cells: readonly Cell[];
  readonly hunt: HuntTuning;
  /** What Rabid Hunt has in place of Classic's numbers. */
  readonly inHunt: Pick<Tuning, 'hp' | 'mp' | 'heal' | 'potions'>;
  readonly pools: Pools;
}

const FIRST: Tuning = {
  hp: 100,
  mp: 200,
  fireball: { cost: 3, damage: 5 },
  heal: { cost: 5, restores: 3 },
  fleeChance: 0.5,
  enemies: {
    goblin: { name: 'Goblin', hp: 3, attack: 'Body Slam', damage: 2 },
    orc: { name: 'Orc', hp: 5, attack: 'Cleave', damage: 3 },
    banshee: { name: 'Banshee', hp: 8, attack: 'Screech', damage: 5 },
    queen: { name: 'Rabid Queen', hp: 22, attack: 'Death Wail', damage: 4 },
  },
  potions: {
    health: { name: 'Health Potion', restores: 'hp', amount: 10 },
    magicka: { name: 'Magicka Potion', restores: 'mp', amount: 20 },
  },
  points: { room: 5, enemy: 10, escape: 200 },
  side: 5,
  leastStepsToExit: 3,
  cells: [
    { room: 'library' },
    { room: 'belfry', enemy: 'banshee' },
    { room: 'kitchen', enemy: 'goblin', potion: 'health' },
    { room: 'gallery', enemy: 'banshee' },
    { room: 'garden' },

    { room: 'crypt', enemy: 'banshee' },
    { room: 'armoury', enemy: 'orc' },
    { room: 'well' },
    { room: 'mirrors', enemy: 'banshee', potion: 'magicka' },
    { room: 'forge', enemy: 'orc' },

    { room: 'clockwork' },
    { room: 'webs', enemy: 'banshee' },
    { room: 'throne', enemy: 'banshee' },
    { room: 'cellar', enemy: 'goblin' },
    { room: 'observatory' },

    { room: 'cells', enemy: 'banshee' },
    { room: 'laboratory', potion: 'magicka' },
    { room: 'bridge', enemy: 'orc' },
    { room: 'chapel', enemy: 'banshee' },
    { room: 'ice', enemy: 'banshee' },

    { room: 'roots' },
    { room: 'banquet', enemy: 'banshee', potion: 'health' },
    { room: 'treasury', enemy: 'goblin' },
    { room: 'statues', enemy: 'banshee' },
    { room: 'dragon' },
  ],
  hunt: HUNT,
  inHunt: {
    hp: 20,
    mp: 24,
    heal: { cost: 3, restores: 7 },
    potions: {
      health: { name: 'Health Potion', restores: 'hp', amount: 7 },
      magicka: { name: 'Magicka Potion', restores: 'mp', amount: 9 },
    },
  },
  pools: { enemies: ['goblin', 'orc', 'banshee'], potions: ['health', 'magicka'], boons: [] },
};

const FIRST_HUNT: Tuning = {
  ...FIRST,
  ...FIRST.inHunt,
  pools: {
    enemies: ['goblin', 'orc', 'banshee', 'queen'],
    potions: ['health', 'magicka'],
    boons: ['beard', 'hat', 'pepper', 'hands', 'mirror', 'cinders', 'vest', 'straw'],
  },
};

export const EDITIONS: Readonly<Record<'classic' | 'rabid', Editions<Tuning>>> = {
  classic: { 1: FIRST },
  rabid: { 1: FIRST_HUNT },
};
