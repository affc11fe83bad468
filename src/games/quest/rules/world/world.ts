import { DIRECTIONS, type Direction } from '../../../../kit/directions.ts';
import type { Answers } from '../../content/verbs.ts';
import type { Path } from './fields.ts';

/** Places, things and events are known by their positions in the world's lists. This is no position. */
export const NONE = -1;

/** Where an item can be, other than in a place. */
export const HELD = -1;
export const UNSEEN = -2;
export const GONE = -3;

export const CLIMBS = ['up', 'down'] as const;
export type Climb = (typeof CLIMBS)[number];
export type Heading = Direction | Climb;
export const HEADINGS: readonly Heading[] = [...DIRECTIONS, ...CLIMBS];

export type Replies = ReadonlyMap<string, string>;

export interface Way {
  /** `NONE` at a wall or an edge. */
  readonly to: number;
  readonly blocked: string;
  readonly until: number;
  readonly unless: number;
  readonly without: number;
}

/** A place is lit once the event has happened, or while the item is held. */
export interface Darkness {
  readonly text: string;
  readonly until: number;
  readonly without: number;
}

/** How a place or a thing is once an event has happened. The last that applies counts. */
export interface Guise {
  readonly after: number;
  readonly text?: string;
  readonly picture?: string;
  readonly says?: readonly string[];
}

export interface Place {
  readonly id: string;
  /** Its word on the map. */
  readonly label: string;
  readonly name: string;
  readonly also: readonly string[];
  readonly row: number;
  readonly col: number;
  readonly guises: readonly Guise[];
  readonly danger: string | null;
  readonly dark: Darkness | null;
  readonly ways: Readonly<Record<Direction, Way> & Partial<Record<Climb, Way>>>;
  readonly replies: Replies;
  /** The people, things and scenery that belong here. */
  readonly fixtures: readonly number[];
  readonly path: Path;
}

export type Kind = 'item' | 'person' | 'thing' | 'scenery';

export interface Thing {
  readonly id: string;
  readonly kind: Kind;
  readonly name: string;
  readonly plural: string;
  readonly also: readonly string[];
  /** All of its kind, which are alike once they have been found. Events name the first. */
  readonly copies: readonly number[];
  /** The thing that it is found in. */
  readonly inside: number;
  /** A place, `HELD` for an item in the backpack from the start, or `UNSEEN` for one with no place. */
  readonly home: number;
  readonly guises: readonly Guise[];
  readonly replies: Replies;
  readonly shownBy: number[];
  readonly hiddenBy: number[];
  /** The events that happen on taking it. */
  readonly takenBy: number[];
  readonly points: number;
  readonly heals: number;
  readonly growsBack: boolean;
  readonly leadsTo: number;
  readonly path: Path;
}

export interface Phrase {
  readonly verb: string;
  /** The verb as the author wrote it, such as "tickle" for `hug`. */
  readonly worded?: string;
  readonly things: readonly number[];
}

/** An event of the story. Its lists of items name one three times for "3 coins". */
export interface Deed {
  readonly name: string;
  /** The first is the one that hints and walkthroughs use. */
  readonly phrases: readonly Phrase[];
  readonly text: string;
  readonly at: number;
  /** People and things that must be in sight. */
  readonly present: readonly number[];
  /** Items that must be held, those that it uses up among them. */
  readonly needs: readonly number[];
  readonly usesUp: readonly number[];
  /** The item whose taking it is. */
  readonly takes: number;
  readonly after: readonly number[];
  readonly unless: readonly number[];
  readonly gives: readonly number[];
  readonly shows: readonly number[];
  readonly hides: readonly number[];
  readonly movesTo: number;
  readonly hurts: number;
  readonly heals: number;
  readonly points: number;
  readonly wins: boolean;
  readonly loses: boolean;
  readonly ending: string | null;
  readonly repeats: boolean;
  /** For a switch, what is said on turning it off. */
  readonly off: string | null;
  /** What the player says, to the person who is present. */
  readonly answer: string | null;
  /** No author wrote it: it is the search of a thing that has items inside. */
  readonly isImplied: boolean;
  readonly early: string | null;
  readonly hint: string | null;
  readonly goal: string | null;
  readonly picture: string | null;
  readonly path: Path;
}

export interface World {
  readonly title: string;
  readonly about: string;
  readonly cover: string;
  readonly intro: string;
  readonly goal: string;
  readonly player: { readonly name: string; readonly look: string; readonly picture: string };
  readonly health: number;
  readonly start: number;
  readonly rows: number;
  readonly cols: number;
  /** The place on each square, row by row. */
  readonly squares: readonly number[];
  readonly places: readonly Place[];
  /** Items come first: one of each kind, and then the rest. */
  readonly things: readonly Thing[];
  readonly itemCount: number;
  readonly thingsById: ReadonlyMap<string, number>;
  readonly deeds: readonly Deed[];
  /** Every way to say a verb, the world's own among them. */
  readonly verbs: ReadonlyMap<string, string>;
  /** The verbs that the run's edition adds, where this world leaves them free. */
  readonly addedVerbs: ReadonlyMap<string, Answers>;
  readonly replies: Replies;
  readonly pictures: ReadonlyMap<string, string>;
}
