import { listed } from '../../../kit/prose.ts';
import type { Blow, Grade, Tuning } from '../content/tuning.ts';
import { autoWinChance } from '../rules/odds.ts';
import type { View } from '../rules/types.ts';
import { percent, SIGNAL_NAMES } from './phrases.ts';

/** The signals against which a blow has this grade, in words. Empty if there are none. */
export function signalsMet(blow: Blow, grade: Grade, { duel, pools }: Tuning): string {
  const signals = pools.signals.filter((signal) => duel.grades[signal][blow] === grade);
  return listed(signals.map((signal) => SIGNAL_NAMES[signal]));
}

/** It never rounds a risk away. */
function oddsInWords(chance: number): string {
  if (chance > 0.99 && chance < 1) return 'over 99%';
  return chance > 0 && chance < 0.01 ? 'under 1%' : percent(chance);
}

/** Why a player might choose this answer, in this fight or in any. It is short enough for its button. */
export function meritOf(
  answer: Blow | 'auto',
  tuning: Tuning,
  fight: View['fight'] = null,
): string {
  if (answer === 'auto') {
    const chance = autoWinChance(tuning, fight);
    return fight ? `wins ${oddsInWords(chance)}` : `wins ${Math.round(5 * chance)} in 5`;
  }
  const beaten = signalsMet(answer, 'best', tuning);
  return beaten && `beats ${beaten}`;
}
