import type { Direction } from '../../../kit/directions.ts';
import type { Blow, Gem, Grade, Signal, Tuning } from '../content/tuning.ts';
import type { Maze, Position } from './maze.ts';

export const MODES = ['classic', 'fair'] as const;
export const ENDINGS = ['escaped', 'eaten', 'beaten'] as const;
export const STENCHES = ['none', 'faint', 'strong'] as const;
export const SHOT_RESULTS = ['missed', 'wounded', 'killed'] as const;

export type Ending = (typeof ENDINGS)[number];
export type Stench = (typeof STENCHES)[number];
/** A count for each gem in the run's pool, in the pool's order. */
export type Purse = Partial<Record<Gem, number>>;

export interface Options {
  readonly mode: (typeof MODES)[number];
  readonly rows: number;
  readonly cols: number;
  readonly interconnectivity: number;
  readonly wrapping: boolean;
  readonly treasure: number;
  readonly otyughs: number;
  /** Null leaves it to the number of caves. */
  readonly pits: number | null;
  readonly thieves: number;
  readonly shadows: number;
}

export interface Cell {
  /** The hits that its Otyugh can still take, or null where there never was one. */
  otyugh: number | null;
  pit: boolean;
  arrows: number;
  gems: Gem[];
  /** What the player last smelt here, and how many Otyughs had died by then. Null until visited. */
  smelt: { readonly stench: Stench; readonly kills: number } | null;
}

export interface Dungeon extends Maze {
  readonly start: number;
  readonly exit: number;
  readonly cells: Cell[];
}

export interface Fight {
  hp: number;
  shadowHp: number;
  signal: Signal;
  /** Shadows that met the player at the same time, and wait their turn. */
  waiting: number;
}

export interface Shot<Where = number> {
  readonly from: Where;
  readonly direction: Direction;
  readonly distance: number;
  readonly result: (typeof SHOT_RESULTS)[number];
}

export interface State extends Dungeon {
  readonly safeRoute: boolean;
  /** In Fair mode, the moves that the solver needs. Otherwise null. */
  readonly par: number | null;
  readonly thieves: number[];
  shadows: number[];
  place: number;
  arrows: number;
  gems: Purse;
  /** Every cell that the player has stood in, in order. */
  readonly route: number[];
  readonly shots: Shot[];
  fight: Fight | null;
  shadowsBeaten: number;
  hints: number;
  hopeless: boolean;
  ending: Ending | null;
  revealed: boolean;
  score: number;
}

export type Loot = 'all' | 'gems' | 'arrows';

export type Input =
  | { readonly kind: 'move'; readonly direction: Direction }
  | { readonly kind: 'pick'; readonly loot: Loot }
  | { readonly kind: 'shoot'; readonly direction: Direction; readonly distance: number }
  | { readonly kind: Blow | 'auto' }
  | { readonly kind: 'hint' }
  | { readonly kind: 'reveal' };

export type Refusal =
  | { readonly kind: 'over' | 'no-fight' | 'no-such-blow' | 'no-arrows' | 'not-lost' }
  | { readonly kind: 'in-fight'; readonly blows: Blow[] }
  | { readonly kind: 'wall'; readonly direction: Direction }
  | { readonly kind: 'nothing-here'; readonly loot: Loot }
  | { readonly kind: 'bad-distance'; readonly most: number };

/** What each thing adds to the score. Moves and hints take away, and so are negative. */
export type Points = Readonly<
  Record<'gems' | 'kills' | 'shadows' | 'escape' | 'moves' | 'hints', number>
>;

export interface Summary {
  readonly ending: Ending;
  readonly gemsWorth: number;
  readonly kills: number;
  readonly shadowsBeaten: number;
  readonly moves: number;
  readonly hints: number;
  readonly par: number | null;
  readonly points: Points;
  readonly score: number;
}

/** Why a hint advises what it does. */
export type Reason =
  | 'answer'
  | 'loot'
  | 'finish'
  | 'clear'
  | 'fetch'
  | 'suspect'
  | 'breezy'
  | 'gamble'
  | 'sniff'
  | 'fresh'
  | 'faint'
  | 'explained'
  | 'slain'
  | 'only'
  | 'pair';

