import * as v from 'valibot';
import { dayNumber } from '../core/records/daily.ts';
import type { Twist } from '../core/sim/contract.ts';
import { wordOption } from '../core/sim/options.ts';
import { type Twisted, twistsIn } from '../core/sim/twists.ts';
import type { Listing } from '../core/text/content.ts';

export { type Twisted, twistsIn };

/** Only so many of a mode's twists take turns, so that a new one changes no day's challenge. */
const IN_ROTA = 12;

/** In one spelling, so that the same twists always share a score table. */
export function twistsOption(asked: unknown, all: readonly Twist[]): Twisted {
  const ids = all.map(({ id }) => id);
  const words = String(asked ?? '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((word) => wordOption('twist', word, ids));
  const twists = ids.filter((id) => words.includes(id)).join();
  return twists ? { twists } : {};
}

/** For a `format`: twists that this table has, in their one spelling. */
export function storedTwists(
  all: readonly Twist[],
): v.ExactOptionalSchema<v.GenericSchema<string>, undefined> {
  const areKnown = (twists: string): boolean =>
    twists !== '' &&
    twistsIn({ twists }, all)
      .map(({ id }) => id)
      .join() === twists;
  return v.exactOptional(
    v.pipe(v.string(), v.check(areKnown, 'its twists are not ones that this mode has')),
  );
}

export function twistListings(all: readonly Twist[]): Listing[] {
  return all.map(({ id, name, text }) => ({ kind: 'twist', id, name, text }));
}

/** For the end of a label. */
export function twistsLabel(options: Twisted, all: readonly Twist[]): string {
  const names = twistsIn(options, all).map(({ name }) => name);
  return names.length > 0 ? `, ${names.join(' + ')}` : '';
}

/**
 * Twists meet as the sides of a league do: one stays put, and the rest go round it. So every pair has
 * one day in 66, and no twist comes back in under five days.
 */
export function twistsOfDay(day: string, all: readonly Twist[]): Twisted {
  const [circle, pairs] = [IN_ROTA - 1, IN_ROTA / 2];
  const round = Math.floor(dayNumber(day) / pairs) % circle;
  const apart = dayNumber(day) % pairs;
  const places = [(round + apart) % circle, apart ? (round + circle - apart) % circle : circle];
  return twistsOption(
    places.map((place) => all[place]?.id),
    all,
  );
}
