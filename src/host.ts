import { dailySeed } from './core/sim/seed.ts';
import type { Host } from './core/storage/store.ts';

/** No 0, 1, i, l or o, so that a seed can be read aloud or copied by hand. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

export function freshSeed(): string {
  return Array.from({ length: 8 }, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join(
    '',
  );
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function todaysSeed(): string {
  return dailySeed(today());
}

/** The clock and the chance that the front ends share, and that the rules never see. */
export const host: Host = {
  now: () => Date.now(),
  today,
  freshId: (): string => `${Date.now().toString(36)}-${freshSeed()}`,
};
