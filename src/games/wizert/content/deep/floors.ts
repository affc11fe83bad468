import type { FoeId } from './foe.ts';

/** What a floor is generated from. */
export interface FloorPlan {
  readonly name: string;
  readonly rows: number;
  readonly cols: number;
  /** What every foe here adds to its blows. */
  readonly alarm: number;
  /** What every foe here adds to its HP. */
  readonly girth: number;
  /** Doors beyond those that join every room. */
  readonly loops: number;
  readonly locks: number;
  /** The rooms that hold foes, the stairhead aside. */
  readonly lairs: number;
  /** The share of lairs that hold a second foe. */
  readonly pairs: number;
  /** A floor draws `kinds` of its leaders, so that no two runs meet the same. */
  readonly kinds: number;
  readonly leaders: readonly FoeId[];
  readonly seconds: readonly FoeId[];
  readonly roamers: readonly FoeId[];
  /** The most threat that the easiest way down may hold, with its roamers. */
  readonly toll: number;
  readonly features: number;
  readonly scrolls: number;
  readonly potions: number;
  readonly springs: number;
  readonly boss?: FoeId;
}

const USUAL = {
  loops: 3,
  locks: 1,
  kinds: 4,
  features: 2,
  scrolls: 1,
  potions: 2,
  springs: 1,
} as const;

export const FLOORS: readonly FloorPlan[] = [
  {
    ...USUAL,
    name: 'The Cellars',
    alarm: 0,
    girth: 0,
    rows: 3,
    cols: 3,
    loops: 2,
    locks: 0,
    lairs: 3,
    pairs: 0,
    kinds: 3,
    leaders: ['goblin', 'orc', 'clatterjack', 'moth', 'puffball'],
    seconds: [],
    roamers: [],
    toll: 18,
    potions: 1,
  },
  {
    ...USUAL,
    name: 'The Undercroft',
    alarm: 0,
    girth: 0,
    rows: 3,
    cols: 4,
    lairs: 5,
    pairs: 0,
    leaders: ['orc', 'banshee', 'clatterjack', 'toad', 'whelk', 'squabbler', 'puffball'],
    seconds: [],
    roamers: [],
    toll: 28,
  },
  {
    ...USUAL,
    name: 'The Bell Foundry',
    alarm: 0,
    girth: 0,
    rows: 3,
    cols: 4,
    lairs: 5,
    pairs: 0.2,
    boss: 'bellwether',
    leaders: ['orc', 'banshee', 'toad', 'whelk', 'squabbler', 'crab', 'mockbird'],
    seconds: ['goblin', 'moth'],
    roamers: ['hound'],
    toll: 22,
    springs: 2,
  },
  {
    ...USUAL,
    name: 'The Drains',
    alarm: 1,
    girth: 3,
    rows: 4,
    cols: 4,
    lairs: 7,
    pairs: 0.4,
    leaders: ['toad', 'whelk', 'crab', 'mockbird', 'quillback', 'troll', 'banshee'],
    seconds: ['goblin', 'moth', 'puffball', 'chorister'],
    roamers: ['porter'],
    toll: 52,
  },
  {
    ...USUAL,
    name: 'The Bellows',
    alarm: 2,
    girth: 5,
    rows: 4,
    cols: 4,
    locks: 2,
    lairs: 7,
    pairs: 0.6,
    leaders: ['orc', 'squabbler', 'mockbird', 'quillback', 'troll', 'duchess', 'tock'],
    seconds: ['moth', 'puffball', 'chorister', 'clatterjack'],
    roamers: ['hound', 'porter'],
    toll: 56,
  },
  {
    ...USUAL,
    name: 'The Organ Loft',
    alarm: 3,
    girth: 7,
    rows: 3,
    cols: 4,
    lairs: 5,
    pairs: 0.6,
    boss: 'organist',
    leaders: ['banshee', 'whelk', 'crab', 'quillback', 'duchess', 'tock'],
    seconds: ['chorister', 'goblin', 'puffball'],
    roamers: ['hound'],
    toll: 30,
    springs: 2,
  },
  {
    ...USUAL,
    name: 'The Dust Sheets',
    alarm: 4,
    girth: 9,
    rows: 4,
    cols: 4,
    locks: 2,
    lairs: 8,
    pairs: 0.9,
    kinds: 5,
    leaders: ['orc', 'mockbird', 'crab', 'quillback', 'troll', 'duchess', 'tock'],
    seconds: ['chorister', 'puffball', 'clatterjack', 'toad', 'whelk', 'banshee'],
    roamers: ['hound', 'porter'],
    toll: 66,
  },
  {
    ...USUAL,
    name: 'The Quiet',
    alarm: 5,
    girth: 11,
    rows: 3,
    cols: 4,
    lairs: 5,
    pairs: 0.9,
    boss: 'hush',
    leaders: ['mockbird', 'squabbler', 'quillback', 'troll', 'duchess', 'tock'],
    seconds: ['moth', 'chorister', 'toad', 'banshee'],
    roamers: ['porter'],
    toll: 38,
    springs: 2,
  },
];
