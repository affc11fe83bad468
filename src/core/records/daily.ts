import { Misuse, quote } from '../base/problems.ts';
import type { AskedOptions, Game } from '../sim/contract.ts';
import { modeOf } from '../sim/editions.ts';
import { gameFor } from '../sim/modes.ts';
import { dailySeed, dayOf } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import type { Score } from './scores.ts';

export const DAY_MS = 86_400_000;

/** Days since a fixed day long ago. Years begin in March here, so that a leap day comes last. */
export function dayNumber(day: string): number {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + date;
}

/** A date as it was typed. One that is still to come is refused, or it could be learned beforehand. */
export function checkedDay(typed: string, today: string): string {
  const day = typed.trim();
  const [, year = 0, month = 0, date = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(day)?.map(Number) ?? [];
  const length = dayNumber(`${year}-${month + 1}-1`) - dayNumber(`${year}-${month}-1`);
  if (year > 0 && month >= 1 && month <= 12 && date >= 1 && date <= length && day <= today)
    return day;
  throw new Misuse(
    `The day cannot be ${quote(typed)}. Give a date such as ${today}, and no later.`,
  );
}

/** Tries and scores go by the seed, so one of its own keeps a separate mode's daily apart. */
function seedOn<T extends Types>(game: Game<T>, day: string): string {
  return dailySeed(day, game.daily && modeOf(game, {}));
}

/** The seed of a day's challenge in the mode asked for, and what was asked with the day's own options. */
export async function dailyAsked<T extends Types>(
  given: Game<T>,
  asked: AskedOptions,
  day: string,
): Promise<{ readonly seed: string; readonly asked: AskedOptions }> {
  const game = await gameFor(given, asked);
  return { seed: seedOn(game, day), asked: { ...game.daily?.(day), ...asked } };
}

/** Whether this is some day's own challenge. `daily` is what the manifest says of it. */
export function isDaily<T extends Types>(
  game: Game<T>,
  { seed, options }: { readonly seed: string; readonly options: T['options'] },
  daily: false | AskedOptions = {},
): boolean {
  const day = dayOf(seed);
  const asked = day !== undefined && seed === seedOn(game, day) && (game.daily?.(day) ?? daily);
  return asked !== false && JSON.stringify(options) === JSON.stringify(game.options(asked));
}

/**
 * Days in a row with a daily of any game played out. Today does not break it until it is over, and
 * nor does yesterday while a first try at it is under way. `underWay` holds the seeds of such tries.
 */
export function streakOn(
  today: string,
  scores: readonly Score[],
  underWay: readonly string[] = [],
): number {
  const daysOf = (seeds: readonly string[]): Set<number> =>
    new Set(seeds.flatMap((seed) => dayOf(seed) ?? []).map(dayNumber));
  const played = daysOf(scores.flatMap(({ seed, givenUp }) => (givenUp ? [] : seed)));
  const now = dayNumber(today);
  const isOpen = (day: number): boolean =>
    day === now || (day === now - 1 && daysOf(underWay).has(day));
  let streak = 0;
  for (let day = now; played.has(day) || isOpen(day); day--) streak += Number(played.has(day));
  return streak;
}
