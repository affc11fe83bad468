// A hint's words and its marks on the map are made together, so that neither can leave a cell out.

import type { Frame } from '../../../core/text/frame.ts';
import { type Span, say } from '../../../core/text/words.ts';
import { counted } from '../../../kit/prose.ts';
import { advise } from '../rules/advice.ts';
import { commandOf } from '../rules/format.ts';
import type { Position } from '../rules/maze.ts';
import type { Advice, Event, View } from '../rules/types.ts';
import { named } from './phrases.ts';

export const MARK_NAMES = {
  safe: 'Safe',
  otyugh: 'Otyugh',
  unsure: 'Not sure',
  clue: 'Clue',
  goal: 'Go back here',
} as const;

export type MarkKind = keyof typeof MARK_NAMES;

export interface Mark {
  readonly kind: MarkKind;
  readonly place: Position;
}

/** Gives the name of a cell, and marks it. */
type Naming = (kind: MarkKind, place: Position) => string;

function reasonOf({ reason, from, target, stepsAway, clues = [] }: Advice, name: Naming): string {
  const [smelt = from, felt] = clues;
  const clue = (): string => name('clue', smelt);
  const steps = target ? stepsAway + 1 : stepsAway;
  const away = stepsAway > 0 ? ` (${counted(steps, 'step')} away)` : '';
  const cell = (kind: MarkKind): string => name(kind, target ?? from) + away;
  const noPit = (): string =>
    `No breeze${felt ? ` at ${name('clue', felt)}` : ''}, so no pit either.`;
  switch (reason) {
    case 'fresh':
      return `No stench at ${clue()}, within two steps, so ${cell('safe')} holds no Otyugh. ${noPit()}`;
    case 'faint':
      return `The stench at ${clue()} is only faint, so ${cell('safe')}, next to it, holds no Otyugh. ${noPit()}`;
    case 'explained':
      return `The faint stench at ${clue()} is one Otyugh, known to be elsewhere, so ${cell('safe')} holds none. ${noPit()}`;
    case 'slain':
      return `Your arrow killed the Otyugh at or beyond ${cell('safe')}, so that cell is safe: no Otyugh lives in a pit.`;
    case 'only':
      return `The faint stench at ${clue()} is one Otyugh two steps off, and only ${cell('otyugh')} is left for it.`;
    case 'pair':
      return `The strong stench at ${clue()} has nothing next to it, so two Otyughs are two steps off. Only two cells are left, and ${cell('otyugh')} is one.`;
    case 'sniff':
      return `An Otyugh has died since you smelt ${cell('goal')}, so smell it again.`;
    case 'answer':
      return 'That signal has one best answer.';
    case 'loot':
      return 'There is something here worth taking.';
    case 'finish':
      return `You wounded an Otyugh at or beyond ${cell('otyugh')}. Finish it, if it still lives.`;
    case 'clear':
      return `The clues rule out both a pit and an Otyugh at ${cell('safe')}.`;
    case 'fetch':
      return `You left arrows at ${cell('goal')}.`;
    case 'suspect':
      return `No way on is sure. The stench may come from ${cell('unsure')}, and an arrow would find out.`;
    case 'breezy':
      return `No way on is sure. There is no Otyugh at ${cell('unsure')}, but there may be a pit.`;
    case 'gamble':
      return `The clues show no safe way on, so ${target ? cell('unsure') : 'this'} is a gamble.`;
  }
}

export function hintInWords(advice: Advice): Span {
  const reason = reasonOf(advice, (_, place) => named(place));
  return say(`Hint: ${reason} Try: ${commandOf(advice.input)}.`, 'magic');
}

function marksOf(advice: Advice): Mark[] {
  const marks: Mark[] = [];
  reasonOf(advice, (kind, place) => String(marks.push({ kind, place })));
  return marks;
}

/** The marks of the hint that a reply gives. One that is only said again has no event. */
export function marksIn({ ok, understood, events, view }: Frame<View, Event>): Mark[] {
  const hint = events.find((event) => event.kind === 'hinted');
  if (hint) return marksOf(hint);
  return ok && understood === 'hint' ? marksOf(advise(view)) : [];
}

/** For a legend. */
export function kindsOf(marks: readonly Mark[]): MarkKind[] {
  return [...new Set(marks.map(({ kind }) => kind))];
}
