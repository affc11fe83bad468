import type { Direction } from '../../../../kit/directions.ts';
import type { Twisted } from '../../../../kit/twists.ts';
import type { Grade } from '../../content/puzzle/table.ts';
import type { Maze, Position } from '../maze.ts';
import type { Stench } from '../types.ts';
import type { Shot } from './plan.ts';
import type { Inference } from './reasoner.ts';
import type { Demand } from './together.ts';

export const PENCILS = ['safe', 'otyugh', 'pit'] as const;
export const SLIPS = ['eaten', 'fell', 'missed'] as const;
/** The clues, the reasoning, and the move. */
export const HINT_STAGES = 3;

export type Pencil = (typeof PENCILS)[number];

export interface Options extends Twisted {
  readonly mode: 'puzzle';
  /** One of these two is null. */
  readonly grade: Grade | null;
  readonly lesson: number | null;
}

export interface Slip<Where = number> {
  readonly kind: (typeof SLIPS)[number];
  /** Null for an arrow that met a wall. */
  readonly cave: Where | null;
}

export interface State extends Maze {
  readonly grade: Grade | null;
  readonly lesson: number | null;
  readonly start: number;
  /** The living. */
  otyughs: number[];
  readonly slain: number[];
  readonly pits: number[];
  place: number;
  /** By cell: the stench at the first visit, or null until then. */
  readonly smelt: (Stench | null)[];
  readonly marks: (Pencil | null)[];
  moves: number;
  hints: number;
  /** How much of the present hint has been given. Anything learnt sets it back to 0. */
  hintStage: number;
  /** The mistake that has stopped play. */
  slip: Slip | null;
  /** There has been a mistake, so the puzzle is lost, and what follows is practice. */
  isPractice: boolean;
  revealed: boolean;
  score: number;
}

export type Input =
  | { readonly kind: 'move'; readonly direction: Direction }
  | { readonly kind: 'go'; readonly place: Position }
  /** With a place, it steps there first. */
  | { readonly kind: 'explore'; readonly place: Position | null }
  | { readonly kind: 'shoot'; readonly direction: Direction; readonly distance: number }
  /** It walks to the nearest cell with a shot at the place, and takes that shot. */
  | { readonly kind: 'kill'; readonly place: Position }
  | { readonly kind: 'mark'; readonly place: Position; readonly mark: Pencil | null }
  | { readonly kind: 'hint' | 'continue' | 'reveal' };

export type Refusal =
  | { readonly kind: 'over' | 'stopped' | 'not-lost' | 'too-close' | 'nothing-plain' }
  | { readonly kind: 'no-pencil' | 'no-hints' | 'in-tunnel' }
  | { readonly kind: 'wall'; readonly direction: Direction }
  | { readonly kind: 'bad-distance'; readonly least: number; readonly most: number }
  | { readonly kind: 'off-map'; readonly rows: number; readonly cols: number }
  | {
      readonly kind: 'no-way' | 'no-shot' | 'known' | 'here' | 'blocked';
      readonly place: Position;
    };

export interface Advice {
  readonly input: Input;
  /** The cave that it steps into or shoots. Null for exploring what is plainly safe. */
  readonly target: Position | null;
  /** In the order that they follow from one another. */
  readonly proof: Inference<Position>[];
}

/** A hint as far as it has been given. */
export interface Hint extends Advice {
  readonly stage: number;
}

export interface Loss extends Slip<Position> {
  /** What ruled the move out. Empty for a guess, and for what the map alone showed. */
  readonly proof: Inference<Position>[];
  /** The clues that bore on a guess, and the sure move that there was. */
  readonly guess: { readonly clues: Position[]; readonly advice: Advice } | null;
}

/** A stench or a breeze, with the caves that it may come from. Those that clean air rules out are left out. */
export type Clue = Omit<Demand<Position>, 'needs'>;

interface Change {
  readonly place: Position;
  readonly was: Stench;
  readonly now: Stench;
}

export interface Summary {
  readonly grade: Grade | null;
  readonly lesson: number | null;
  readonly hints: number;
  readonly score: number;
  readonly isPractice: boolean;
}

export type Event =
  /** `route` begins where the player stood. `entered` are the cells that are new. */
  | { kind: 'walked'; route: Position[]; entered: Position[]; clues: Clue[] }
  | { kind: 'explored'; entered: Position[]; clues: Clue[] }
  | ({ kind: 'shot'; through: Position[] } & Shot<Position>)
  /** `left` is null where the count is not told, until it is 0. */
  | { kind: 'killed'; place: Position; left: number | null; changes: Change[] }
  | { kind: 'marked'; place: Position; mark: Pencil | null }
  | ({ kind: 'hinted' } & Hint)
  | { kind: 'lost'; loss: Loss }
  | { kind: 'continued' }
  | { kind: 'revealed'; otyughs: Position[]; pits: Position[] }
  | ({ kind: 'solved' } & Summary);
