import type { Types } from '../sim/types.ts';

/** One thing that a mode can hold. */
export interface Listing {
  /** A singular noun, such as `weapon`. */
  readonly kind: string;
  /** Permanent, and unique within its kind. */
  readonly id: string;
  readonly name: string;
  /** Derived from the fields that the rules read. */
  readonly text: string;
}

export interface Content<T extends Types = Types> {
  list(tuning: T['tuning'], options: T['options']): Listing[];
}
