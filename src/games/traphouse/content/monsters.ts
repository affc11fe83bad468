import type { Ailment, Effect, PoolKind } from './effects.ts';
import type { AttackId } from './ids.ts';
import type { FirstMonster, MonsterKind } from './kinds.ts';
import { perSecond } from './units.ts';

/** A stage of a boss fight. The boss is warded while the minions that it begins with live. */
interface Phase {
  /** It begins when health falls to this share. No blow can carry the boss past it. */
  readonly atHealth: number;
  readonly attacks: readonly AttackId[];
  readonly minions: readonly MonsterKind[];
}

export interface Breed {
  readonly name: string;
  readonly hp: number;
  /** In pixels a tick. */
  readonly speed: number;
  readonly score: number;
  readonly radius: number;
  /** Knockback is divided by this. */
  readonly weight: number;
  readonly attacks: readonly AttackId[];
  /** It gets up once after falling, with this share of its health. */
  readonly getsUpWith?: number;
  readonly carriesTreasure?: true;
  readonly phases?: readonly Phase[];
  /** It makes its phase's attacks in order, so that they can be learned. */
  readonly hasRoutine?: true;
  /** While it walks, no weapon hurts it from the front. */
  readonly hasShield?: true;
  /** The share of a weapon's damage that it shrugs off. Traps, fire and lightning do all of theirs. */
  readonly armour?: number;
  /** It passes over floor traps and puddles, and cannot fall. */
  readonly flies?: true;
  /** It travels under the floor, and can be hurt only while it is up. */
  readonly burrows?: true;
  /** It stands still while a hunter aims its way. */
  readonly isShy?: true;
  readonly keepsAway?: number;
  readonly immune?: readonly Ailment[];
  readonly trail?: PoolKind;
  readonly splitsInto?: readonly MonsterKind[];
  /** What its death does to other monsters, as if it were a trap. */
  readonly dying?: readonly Effect[];
}

/** A point of speed is 3 pixels a second. */
export function points(speed: number): number {
  return perSecond(3 * speed);
}

export const BREEDS: Readonly<Record<FirstMonster, Breed>> = {
  skeleton: {
    name: 'Skeleton',
    hp: 30,
    speed: points(35),
    score: 10,
    radius: 15,
    weight: 1,
    attacks: ['bone-whack', 'bone-throw'],
  },
  zombie: {
    name: 'Zombie',
    hp: 45,
    speed: points(38),
    score: 15,
    radius: 15,
    weight: 1.3,
    attacks: ['maul', 'bone-throw'],
    getsUpWith: 0.4,
  },
  voidwalker: {
    name: 'Voidwalker',
    hp: 60,
    speed: points(44),
    score: 25,
    radius: 15,
    weight: 1,
    attacks: ['maul', 'bone-throw', 'blink'],
  },
  'black-widow': {
    name: 'Black Widow',
    hp: 15,
    speed: points(50),
    score: 5,
    radius: 14,
    weight: 0.8,
    attacks: ['bite', 'web-shot'],
  },
  huntsman: {
    name: 'Huntsman',
    hp: 25,
    speed: points(55),
    score: 10,
    radius: 16,
    weight: 0.9,
    attacks: ['bite', 'web-shot', 'pounce'],
  },
  tarantula: {
    name: 'Tarantula',
    hp: 70,
    speed: points(57),
    score: 20,
    radius: 22,
    weight: 2,
    attacks: ['deep-bite', 'web-shot', 'hair-flick'],
  },
  giant: {
    name: 'Giant',
    hp: 100,
    speed: points(10),
    score: 25,
    radius: 24,
    weight: 5,
    attacks: ['hammer'],
  },
  cyclops: {
    name: 'Cyclops',
    hp: 150,
    speed: points(14),
    score: 40,
    radius: 24,
    weight: 5,
    attacks: ['hammer', 'glare'],
  },
  ogre: {
    name: 'Ogre',
    hp: 220,
    speed: points(18),
    score: 60,
    radius: 26,
    weight: 6,
    attacks: ['hammer', 'charge'],
  },
  scherik: {
    name: 'Scherik the Orc',
    hp: 360,
    speed: points(24),
    score: 200,
    radius: 25,
    weight: 8,
    attacks: ['hammer', 'quake'],
    carriesTreasure: true,
  },
  demon: {
    name: 'Demon',
    hp: 500,
    speed: points(30),
    score: 50,
    radius: 29,
    weight: 20,
    attacks: ['ground-smash'],
    phases: [
      {
        atHealth: 1,
        attacks: ['fireball'],
        minions: ['skeleton', 'skeleton', 'skeleton', 'skeleton', 'skeleton'],
      },
      {
        atHealth: 0.7,
        attacks: ['fire-fan'],
        minions: [
          'black-widow',
          'black-widow',
          'skeleton',
          'black-widow',
          'black-widow',
          'huntsman',
        ],
      },
      {
        atHealth: 0.35,
        attacks: ['fire-fan', 'fire-ring'],
        minions: ['skeleton', 'huntsman', 'zombie', 'black-widow', 'skeleton', 'black-widow'],
      },
    ],
  },
};

interface Family {
  /** Its share of the monsters in a room. */
  readonly weight: number;
  /** Each is drawn by its weight, among those that have reached the floor. */
  readonly members: readonly {
    readonly kind: MonsterKind;
    readonly fromFloor: number;
    readonly weight: number;
  }[];
}

export const FAMILIES: readonly Family[] = [
  {
    weight: 60,
    members: [
      { kind: 'skeleton', fromFloor: 1, weight: 30 },
      { kind: 'zombie', fromFloor: 2, weight: 20 },
      { kind: 'voidwalker', fromFloor: 5, weight: 25 },
    ],
  },
  {
    weight: 30,
    members: [
      { kind: 'black-widow', fromFloor: 1, weight: 20 },
      { kind: 'huntsman', fromFloor: 3, weight: 25 },
      { kind: 'tarantula', fromFloor: 6, weight: 25 },
    ],
  },
  {
    weight: 10,
    members: [
      { kind: 'giant', fromFloor: 1, weight: 30 },
      { kind: 'cyclops', fromFloor: 4, weight: 45 },
      { kind: 'ogre', fromFloor: 7, weight: 60 },
      { kind: 'scherik', fromFloor: 3, weight: 1 },
    ],
  },
];
