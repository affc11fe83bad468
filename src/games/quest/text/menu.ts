import type { Choice } from '../../../core/text/frame.ts';
import { capitalised, listed } from '../../../kit/prose.ts';
import type { Offer, View } from '../rules/types.ts';
import { commandOf, lineOf } from './phrases.ts';

const LESSON_WORDS: Readonly<Record<string, string>> = {
  go: 'To walk',
  take: 'To pick it up',
  talk: 'To talk',
};

export function choiceOf(offer: Offer): Choice {
  return { command: lineOf(offer), label: capitalised(commandOf(offer)) };
}

/** Ways out first, then what changes things, and looking and dropping last. */
export function choices(view: View): Choice[] {
  if (view.status !== 'playing') return [{ command: 'again', label: 'Play again' }];
  const rank = ({ verb }: Offer): number => ['use', 'look', 'drop'].indexOf(verb);
  const offers = [
    ...view.exits
      .filter(({ open }) => open)
      .map(({ direction }) => ({ verb: 'go', names: [direction] })),
    ...view.offers,
    ...view.sights.flatMap((sight) => sight.offers),
    { verb: 'look', names: [] },
  ].sort((a, b) => (a.names.length > 1 ? -1 : rank(a)) - (b.names.length > 1 ? -1 : rank(b)));
  return [...new Map(offers.map(choiceOf).map((choice) => [choice.command, choice])).values()];
}

export function lessonLine({ lesson }: View): string | undefined {
  return lesson ? `${LESSON_WORDS[lesson.verb]}, type: ${commandOf(lesson)}` : undefined;
}

export function backpackLine({ backpack }: View): string {
  return `Backpack: ${backpack.length > 0 ? listed(backpack) : 'empty'}.`;
}

export function summaryLine({ score, bestScore, known, placeCount }: View): string {
  const points = bestScore > 0 ? `You have ${score} of ${bestScore} points. ` : '';
  return `${points}You have seen ${known.length} of ${placeCount} places.`;
}

export function endingLine({ status }: View): string {
  return status === 'won'
    ? 'Type "again" to play again, or "quit".'
    : 'Type "undo" to go back, or "again" to start again.';
}

export function menu(view: View): string[] {
  const status = `Health: ${view.health} of ${view.maxHealth}. ${backpackLine(view)}`;
  if (view.status !== 'playing') return [status, summaryLine(view), endingLine(view)];
  return [status, lessonLine(view) ?? `Goal: ${view.goal}`];
}
