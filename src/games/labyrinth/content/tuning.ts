import type { Editions } from '../../../core/sim/contract.ts';

/** The blows of all editions, for reading a stored input. A run offers only those in its pool. */
export const BLOWS = ['punch', 'kick', 'dash', 'evade'] as const;

export type Gem = 'ruby' | 'emerald' | 'diamond';
export type Blow = (typeof BLOWS)[number];
/** What a Shadow shows that it is about to do. */
export type Signal = 'gather' | 'guard' | 'drift' | 'lunge';
export type Grade = 'best' | 'fair' | 'poor';

type Range = readonly [least: number, most: number];

export interface Tuning {
  readonly startingArrows: number;
  readonly farthestShot: number;
  readonly arrowsInAPile: Range;
  readonly gemsInAHoard: Range;
  readonly stepsToExit: number;
  readonly cavesToAPit: number;
  readonly otyughHits: number;
  readonly woundedKillChance: number;
  readonly wanderChance: number;
  readonly shadowSight: number;
  readonly duel: {
    readonly hp: number;
    readonly shadowHp: number;
    readonly grades: Readonly<Record<Signal, Readonly<Record<Blow, Grade>>>>;
    readonly damage: Readonly<Record<Grade, { readonly dealt: Range; readonly taken: Range }>>;
  };
  readonly points: Readonly<
    Record<Gem | 'otyugh' | 'shadow' | 'escape' | 'move' | 'fairHint', number>
  >;
  /** What this edition holds, in the order in which it is drawn, numbered and shown. */
  readonly pools: {
    readonly gems: readonly Gem[];
    readonly signals: readonly Signal[];
    readonly blows: readonly Blow[];
  };
  /** These decide which dungeon a seed gives. */
  readonly generator: {
    /** Drawing stops on a count: this many cells in all, so a small maze gets more tries. */
    readonly cellsDrawn: number;
    readonly fairCellsDrawn: number;
    /** After this many tries left to chance, the way is cleared and stocked on purpose. */
    readonly freeTries: number;
    /** How many starts are compared when the cheapest way is wanted. */
    readonly startsCompared: number;
    /** A fair dungeon makes the player work out where this many are. */
    readonly otyughsToLocate: number;
  };
  /** A search for a way to win stops on this count of cells, so that no setting can make it hang. */
  readonly cellsSearched: number;
}

const FIRST: Tuning = {
  startingArrows: 3,
  farthestShot: 5,
  arrowsInAPile: [1, 3],
  gemsInAHoard: [1, 3],
  stepsToExit: 5,
  cavesToAPit: 12,
  otyughHits: 2,
  woundedKillChance: 0.5,
  wanderChance: 0.5,
  shadowSight: 3,
  duel: {
    hp: 30,
    shadowHp: 50,
    grades: {
      gather: { punch: 'best', kick: 'fair', dash: 'fair', evade: 'poor' },
      guard: { punch: 'poor', kick: 'best', dash: 'fair', evade: 'fair' },
      drift: { punch: 'fair', kick: 'poor', dash: 'best', evade: 'fair' },
      lunge: { punch: 'fair', kick: 'fair', dash: 'poor', evade: 'best' },
    },
    damage: {
      best: { dealt: [12, 17], taken: [0, 1] },
      fair: { dealt: [6, 10], taken: [2, 5] },
      poor: { dealt: [1, 3], taken: [5, 9] },
    },
  },
  points: {
    ruby: 30,
    emerald: 40,
    diamond: 50,
    otyugh: 100,
    shadow: 50,
    escape: 250,
    move: -2,
    fairHint: -10,
  },
  pools: {
    gems: ['ruby', 'emerald', 'diamond'],
    signals: ['gather', 'guard', 'drift', 'lunge'],
    blows: ['punch', 'kick', 'dash', 'evade'],
  },
  generator: {
    cellsDrawn: 12_000,
    fairCellsDrawn: 300_000,
    freeTries: 6,
    startsCompared: 12,
    otyughsToLocate: 2,
  },
  cellsSearched: 40_000,
};

export const EDITIONS: Readonly<Record<'classic' | 'fair', Editions<Tuning>>> = {
  classic: { 1: FIRST },
  fair: { 1: FIRST },
};
