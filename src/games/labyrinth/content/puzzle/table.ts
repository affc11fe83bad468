import type { Editions } from '../../../../core/sim/contract.ts';
import { LESSONS, type Lesson } from './lessons.ts';
import { type Laws, type PuzzleTwist, TWISTS } from './twists.ts';

export const GRADES = ['easy', 'normal', 'hard', 'fiendish'] as const;
export type Grade = (typeof GRADES)[number];

type Range = readonly [least: number, most: number];

export interface Recipe {
  readonly rows: number;
  readonly cols: number;
  /** Beyond a spanning tree. More passages make more caves, whose clues overlap. */
  readonly passages: number;
  readonly otyughs: Range;
  readonly pits: Range;
  /** How often a player who takes one clue at a time comes to a halt. */
  readonly halts: Range;
  /** With a halt that takes three clues or the count, this many will do. Null where none may. */
  readonly haltsIfDeep: number | null;
  /** The most Otyughs alive at the last halt, so that the thinking does not all come first. */
  readonly leftAtLastHalt: number;
  /** The changes to try on one maze before another is carved. */
  readonly triesAMaze: number;
  readonly points: number;
}

/** What a stench adds to the smell of a cave 1 step away, and of one 2 steps away. */
export interface Nose {
  readonly strong: readonly [near: number, far: number];
  readonly faint: readonly [near: number, far: number];
  /** A smell that is bad enough to shoot at. */
  readonly sure: number;
}

export interface Tuning {
  readonly grades: Readonly<Record<Grade, Recipe>>;
  readonly lessons: readonly Lesson[];
  /** A puzzle that needs two clues together must also mislead all of these. */
  readonly noses: readonly Nose[];
  /** In caves. */
  readonly shot: Range;
  /** The generator gives up after so many. */
  readonly mostMazes: number;
  /** In percent of a puzzle's points. */
  readonly hintCost: number;
  readonly leastKept: number;
  readonly lessonPoints: number;
  readonly twists: readonly PuzzleTwist[];
  /** These two are empty until the table is tailored to a run. */
  readonly inForce: readonly PuzzleTwist[];
  readonly laws: Laws;
}

const FIRST: Tuning = {
  grades: {
    easy: {
      rows: 6,
      cols: 6,
      passages: 9,
      otyughs: [2, 3],
      pits: [1, 2],
      halts: [0, 0],
      haltsIfDeep: null,
      leftAtLastHalt: 0,
      triesAMaze: 40,
      points: 100,
    },
    normal: {
      rows: 7,
      cols: 8,
      passages: 20,
      otyughs: [4, 4],
      pits: [3, 4],
      halts: [1, 2],
      haltsIfDeep: null,
      leftAtLastHalt: 2,
      triesAMaze: 500,
      points: 300,
    },
    hard: {
      rows: 9,
      cols: 10,
      passages: 36,
      otyughs: [7, 7],
      pits: [4, 5],
      halts: [3, 4],
      haltsIfDeep: null,
      leftAtLastHalt: 4,
      triesAMaze: 2500,
      points: 600,
    },
    fiendish: {
      rows: 11,
      cols: 12,
      passages: 54,
      otyughs: [9, 9],
      pits: [6, 7],
      halts: [5, 99],
      haltsIfDeep: 4,
      leftAtLastHalt: 4,
      triesAMaze: 3000,
      points: 1000,
    },
  },
  lessons: LESSONS,
  noses: [
    { strong: [3, 1], faint: [0, 2], sure: 99 },
    { strong: [1, 1], faint: [0, 1], sure: 0 },
    { strong: [4, 0], faint: [0, 1], sure: 0 },
    { strong: [2, 1], faint: [0, 4], sure: 0 },
  ],
  shot: [2, 5],
  mostMazes: 200,
  hintCost: 5,
  leastKept: 10,
  lessonPoints: 10,
  twists: TWISTS,
  inForce: [],
  laws: {},
};

export const EDITIONS: Editions<Tuning> = { 1: FIRST };
