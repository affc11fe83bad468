import { dayOf } from '../sim/seed.ts';
import type { Score } from './scores.ts';

/** Days since a fixed day long ago. Years begin in March here, so that a leap day comes last. */
function dayNumber(day: string): number {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date;
}

/** Days in a row with a daily of any game played out. Today does not break it until it is over. */
export function streakOn(today: string, scores: readonly Score[]): number {
  const played = new Set(
    scores.flatMap(({ seed, givenUp }) => (givenUp ? [] : (dayOf(seed) ?? []))).map(dayNumber),
  );
  const last = dayNumber(today) - (played.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (played.has(last - streak)) streak++;
  return streak;
}
