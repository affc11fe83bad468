import type { Choice } from '../../../core/text/frame.ts';
import { capitalised, listed } from '../../../kit/prose.ts';
import type { Offer, View } from '../rules/types.ts';
import { commandOf, tagOf } from './phrases.ts';

const LESSON_WORDS: Readonly<Record<string, string>> = {
  go: 'To walk',
  take: 'To pick it up',
  talk: 'To talk',
};

const LATER_VERBS = ['use', 'look', 'drop'];

export function choiceOf(offer: Offer): Choice {
  const command = commandOf(offer);
  return { command: command.toLowerCase(), label: capitalised(command) };
}

/** What the player has been asked to choose from. */
export function answerChoices({ answers = [] }: View): Choice[] {
  return answers
    .filter(({ isAsked }) => isAsked)
    .map(({ verb, text }) => ({ command: verb, label: `"${text}"` }));
}

/** Answers and ways out first, then what changes things, and looking and dropping last. */
export function choices(view: View): Choice[] {
  if (view.status !== 'playing') return [{ command: 'again', label: 'Play again' }];
  const ranks: Offer[][] = [[], [], [], []];
  const add = (offer: Offer): unknown =>
    ranks[offer.names.length > 1 ? 0 : 1 + LATER_VERBS.indexOf(offer.verb)]?.push(offer);
  for (const { open, direction } of view.exits) if (open) add({ verb: 'go', names: [direction] });
  view.offers.forEach(add);
  for (const { offers } of view.sights) offers.forEach(add);
  add({ verb: 'look', names: [] });
  const byCommand = new Map<string, Choice>();
  for (const offers of ranks) {
    for (const choice of offers.map(choiceOf)) byCommand.set(choice.command, choice);
  }
  return [...answerChoices(view), ...byCommand.values()];
}

export function lessonLine({ lesson }: View): string | undefined {
  return lesson ? `${LESSON_WORDS[lesson.verb]}, type: ${commandOf(lesson)}` : undefined;
}

export function backpackLine({ sights }: View): string {
  const backpack = sights.filter(({ held }) => held).map(tagOf);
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