export interface Advice {
  readonly input: Input;
  readonly reason: Reason;
  /** The visited cell to act from, and the way to face there. */
  readonly from: Position;
  readonly facing: Direction | null;
  readonly stepsAway: number;
  /** The cell that is faced, where the advice is about one. */
  readonly target?: Position;
  /** In Fair mode, the cells that it reasons from. The first is where the stench was read. */
  readonly clues?: Position[];
}

export type Event =
  /** `news` is a first visit, or a smell that has changed since the last. */
  | {
      kind: 'moved';
      direction: Direction;
      row: number;
      col: number;
      wrapped: boolean;
      news: boolean;
    }
  | { kind: 'picked'; arrows: number; gems: Purse }
  | { kind: 'fell'; arrows: number; gems: Purse }
  | { kind: 'robbed'; gems: Purse }
  | { kind: 'shot'; direction: Direction; distance: number }
  | {
      kind: 'missed' | 'otyugh-killed' | 'spared' | 'shadow-met' | 'shadow-beaten' | 'hopeless';
    }
  /** `hitsLeft` is left out where one more will kill. */
  | { kind: 'otyugh-wounded'; hitsLeft?: number }
  | { kind: 'eaten'; wounded: boolean }
  | { kind: 'exchanged'; blow: Blow; signal: Signal; grade: Grade; dealt: number; taken: number }
  | ({ kind: 'hinted' } & Advice)
  | ({ kind: 'ended' } & Summary)
  | { kind: 'revealed'; cells: SeenCell[]; route: Position[]; gemPool: Gem[] };

/** A cell as the player knows it. */
export interface SeenCell {
  readonly row: number;
  readonly col: number;
  readonly exits: Direction[];
  /** False only once the dungeon has been revealed. */
  readonly visited: boolean;
  /** As it was at the last visit. */
  readonly stench: Stench;
  /** An Otyugh has died since then, so the stench may have lifted. */
  readonly stale: boolean;
  readonly breeze: boolean;
  readonly pit: boolean;
  readonly otyugh: 'unhurt' | 'wounded' | 'dead' | null;
  readonly arrows: number;
  readonly gems: Gem[];
  readonly landmark: 'start' | 'exit' | null;
}

export interface View {
  readonly rows: number;
  readonly cols: number;
  readonly row: number;
  readonly col: number;
  readonly kind: 'cave' | 'tunnel';
  readonly exits: Direction[];
  readonly stench: Stench;
  readonly breeze: boolean;
  readonly arrows: number;
  readonly gems: Purse;
  readonly here: {
    readonly arrows: number;
    readonly gems: number;
    readonly gemKinds: Purse;
    readonly pit: boolean;
    readonly otyugh: SeenCell['otyugh'];
    readonly thief: boolean;
  };
  readonly fight: {
    readonly hp: number;
    readonly maxHp: number;
    readonly shadowHp: number;
    readonly shadowMaxHp: number;
    readonly signal: Signal;
  } | null;
  readonly cells: SeenCell[];
  readonly shots: Shot<Position>[];
  readonly farthestShot: number;
  readonly otyughHits: number;
  readonly woundedKillChance: number;
  /** In the order of their keys. */
  readonly blows: Blow[];
  readonly bestAnswers: { readonly signal: Signal; readonly blow: Blow }[];
  readonly moves: number;
  readonly kills: number;
  readonly safeRoute: boolean;
  readonly par: number | null;
  readonly hints: number;
  readonly points: Points;
  /** The points that one more of each would cost. */
  readonly prices: { readonly move: number; readonly hint: number };
  readonly hopeless: boolean;
  readonly summary: Summary | null;
  /** Null until the whole dungeon is shown. */
  readonly revealed: {
    readonly route: Position[];
    readonly thieves: Position[];
    readonly shadows: Position[];
  } | null;
}

export interface Labyrinth {
  options: Options;
  tuning: Tuning;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  /** The words of a command that has been asked to be finished. */
  memory: { unfinished: string[] };
}
