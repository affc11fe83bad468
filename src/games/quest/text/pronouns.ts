import type { View } from '../rules/types.ts';
import { isHeld, nounsWhere } from './at-hand.ts';
import type { Memory } from './memory.ts';
import type { Noun } from './parser/lexicon.ts';
import type { Action } from './parser/sentence.ts';
import { IMPERSONAL, PRONOUNS } from './parser/words.ts';

/** The last thing named, if it is still at hand. A child who has walked on means what is in front of them. */
function antecedent(pronoun: string, verb: string, view: View, memory: Memory): Noun | undefined {
  if (!IMPERSONAL.has(pronoun)) {
    const other = /^(her|lady|girl)$/.test(pronoun) ? 'him' : 'her';
    const people = nounsWhere(view, memory, ({ kind }) => kind === 'person');
    const fitting = people.length > 1 ? people.filter((each) => each.pronoun !== other) : people;
    return fitting.length > 1 ? fitting.find((each) => each === memory.person) : fitting[0];
  }
  const { it } = memory;
  const last = view.sights.some(({ id }) => id === it?.id) ? it : undefined;
  if (last && memory.last?.moves[0]?.things.includes(last.id)) return last;
  const invited = nounsWhere(
    view,
    memory,
    ({ kind, offers }) =>
      (verb !== 'give' || kind === 'item') &&
      kind !== 'scenery' &&
      offers.some((offer) => offer.verb === verb),
  );
  const here = nounsWhere(view, memory, ({ kind, held }) => !held && kind !== 'scenery');
  const isForHeld = /^(use|give|throw|put|drop|eat|drink)$/.test(verb);
  const items = here.filter(({ kind }) => kind === 'item');
  const sole = (nouns: readonly Noun[]): Noun | undefined => (nouns[1] ? undefined : nouns[0]);
  return (
    sole(invited) ??
    (isForHeld
      ? (last ?? sole(items) ?? (verb === 'drink' ? undefined : sole(here)))
      : (sole(here) ?? (isHeld(last, view) && verb === 'break' ? undefined : last)))
  );
}

/** What the pronouns stand for. In "look under his hat" there is no need to know. */
export function pointedAt({ verb, words, mentions }: Action, view: View, memory: Memory): Noun[] {
  const isNear = (word = ''): boolean =>
    mentions.some(({ text, near }) => near.length > 0 && text.startsWith(word || ' '));
  return words.flatMap((word, index) => {
    const owns = word === 'his' || (word === 'her' && verb !== 'give' && verb !== 'free');
    const isIdle =
      (owns &&
        mentions.some(
          ({ text, near, far }) =>
            text === words[index + 1] && [...near, ...far].some(({ kind }) => kind === 'item'),
        )) ||
      (owns && isNear(words[index + 1])) ||
      isNear(word) ||
      (word.startsWith('th') && mentions.length > 0);
    return (PRONOUNS.has(word) && !isIdle && antecedent(word, verb, view, memory)) || [];
  });
}
