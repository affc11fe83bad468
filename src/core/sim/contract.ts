import type { GenericSchema } from 'valibot';
import type { Drawing, Words } from '../text/words.ts';
import type { Dice } from './dice.ts';
import type { Review } from './review.ts';
import type { AskedOptions, Result, Types } from './types.ts';

export type { AskedOptions, Result };

export interface Context<T extends Types> {
  readonly dice: Dice;
  readonly tuning: T['tuning'];
  readonly scratch: T['scratch'];
}

/** A stretch of an endless game, such as a raid, that is scored and replayed by itself. */
export interface Episode<T extends Types> {
  /** They start a run at the moment before the episode's first input. */
  readonly options: T['options'];
  readonly steps: number;
  readonly stepsSince: number;
  /** Whole numbers that tell it from any other episode. Its id is made from them. */
  readonly mark: readonly number[];
  /** The state that it ended in, for when its inputs have been lost. */
  ending(): T['state'];
}

/** One mode's tables of numbers and content, by edition. New runs take the highest. */
export type Editions<Tuning> = Readonly<Record<number, Tuning>>;

interface Rules<T extends Types> {
  /** By the `mode` of a run's options. */
  readonly editions: Readonly<Record<string, Editions<T['tuning']>>>;
  /** Fits an edition's table to one run, for a game whose options bring their own content. */
  tailor?(table: T['tuning'], options: T['options']): T['tuning'];
  scratch(): T['scratch'];
  start(options: T['options'], context: Context<T>): T['state'];
  /** Why this input is not allowed now. A refusal changes nothing and is not recorded. */
  refuse(state: T['state'], input: T['input'], tuning: T['tuning']): T['refusal'] | null;
  /** Advances the state in place by one turn, or one sixtieth of a second. */
  step(state: T['state'], input: T['input'], context: Context<T>): T['event'][];
  /** All that the player may know, built up from permitted fields and sharing none with the state. */
  view(state: T['state'], tuning: T['tuning']): T['view'];
  /** The view with its dear parts left empty, which is enough to read a line and list the choices. */
  outline?(state: T['state'], tuning: T['tuning']): T['view'];
  result(state: T['state']): Result;
  /** For a game whose status is always `playing`: whether this run has nothing left to play. */
  isOver?(state: T['state']): boolean;
  /** For an endless game: whether this input begins an episode, which takes the newest edition. */
  beginsEpisode?(state: T['state'], input: T['input']): boolean;
  /** The latest episode, once it has ended. */
  lastEpisode?(state: T['state']): Episode<T> | null;
  /** What a seed generated, secrets and all, for `catacade spoil` alone. */
  spoil(state: T['state'], tuning: T['tuning']): object;
}

/** How a game is stored. Whatever a release has written this way must stay readable. */
export interface Format<T extends Types> {
  /** `table` is the edition's own, before it is tailored. */
  options(table: T['tuning']): GenericSchema<unknown, T['options']>;
  /** Accepts only states that the rules can go on from. */
  state(tuning: T['tuning']): GenericSchema<unknown, T['state']>;
  /** Entry n turns version n + 1 of the state into the next. Only ever append. */
  readonly migrations?: readonly ((state: unknown) => unknown)[];
  /** An input as a short text without `*`. */
  writeInput(input: T['input']): string;
  readInput(text: string): T['input'] | undefined;
  /** A few whole numbers that would differ if a replay drifted. */
  facts(state: T['state']): readonly number[];
  readonly stepsPerCheck: number;
  /** For a game with undo: whether an input came on the same line as the one before it. */
  isChained?(input: T['input']): boolean;
  /** For a real-time game: whether the player did nothing. Such inputs alone are not worth a save. */
  isIdle?(input: T['input']): boolean;
}

/** A mode that is a Game of its own, under the same id. */
interface SeparateMode {
  /** The settings that only it takes. */
  readonly settings: readonly string[];
  load(): Promise<Game>;
}

export type SeparateModes = Readonly<Record<string, SeparateMode>>;

/** The best ending of an earlier run, with the options of its score table. */
interface PastEnding extends Result {
  readonly options: AskedOptions;
}

/** One value of one setting, which is shut to a player until a run of theirs has earned it. */
export interface Lock {
  readonly setting: string;
  readonly value: string | number;
  /** It can begin a sentence. */
  readonly name: string;
  /** A sentence that says what opens it. */
  readonly how: string;
  /** A run keeps only its best ending, so a better one must open whatever a worse one did. */
  isOpenedBy(ending: PastEnding): boolean;
  /** The id of a feat that opens it too. */
  readonly feat?: string;
}

/** A change to the rules that a daily or a custom run is played under. Any may go with any other. */
export interface Twist {
  /** Permanent, and one word in lower case. */
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** A setting with a few values, such as the character or the tier. The first is its default. */
export interface Choice {
  readonly setting: string;
  readonly label: string;
  readonly values: readonly { readonly value: string | number; readonly name: string }[];
}

/** What a custom run is made from, and so what a daily is told by. */
export interface Custom {
  readonly choices: readonly Choice[];
  readonly twists: readonly Twist[];
}

/** They name their mode, so that a page can ask what is open without fetching the Game. */
export interface Locks {
  readonly game: string;
  readonly mode: string;
  readonly all: readonly Lock[];
}

export interface Game<T extends Types = Types> {
  readonly id: string;
  /** By their names. `gameFor` fetches the one that some options ask for. */
  readonly separateModes?: SeparateModes;
  /** For a separate mode: what must be earned before it is chosen. The rules know nothing of it. */
  readonly locks?: Locks;
  /** For a separate mode: the options of its own daily on a date, given as `2027-01-31`. */
  daily?(day: string): AskedOptions;
  /** For a separate mode. Its options then take `twists`, as ids with commas between. */
  readonly custom?: Custom;
  /** Fetched when a run ends or is studied. A published story has none. */
  loadReview?(): Promise<Review<T>>;
  /** Fetches whatever is only named, such as a world. It comes before `options`. */
  prepare?(
    asked: AskedOptions,
    readFile?: (path: string) => string | undefined,
  ): Promise<AskedOptions>;
  /** Fills in the defaults, or throws a `Misuse` that names the wrong option and its range. */
  options(asked: AskedOptions): T['options'];
  /** False for a run that is resumed only when it is asked for by name. */
  resumesUnasked?(options: T['options']): boolean;
  /** What history calls this kind of run. It is only for show. */
  labelOf(options: T['options']): string;
  /** The options that set one score table of a mode apart from another, if not all of them do. */
  tableOptions?(options: T['options']): object;
  /** Editions that change no score, each with the earlier one whose tables it shares. */
  readonly scoredAs?: Readonly<Record<number, number>>;
  /** A person's time at it is kept beside the run, where the rules never see it. */
  readonly isTimed?: true;
  /** False for a sandbox, which is neither stored nor scored. */
  isKept?(options: T['options']): boolean;
  /** What a challenge link asks for, where that is not simply the options. */
  challenge?(options: T['options']): Promise<AskedOptions>;
  readonly rules: Rules<T>;
  readonly format: Format<T>;
  readonly words: Words<T>;
  /** Absent for a game that the terminal plays only through the protocol. */
  readonly drawing?: Drawing<T>;
}

export async function optionsFor<T extends Types>(
  game: Game<T>,
  asked: AskedOptions,
  readFile?: (path: string) => string | undefined,
): Promise<T['options']> {
  return game.options((await game.prepare?.(asked, readFile)) ?? asked);
}
