// Fills in what a command leaves out, or asks for it.

import type { View } from '../rules/types.ts';
import { asking, spoken, which } from './asking.ts';
import { isHeld, likely, nounsWhere, offersOf } from './at-hand.ts';
import { chat } from './chat.ts';
import type { Memory } from './memory.ts';
import { answering, doing, type Outcome } from './outcome.ts';
import type { Noun } from './parser/lexicon.ts';

export function withoutNoun(verb: string, view: View, memory: Memory): Outcome {
  const options = likely(verb, view, memory);
  if (verb === 'talk' || verb === 'enter') {
    // After "knock on the door", "go in" means the doorway that has taken the door's place.
    const known = options.filter(({ names }) => names.includes(memory.it?.id ?? ''));
    const [only, another] = verb === 'enter' && known.length > 0 ? known : options;
    if (only && !another) return doing(verb, [only]);
    if (only && verb === 'enter') return which({ verb, nouns: [null] }, options);
  }
  if (verb === 'talk' && options.length === 0)
    return answering(verb, 'There is no one here to talk to.');
  const known = memory.lexicon.answersTo(verb);
  const needsNoun = known && verb !== 'look' && !known.alone;
  if (!needsNoun || view.offers.some((offer) => offer.verb === verb)) return doing(verb);
  const targets =
    verb === 'hit' ? nounsWhere(view, memory, ({ kind }) => kind === 'person') : options;
  if (targets.length === 1 && /^(hit|open|ride)$/.test(verb)) return doing(verb, targets);
  if (verb === 'free') return chat({ form: 'topic', topic: 'hint' }, view, memory);
  const text = verb === 'talk' ? 'Who do you want to talk to?' : `What do you want to ${verb}?`;
  return asking(text, { verb, nouns: [null] }, options);
}

/** What is in hand is thrown at the other, but the other is hit with what is in hand. */
function inOrder(verb: string, nouns: readonly Noun[], view: View): Noun[] {
  const rank = (noun: Noun): number =>
    verb === 'take'
      ? Number(noun.kind === 'person')
      : Number(isHeld(noun, view) !== /^(use|throw|put|pour|tie)$/.test(verb));
  return nouns.toSorted((a, b) => rank(a) - rank(b));
}

/** Puts nouns in their standard order, and fills in what is plain from the scene. */
export function completed(
  verb: string,
  nouns: readonly Noun[],
  view: View,
  memory: Memory,
): Outcome {
  const distinct = [...new Set(nouns)].slice(0, 2);
  const [first] = distinct;
  if (!first) return withoutNoun(verb, view, memory);
  if (verb === 'put' && distinct.length === 1 && offersOf(verb, distinct, view).length === 0)
    return doing('drop', distinct);
  if (verb === 'talk')
    return doing(verb, [distinct.find(({ kind }) => kind === 'person') ?? first]);
  if (verb === 'look' || verb === 'drop' || verb === 'travel') return doing(verb, [first]);
  if (verb === 'take' && first.kind === 'item') return doing(verb, [first]);
  if (verb !== 'give') return doing(verb, inOrder(verb, distinct, view));
  const people = nounsWhere(view, memory, ({ kind }) => kind === 'person');
  if (distinct.length === 1 && first.kind === 'person') {
    if (offersOf(verb, distinct, view).some(({ names }) => names.length === 1))
      return doing(verb, distinct);
    const question = { verb, nouns: [null, first] };
    return asking(
      `What do you want to give to ${spoken(first)}?`,
      question,
      likely(verb, view, memory),
    );
  }
  const both = distinct.length === 1 && people.length === 1 ? [first, ...people] : distinct;
  return doing(
    verb,
    both.toSorted((a, b) => Number(b.kind === 'item') - Number(a.kind === 'item')),
  );
}
