// Questions that feats ask of a moment.

import type { Feat, Moment } from '../../../core/sim/review.ts';
import { eventsOf, has } from '../../../kit/moments.ts';
import type { Event } from '../rules/events.ts';
import { isGentle, partySize } from '../rules/settings.ts';
import type { Traphouse } from '../rules/types.ts';

export type Now = Moment<Traphouse>;
export type Test = (now: Now) => boolean;

export function on(...kinds: readonly Event['kind'][]): Test {
  return (now) => has(now, ...kinds);
}

export function reaches(floor: number): Test {
  return ({ view }) => view.level >= floor;
}

export const ALWAYS: Test = () => true;

/** What another monster has called scores nothing, and counts for nothing: it could be farmed. */
export function kills(now: Now): (Event & { kind: 'killed' })[] {
  return eventsOf(now, 'killed').filter(({ score }) => score > 0);
}

export function bossKills(now: Now): (Event & { kind: 'killed' })[] {
  return kills(now).filter(({ breed }) => now.tuning.breeds[breed].phases);
}

export const beatsBoss: Test = (now) => bossKills(now).length > 0;

/** A party may hold bots, and Easy and Assist let a floor be tried again. `how` says so. */
export function unaided(feats: readonly Feat<Traphouse>[], how: string): Feat<Traphouse>[] {
  return feats.map((feat) => ({
    ...feat,
    text: `${how}, ${feat.text}`,
    when: (now) => partySize(now.options) === 1 && !isGentle(now.options) && feat.when(now),
  }));
}
