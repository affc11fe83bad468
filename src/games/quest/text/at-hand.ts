// What is in sight or in hand, as the nouns that a line may name.

import type { Offer, View } from '../rules/types.ts';
import type { Memory } from './memory.ts';
import type { Noun } from './parser/lexicon.ts';

export function nounsWhere(
  view: View,
  memory: Memory,
  isWanted: (sight: View['sights'][number]) => boolean,
): Noun[] {
  const ids = new Set(view.sights.filter(isWanted).map(({ id }) => id));
  return [...ids].flatMap((id) => memory.lexicon.nounsById.get(id) ?? []);
}

/** The offers of a verb that name all of some nouns. */
export function offersOf(verb: string, nouns: readonly Noun[], view: View): Offer[] {
  return [...view.offers, ...view.sights.flatMap(({ offers }) => offers)].filter(
    (offer) => offer.verb === verb && nouns.every(({ name }) => offer.names.includes(name)),
  );
}

export function isHeld(noun: Noun | undefined, view: View): boolean {
  return view.sights.some(({ id, held }) => held && id === noun?.id);
}

/** What a verb is most likely to be done to. */
export function likely(verb: string, view: View, memory: Memory): Noun[] {
  return nounsWhere(view, memory, ({ kind, held, offers }) =>
    ['use', 'give', 'throw', 'put'].includes(verb)
      ? held
      : kind !== 'scenery' && offers.some((offer) => offer.verb === verb),
  );
}
