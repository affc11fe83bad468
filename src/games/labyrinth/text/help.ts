import { type Span, say } from '../../../core/text/words.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { Signal } from '../content/tuning.ts';
import type { View } from '../rules/types.ts';
import { spelt } from './phrases.ts';

/** Each follows the name of a blow. */
const CUES: Readonly<Record<Signal, string>> = {
  gather: 'as it gathers darkness',
  guard: 'its guard',
  drift: 'as it drifts back',
  lunge: 'its lunge',
};

export const STENCH_RULE =
  'A strong stench is an Otyugh 1 step away, or several within 2. A faint stench is just one, 2 steps away.';
export const BREEZE_RULE = 'A breeze is a pit 1 step away.';
export const ARROW_RULE =
  'An arrow bends through tunnels and crosses caves in a straight line. Its distance counts caves, not tunnels, and must be exact.';

export function killRule(otyughHits: number): string {
  return `${spelt(otyughHits, 'arrow')} ${otyughHits === 1 ? 'kills' : 'kill'} one.`;
}

export function rulesInBrief({ otyughHits, bestAnswers }: View): string[] {
  const answers = bestAnswers.map(({ signal, blow }) => `${blow} ${CUES[signal]}`);
  const advice = answers.map((answer, index) =>
    index > 0 && index === answers.length - 1 ? `and ${answer}` : answer,
  );
  return [
    `Find the exit. An Otyugh guards it, and eats whoever walks in. ${killRule(otyughHits)}`,
    STENCH_RULE,
    `${BREEZE_RULE} A pit takes all your gems and arrows, and a thief all your gems.`,
    ARROW_RULE,
    `A Shadow signals each move. ${capitalised(advice.join(', '))}.`,
  ];
}

export function scoreRule({ prices }: View): string {
  const hints = prices.hint > 0 ? `, and a hint ${prices.hint}` : '';
  return `Gems, kills and the exit score points. A move costs ${prices.move}${hints}.`;
}

export function help(view: View): Span[] {
  const commands = [
    'move D (m D): D is north, south, east or west, or n, s, e or w.',
    'pick (p), pick gems, pick arrows: take what lies here.',
    `shoot D N (s D N): N is 1 to ${view.farthestShot} caves.`,
    'go ROW COL: walk back to a cell that you know.',
    'map, hint, reset (this dungeon afresh), restart (a new one), quit (q).',
  ];
  return [
    ...rulesInBrief(view).map((rule) => say(rule)),
    say(scoreRule(view)),
    ...commands.map((text) => say(text, 'key')),
  ];
}
