// Talk with answers to choose from.

import { at } from '../../../../kit/lookup.ts';
import { deedsHere, isDue, isPending } from '../facts.ts';
import type { Answer, Event, State } from '../types.ts';
import type { World } from '../world/world.ts';

/** All that could be said here. One is put forward only once its hearer has been spoken to. */
export function answersHere(world: World, state: State): Answer[] {
  return deedsHere(world, state).flatMap((index) => {
    const deed = at(world.deeds, index);
    if (deed.answer === null || !isPending(world, state, index) || !isDue(world, state, deed))
      return [];
    const isAsked = deed.present[0] === state.talksTo;
    return { verb: at(deed.phrases, 0).verb, text: deed.answer, isAsked };
  });
}

/**
 * The answers that a person waits for, now that they have been spoken to. After an answer that
 * settles the matter, `passed` are those that were not chosen, and only a new one keeps the talk going.
 */
export function converse(
  world: World,
  state: State,
  person: number | undefined,
  passed: readonly Answer[],
): Event[] {
  if (person === undefined) return [];
  const answers = answersHere(world, { ...state, talksTo: person }).filter(
    ({ isAsked }) => isAsked,
  );
  if (answers.every(({ verb }) => passed.some((each) => each.verb === verb))) {
    if (state.talksTo !== undefined) delete state.talksTo;
    return [];
  }
  state.talksTo = person;
  return [{ kind: 'asked', answers: answers.map(({ text }) => text) }];
}
