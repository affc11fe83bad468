import { mixText } from '../base/hash.ts';
import { isLongerThan, SEED_CHARACTERS } from '../base/limits.ts';
import { Misuse } from '../base/problems.ts';

/** There was no year 0, and its first days would have numbers below 0. */
const DAILY = /^daily-(?!0000)(\d{4}-\d\d-\d\d)(?:\.([a-z]+))?$/;

export function checkedSeed(seed: unknown): string {
  if (typeof seed !== 'string' && !Number.isSafeInteger(seed)) {
    throw new Misuse('The seed must be text or a whole number.');
  }
  if (isLongerThan(String(seed), SEED_CHARACTERS)) {
    throw new Misuse(`The seed is too long. Use at most ${SEED_CHARACTERS} characters.`);
  }
  return String(seed);
}

/** The seed of the run that follows this one. It is hashed so that it never outgrows the limit. */
export function nextSeed(seed: string): string {
  return [5, 6].map((salt) => (mixText(salt, seed) >>> 12).toString(36).padStart(4, '0')).join('');
}

/** The same for everyone on one UTC date, given as `2027-01-31`. A separate mode has its own. */
export function dailySeed(day: string, separateMode?: string): string {
  return separateMode ? `daily-${day}.${separateMode}` : `daily-${day}`;
}

/** The date of a daily's seed. */
export function dayOf(seed: string): string | undefined {
  return DAILY.exec(seed)?.[1];
}

/** The separate mode whose daily has this seed. */
export function modeOfDaily(seed: string): string | undefined {
  return DAILY.exec(seed)?.[2];
}

/** Whether this is the try at a daily that counts. */
export function isFirstTry(start: { readonly seed: string; readonly practice: boolean }): boolean {
  return !start.practice && dayOf(start.seed) !== undefined;
}
