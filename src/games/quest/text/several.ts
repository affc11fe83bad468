import type { Move, View } from '../rules/types.ts';
import { numberIn } from '../rules/world/amounts.ts';
import { keyOf } from '../rules/world/names.ts';
import type { Outcome } from './outcome.ts';
import type { Noun } from './parser/lexicon.ts';
import type { Action } from './parser/sentence.ts';

/** A move for each of a kind that there is to take or to drop. */
export function movesForAll(verb: string, { id }: Noun, { sights }: View): Move[] {
  const sight = sights.find((each) => each.id === id && each.held === (verb === 'drop'));
  return Array.from({ length: sight?.count ?? 1 }, () => ({ verb, things: [id] }));
}

/** "Take the coins" takes them all, and "drop 2 coins" drops two. */
export function counted(outcome: Outcome, { words }: Action, view: View): Outcome {
  if (outcome.kind !== 'moves') return outcome;
  const [noun, verb = ''] = [outcome.nouns[0], outcome.moves[0]?.verb];
  const plural = view.sights.find(({ id, count }) => count && id === noun?.id)?.plural;
  if (
    !noun ||
    !plural ||
    !/^(take|drop)$/.test(verb) ||
    !keyOf(words.join(' ')).includes(keyOf(plural))
  )
    return outcome;
  return {
    ...outcome,
    moves: movesForAll(verb, noun, view).slice(0, words.map(numberIn).find(Boolean)),
  };
}
