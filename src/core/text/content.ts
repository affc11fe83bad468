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

/** Gives a way to find the place of content in a list by its id or name, or −1. */
export function finderIn(
  listings: readonly Listing[],
): (kinds: readonly string[], key: string) => number {
  const places = new Map<string, number[]>();
  listings.forEach(({ id, name }, place) => {
    for (const key of [id, name]) places.set(key, [...(places.get(key) ?? []), place]);
  });
  return (kinds, key) =>
    places.get(key)?.find((place) => kinds.includes(listings[place]?.kind ?? '')) ?? -1;
}
