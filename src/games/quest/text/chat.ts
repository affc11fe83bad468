import { say } from '../../../core/text/words.ts';
import { isDirection } from '../../../kit/directions.ts';
import { capitalised, listed } from '../../../kit/prose.ts';
import type { View } from '../rules/types.ts';
import { help } from './help.ts';
import type { Memory } from './memory.ts';
import { backpackLine, summaryLine } from './menu.ts';
import { answering, aside, doing, type Outcome, refusing, walking } from './outcome.ts';
import { isOutdoors, placeOf, wayOutdoors } from './outdoors.ts';
import type { Sentence } from './parser/sentence.ts';
import { mapLines, recap } from './tell.ts';

const SMALL_TALK = {
  thanks: 'You are welcome. You are doing well!',
  sorry: 'That is OK!',
  yes: 'Yes! Now, what will you do?',
  no: 'OK. What will you do next?',
  save: 'The game saves by itself after each turn.',
  rude: 'Games can be hard! Let us use kind words. Type "hint" and I will help you.',
  upset: 'Oh dear. You are doing well, you know. Type "hint" if you would like some help.',
  denied: 'OK, we will not. What will you do next?',
  remark: 'I hear you! What will you do next?',
  leaving: 'See you soon! The game saves by itself.',
  please: 'What good manners! What would you like to do?',
  counting: 'Good counting! What will you do next?',
} as const;

/** These are understood as themselves, and all other small talk as "chat". */
const NAMED_TALK = ['thanks', 'sorry', 'yes', 'no', 'save'];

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
      return aside(greeting(view, memory));
    case 'recap':
      return { kind: 'answer', understood: 'say that again', lines: memory.told ?? recap(view) };
    case 'afresh':
      return { kind: view.status === 'playing' ? 'restart' : 'again' };
    case 'again':
      if (view.status !== 'playing') return { kind: 'again' };
      if (memory.last) return { kind: 'moves', ...memory.last, nouns: [] };
      return answering(topic, 'You have not done a thing yet. Try "look".');
    case 'undo':
    case 'restart':
    case 'quit':
      return { kind: topic };
    default: {
      const answer = answering(NAMED_TALK.includes(topic) ? topic : 'chat', SMALL_TALK[topic]);
      return topic === 'save' ? answer : aside(answer);
    }
  }
}

export function bearing(
  { bearing: typed, onlyLooks }: Sentence & { form: 'bearing' },
  view: View,
  memory: Memory,
): Outcome {
  const asked = typed === 'outside' ? 'out' : typed;
  if (asked === 'out' && !onlyLooks) {
    // To go out is to leave one room, but to go outside is to leave them all.
    const outdoors = wayOutdoors(view, memory, typed === 'out' ? 1 : Number.POSITIVE_INFINITY);
    if (outdoors) return outdoors;
    if (typed === 'outside' && isOutdoors(placeOf(view, memory)))
      return answering('go outside', `You are outside now. ${exitsLine(view)}`);
  }
  const open = view.exits.filter((exit) => exit.open);
  const told = open.filter(({ direction }) => view.description.includes(direction));
  const [only, another] = told.length > 0 ? told : open;
  const plainWay = another || only?.danger ? undefined : only?.direction;
  const isFirstStep = asked === 'out' && view.known.length === 1 && !onlyLooks;
  const stairs = view.exits.filter(({ direction }) => !isDirection(direction));
  const named = asked === 'stairs' && stairs.length === 1 ? stairs[0]?.direction : asked;
  const way =
    (asked === 'onward' ? (memory.heading ?? plainWay) : isFirstStep ? plainWay : named) ?? asked;
  const exit = view.exits.find(({ direction }) => direction === way);
  if (exit && onlyLooks) {
    const there = exit.open ? (exit.name ?? 'a place that you have not seen yet') : 'blocked';
    return answering(`look ${way}`, `${capitalised(way)} is ${there}.`);
  }
  if (exit) return walking(way);
  if (onlyLooks) return doing('look');
  if (way === 'back' || (way === 'out' && view.known.length > 1)) return doing('back');
  if (way === 'up' || way === 'down')
    return refusing(way, `There is no way ${way} from here. ${exitsLine(view)}`);
  const lead = way === 'slant' ? 'Go one way at a time.' : 'Which way?';
  return answering(way === 'out' ? 'go out' : 'go', `${lead} ${exitsLine(view)}`);
}
