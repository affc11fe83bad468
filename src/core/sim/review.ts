// What is read from a run's play afterwards: feats, the content that was met, and moments worth study.

import type { Census } from './census.ts';
import type { AskedOptions, Result, Types } from './types.ts';

/** One step of a run. A real-time game has one only for a tick with events, and for its last. */
export interface Moment<T extends Types> {
  readonly options: T['options'];
  readonly tuning: T['tuning'];
  /** The outline at the moment before, and at this one. */
  readonly before: T['view'];
  readonly view: T['view'];
  readonly input: T['input'];
  readonly events: readonly T['event'][];
  /** Steps so far, with this one. */
  readonly turn: number;
  readonly result: Result;
  readonly isEnding: boolean;
}

export const RANKS = ['bronze', 'silver', 'gold'] as const;
export type Rank = (typeof RANKS)[number];

/** What a cabinet in the hall can be made to look like. */
export const LOOKS = ['moonlit', 'gilded'] as const;
export type Look = (typeof LOOKS)[number];

/**
 * At each moment, in this order: `anew` forgets the count and any spoiling, `spoiledBy` bars the
 * feat until then, `counts` adds up, and `when` earns it if the count has come to `needs`.
 */
export interface Feat<T extends Types = Types> {
  /** Permanent, and unique within its game. */
  readonly id: string;
  readonly name: string;
  /** One sentence that says all that it takes. */
  readonly text: string;
  readonly rank: Rank;
  /** The settings of a run in which to try it. */
  readonly tryIn: AskedOptions;
  /** A look for its game's cabinet. Anything else that it opens names it in a `Lock`. */
  readonly look?: Look;
  readonly needs?: number;
  anew?(moment: Moment<T>): boolean;
  spoiledBy?(moment: Moment<T>): boolean;
  /** A number to add, or names of which each counts once. */
  counts?(moment: Moment<T>): number | readonly string[];
  when(moment: Moment<T>): boolean;
}

/** A place on the replay viewer's bar. */
export type Mark =
  | { readonly kind: 'fight' | 'boss'; readonly label: string }
  /** Only a fatal blow, and those that did the most `harm`, are shown. */
  | { readonly kind: 'blow'; readonly label: string; readonly harm: number };

/** One kind of content in the collection. */
export interface Shelf {
  readonly kind: string;
  readonly heading: string;
}

export interface Review<T extends Types = Types> {
  /** The easiest first. */
  readonly feats: readonly Feat<T>[];
  /** Says what was met, and what ended the run. */
  readonly census?: Census<T>;
  /** The census must be able to meet all that is on them. */
  readonly shelves?: readonly Shelf[];
  marks(moment: Moment<T>): readonly Mark[];
}
