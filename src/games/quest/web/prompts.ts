// What the book shows of a reply, and what it offers next.

import type { Choice } from '../../../core/text/frame.ts';
import type { Span } from '../../../core/text/words.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { Exchange } from '../../../ui/use-session.ts';
import type { Quest, Sight } from '../rules/types.ts';
import { answerChoices, choiceOf, lessonLine, summaryLine } from '../text/menu.ts';
import { secretsIn } from '../text/secrets.ts';
import { isLook } from './controls.tsx';

/** A player who has seen this many places has found a way to play. */
const PRESSING_TAUGHT_BY = 8;
const PLAIN_VERBS = ['take', 'talk', 'look'];

export function prose({ reply }: Exchange<Quest>): Span[] {
  return reply.lines.filter(({ tone }) => tone !== 'chart' && tone !== 'caption');
}

export function choicesFor(
  { reply }: Exchange<Quest>,
  chosen: Sight | undefined,
  exchanges: readonly Exchange<Quest>[],
): Choice[] {
  const { view, suggestions, events } = reply.frame;
  if (view.status === 'lost')
    return [
      { command: 'undo', label: 'Undo' },
      { command: 'again', label: 'Start again' },
    ];
  if (view.status === 'won')
    return [
      { command: 'again', label: 'Play again' },
      // Another ending may be only a step back.
      ...((view.ending?.count ?? 1) > 1 ? [{ command: 'undo', label: 'Undo' }] : []),
    ];
  if (chosen)
    return [...new Map(chosen.offers.map(choiceOf).map((each) => [each.command, each])).values()];
  if (events.some(({ kind }) => kind === 'asked')) return answerChoices(view);
  const isNudge = events.some(
    (event) => event.kind === 'hinted' && 'exact' in event.hint && !event.hint.exact,
  );
  const offered = isNudge
    ? []
    : suggestions.map((command) => ({ command, label: capitalised(command) }));
  if (offered.length > 0) return offered;
  // What solves a puzzle is left for the player to find, or to see by pressing a picture.
  const plain = view.sights
    .filter(({ held }) => !held)
    .sort((a, b) => Number(a.kind === 'scenery') - Number(b.kind === 'scenery'))
    .flatMap(({ offers }) => offers.find(({ verb }) => PLAIN_VERBS.includes(verb)) ?? []);
  // Unless the place has said to do it.
  const urged = view.sights
    .flatMap(({ offers, held }) => (held ? [] : offers))
    .filter(
      ({ verb, worded = verb, names }) =>
        names.length === 1 &&
        !PLAIN_VERBS.includes(verb) &&
        view.description.includes(`. ${capitalised(worded)} `),
    );
  const told = exchanges.flatMap(prose).map(({ text }) => text);
  const secrets = secretsIn(view, told.join(' '));
  const all = [...view.offers, ...urged, ...plain]
    .map(choiceOf)
    .filter(({ command }) => !secrets.has(command))
    .filter(({ command }) => command !== (view.lesson && choiceOf(view.lesson).command));
  // A phone shows only the first few, so things to do come before things to look at.
  all.sort((a, b) => Number(isLook(a.command)) - Number(isLook(b.command)));
  return [...answerChoices(view), ...(view.lesson ? [choiceOf(view.lesson)] : []), ...all];
}

/** A hint or a question is followed by nothing, so that there is one thing to do at a time. */
export function closingOf(exchange: Exchange<Quest>, hasChosen: boolean): string | undefined {
  const { view, events, understood } = exchange.reply.frame;
  if (view.status !== 'playing') return summaryLine(view);
  const isAsking = understood && events.length === 0 && prose(exchange).at(-1)?.text.endsWith('?');
  if (isAsking || events.some(({ kind }) => kind === 'hinted' || kind === 'asked'))
    return undefined;
  const hasPictures = view.sights.some(({ kind, held }) => kind !== 'scenery' && !held);
  const teachesPressing = hasPictures && !hasChosen && view.known.length <= PRESSING_TAUGHT_BY;
  return (
    lessonLine(view) ?? (teachesPressing ? 'Press a picture to see what you can do.' : undefined)
  );
}
