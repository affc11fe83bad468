import type { Twist } from '../../../../core/sim/contract.ts';
import type { Direction } from '../../../../kit/directions.ts';
import type { Grade, Tuning } from '../../content/puzzle/table.ts';
import type { Laws } from '../../content/puzzle/twists.ts';
import type { Position } from '../maze.ts';
import type { Stench } from '../types.ts';
import type {
  Clue,
  Event,
  Hint,
  Input,
  Loss,
  Options,
  Pencil,
  Refusal,
  State,
  Summary,
} from './types.ts';

interface VisitedCell {
  readonly row: number;
  readonly col: number;
  readonly stench: Stench;
  /** What it was at first, if a kill has changed it. */
  readonly was: Stench | null;
  readonly breeze: boolean;
}

/** A cave that some clue bears on, and that clean air has not ruled out. */
export interface Suspect {
  readonly place: Position;
  readonly otyugh: boolean;
  readonly pit: boolean;
  readonly canEnter: boolean;
  readonly canShoot: boolean;
}

export interface View {
  readonly grade: Grade | null;
  readonly lesson: {
    readonly number: number;
    readonly of: number;
    readonly name: string;
    readonly idea: string;
    readonly task: string;
  } | null;
  readonly rows: number;
  readonly cols: number;
  readonly map: { readonly row: number; readonly col: number; readonly exits: Direction[] }[];
  readonly row: number;
  readonly col: number;
  readonly exits: Direction[];
  readonly stench: Stench;
  readonly breeze: boolean;
  readonly twists: Twist[];
  readonly laws: Laws;
  /** These two are null where the count is not told, until all is shown. */
  readonly otyughsLeft: number | null;
  readonly arrows: number | null;
  readonly pits: number;
  readonly nearestShot: number;
  readonly farthestShot: number;
  readonly cells: VisitedCell[];
  readonly slain: Position[];
  readonly marks: { readonly place: Position; readonly mark: Pencil }[];
  readonly clues: Clue[];
  readonly suspects: Suspect[];
  readonly canExplore: boolean;
  readonly moves: number;
  readonly hints: number;
  readonly hint: Hint | null;
  readonly loss: Loss | null;
  readonly isPractice: boolean;
  /** Null until every Otyugh is dead. */
  readonly summary: Summary | null;
  /** Null until all is shown. */
  readonly revealed: { readonly otyughs: Position[]; readonly pits: Position[] } | null;
}

export interface Puzzle {
  options: Options;
  tuning: Tuning;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  memory: null;
}
