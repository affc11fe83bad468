import { say } from '../../../core/text/words.ts';
import { capitalised, listed } from '../../../kit/prose.ts';
import type { View } from '../rules/types.ts';
import { help } from './help.ts';
import type { Memory } from './memory.ts';
import { backpackLine, summaryLine } from './menu.ts';
import { answering, doing, type Outcome } from './outcome.ts';
import type { Sentence } from './parser/grammar.ts';
import { mapLines } from './tell.ts';

const SMALL_TALK = {
  thanks: 'You are welcome. You are doing well!',
  sorry: 'That is OK!',
  yes: 'Yes! Now, what will you do?',
  no: 'OK. What will you do next?',
  save: 'The game saves by itself after each turn.',
  rude: 'Games can be hard! Let us use kind words. Type "hint" and I will help you.',
  upset: 'Oh dear. You are doing well, you know. Type "hint" if you would like some help.',
  denied: 'OK, we will not. What will you do next?',
} as const;

function exitsLine({ exits }: View): string {
  const open = exits.filter((exit) => exit.open).map(({ direction }) => direction);
  return open.length > 0 ? `You can go ${listed(open, 'or')}.` : 'You cannot walk out of here yet.';
}

function greeting(view: View, { lexicon }: Memory): Outcome {
  const person = lexicon.nounsById.get(view.sights.find(({ kind }) => kind === 'person')?.id ?? '');
  if (person && view.status === 'playing') return doing('talk', [person]);
  return answering('hello', 'Hello! It is good to see you. Type "help" to see what you can do.');
}

/** Questions and remarks that are put to the game, and not to the story. */
export function chat({ topic }: Sentence & { form: 'topic' }, view: View, memory: Memory): Outcome {
  switch (topic) {
    case 'help':
      return { kind: 'answer', understood: topic, lines: help() };
    case 'map':
      return {
        kind: 'answer',
        understood: topic,
        lines: [say(`You are in ${view.place}.`), ...mapLines(view)],
      };
    case 'hint':
      return doing('hint');
    case 'survey':
      return doing('look');
    case 'backpack':
      return answering('inventory', backpackLine(view));
    case 'self':
      return answering('who am i', `You are ${view.player.name}. ${view.player.look}`);
    case 'exits':
      return answering(topic, exitsLine(view));
    case 'health':
      return answering(
        topic,
        `You have ${view.health} of ${view.maxHealth} hearts. ${summaryLine(view)}`,
      );
    case 'goal':
      return answering(topic, `Goal: ${view.goal}`);
    case 'about':
      return answering(
        topic,
        `This is ${view.title}. ${view.about}`.trim(),
        'Type "help" to learn how to play.',
      );
    case 'hello':
      return greeting(view, memory);
    case 'again':
      if (view.status !== 'playing') return { kind: 'again' };
      if (memory.last) return { kind: 'moves', ...memory.last, nouns: [] };
      return answering(topic, 'You have not done a thing yet. Try "look".');
    case 'undo':
    case 'restart':
    case 'quit':
      return { kind: topic };
    default:
      return answering(
        ['rude', 'denied', 'upset'].includes(topic) ? 'chat' : topic,
        SMALL_TALK[topic],
      );
  }
}

export function bearing(
  { bearing: way, onlyLooks }: Sentence & { form: 'bearing' },
  view: View,
): Outcome {
  const exit = view.exits.find(({ direction }) => direction === way);
  if (exit && onlyLooks) {
    const there = exit.open ? (exit.name ?? 'a place that you have not seen yet') : 'blocked';
    return answering(`look ${way}`, `${capitalised(way)} is ${there}.`);
  }
  if (exit)
    return { kind: 'moves', understood: way, moves: [{ verb: 'go', things: [way] }], nouns: [] };
  if (onlyLooks) return doing('look');
  if (way === 'back' || (way === 'out' && view.known.length > 1)) return doing('back');
  const lead = way === 'out' ? 'Which way?' : 'Go one way at a time.';
  return answering(way === 'out' ? 'go out' : 'go', `${lead} ${exitsLine(view)}`);
}
