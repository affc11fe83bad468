import type { Status } from '../../../core/text/frame.ts';
import type { AddedVerbs, Answers } from '../content/verbs.ts';
import type { Facts } from './facts.ts';
import type { Heading, Kind, World } from './world/world.ts';

/** What a world file holds, as plain data. A save carries it, so editing the file breaks no game. */
export interface Options {
  readonly world: object;
}

export interface Tuning {
  /** Null in an edition's own table, until a run's options fill it in. */
  readonly world: World | null;
  /** What a player may type beyond the verbs of the world format. */
  readonly addedVerbs: AddedVerbs;
  /** Without it, a hint is the first step of any way to win, however far off. */
  readonly hintsServeGoal?: true;
  /** Without it, the map has the first six letters of each place's key. */
  readonly mapsWholeNames?: true;
}

export const LESSONS = ['go', 'take', 'talk'] as const;
export type Lesson = (typeof LESSONS)[number];

export interface State extends Facts {
  status: Status;
  score: number;
  cameFrom: number;
  visited: number[];
  /** Items that have been held, and so have scored. */
  found: number[];
  /** For each speech of each person, the lines heard since it last ran out. */
  heard: Record<string, number[]>;
  /** What the last hint was about, so that asking again gives more. */
  hinted: string;
  learned: Lesson[];
  /** The person who is waiting for an answer. */
  talksTo?: number;
  /** Switches that have been on, and so have scored. */
  flipped?: number[];
}

/** `things` holds ids: a direction for `go`, a place for `travel`, and otherwise things. */
export interface Move {
  readonly verb: string;
  readonly worded?: string;
  readonly things: readonly string[];
}

export interface Input extends Move {
  /** It came on the same line as the input before it. */
  readonly chained: boolean;
}

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind;
}

/** A move with its names, to be put into words. */
export interface Offer {
  readonly verb: string;
  readonly worded?: string;
  readonly names: readonly string[];
}

/** Present only for more than one of a kind. */
export interface Tally {
  readonly count?: number;
  readonly plural?: string;
}

export interface Answer {
  readonly verb: string;
  readonly text: string;
  /** Its hearer has been spoken to. */
  readonly isAsked: boolean;
}

export interface Ending {
  readonly name: string;
  readonly number: number;
  readonly count: number;
}

export interface Sight extends Named, Tally {
  readonly picture: string;
  readonly held: boolean;
  readonly offers: readonly Offer[];
}

export interface Exit {
  readonly direction: Heading;
  readonly open: boolean;
  /** The name of the place there, if it has been visited or is signposted as dangerous. */
  readonly name: string | null;
  readonly danger: boolean;
}

export interface Scene {
  readonly place: string;
  readonly description: string;
  readonly picture: string;
  readonly isDark?: true;
  /** All that is here or in the backpack. */
  readonly sights: readonly Sight[];
  readonly exits: readonly Exit[];
  readonly map: readonly string[];
  readonly row: number;
  readonly col: number;
}

export interface View extends Scene {
  readonly title: string;
  readonly about: string;
  readonly intro: string;
  readonly player: World['player'];
  readonly health: number;
  readonly maxHealth: number;
  /** From 1, row by row. */
  readonly square: number;
  readonly backpack: readonly string[];
  readonly items: readonly string[];
  readonly people: readonly string[];
  readonly goal: string;
  /** What can be done here that names no thing. */
  readonly offers: readonly Offer[];
  /** The next command to teach. */
  readonly lesson: Offer | null;
  /** The places visited, and what is to be seen in each. */
  readonly known: readonly { readonly id: string; readonly name: string; readonly has: string[] }[];
  readonly score: number;
  readonly bestScore: number;
  readonly placeCount: number;
  readonly status: Status;
  /** The picture of the ending, once the game is won. */
  readonly finale: string | null;
  readonly answers?: readonly Answer[];
  readonly ending?: Ending;
}

export type Refusal =
  | { readonly kind: 'over' | 'no-such' | 'no-way-back' | 'not-hurt' | 'no-dropping' | 'too-dark' }
  | { readonly kind: 'blocked'; readonly text: string }
  | { readonly kind: 'absent' | 'not-held' | 'held-already'; readonly thing: Named }
  | { readonly kind: 'fixed' | 'stuck-fast'; readonly thing: Named }
  | { readonly kind: 'unvisited' | 'no-route' | 'here-already'; readonly place: string }
  | { readonly kind: 'danger-ahead'; readonly place: string; readonly step: Offer };

export type Event =
  | { readonly kind: 'arrived' | 'surveyed'; readonly scene: Scene }
  | { readonly kind: 'stopped'; readonly place: string; readonly step: Offer }
  | { readonly kind: 'hurt'; readonly text: string | null; readonly hearts: number }
  | { readonly kind: 'healed'; readonly hearts: number }
  /** The tally is of all that are now held. */
  | ({ readonly kind: 'took' | 'gained'; readonly thing: Named; readonly points: number } & Tally)
  | { readonly kind: 'dropped' | 'ate' | 'appeared'; readonly thing: Named }
  | { readonly kind: 'looked' | 'said'; readonly thing: Named; readonly text: string | null }
  | {
      readonly kind: 'happened';
      readonly name: string;
      readonly text: string;
      readonly picture: string | null;
      readonly points: number;
    }
  /** The tally is of several of a kind that the player has too few of. */
  | ({ readonly kind: 'too-early'; readonly text: string | null } & Tally)
  | { readonly kind: 'asked'; readonly answers: readonly string[] }
  | { readonly kind: 'done-already' }
  /** `isTold` is for a loss that an event brought about, with hearts to spare. */
  | { readonly kind: 'won' | 'lost'; readonly ending?: Ending; readonly isTold?: boolean }
  | {
      readonly kind: 'tried';
      readonly verb: string;
      readonly thing: Named | null;
      readonly text: string | null;
      /** Only for a verb that the edition adds. */
      readonly answers?: Answers;
    }
  | { readonly kind: 'hinted'; readonly hint: Hint };

export type Hint =
  | { readonly about: 'stuck' | 'unknown' }
  | {
      readonly about: 'take' | 'eat' | 'deed' | 'cross';
      /** The author's own nudge. */
      readonly text: string | null;
      readonly thing: Named | null;
      /** Where to go for it, or null if it is here. */
      readonly place: string | null;
      readonly next: Offer;
      /** The player has asked twice, and is to be told the command. */
      readonly exact: boolean;
    };

export interface Quest {
  options: Options;
  tuning: Tuning;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  memory: unknown;
}

export function worldIn({ world }: Tuning): World {
  if (!world) throw new TypeError('A run of Quest has no world.');
  return world;
}
