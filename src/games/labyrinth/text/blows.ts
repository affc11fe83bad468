import { listed } from '../../../kit/prose.ts';
import type { Blow, Grade, Tuning } from '../content/tuning.ts';
import { autoWinChance } from '../rules/odds.ts';
import { SIGNAL_NAMES } from './phrases.ts';

/** The signals against which a blow has this grade, in words. Empty if there are none. */
export function signalsMet(blow: Blow, grade: Grade, { duel, pools }: Tuning): string {
  const signals = pools.signals.filter((signal) => duel.grades[signal][blow] === grade);
  return listed(signals.map((signal) => SIGNAL_NAMES[signal]));
}

/** Why a player might choose this answer, short enough for its button. */
export function meritOf(answer: Blow | 'auto', tuning: Tuning): string {
  if (answer === 'auto') return `wins ${Math.round(5 * autoWinChance(tuning))} in 5`;
  const beaten = signalsMet(answer, 'best', tuning);
  return beaten && `beats ${beaten}`;
}
