// What a feat asks of a moment. Things are named by their ids, and events by their names.

import type { Moment } from '../../../core/sim/review.ts';
import { isWin } from '../../../kit/moments.ts';
import { type Quest, worldIn } from '../rules/types.ts';
import type { Deed } from '../rules/world/world.ts';

export type Now = Moment<Quest>;

export function winsEveryPoint(now: Now): boolean {
  return isWin(now) && now.view.score >= now.view.bestScore;
}

/** The event of the story that has just happened, if any. */
export function deedOf({ events, tuning }: Now): Deed | undefined {
  const told = events.find((event) => event.kind === 'happened');
  return told && worldIn(tuning).deeds.find(({ name }) => name === told.name);
}

/** Those of some events that have just happened. */
export function happened({ events }: Now, ...names: readonly string[]): string[] {
  return events.flatMap((event) =>
    event.kind === 'happened' && names.includes(event.name) ? event.name : [],
  );
}

export function does(name: string): (now: Now) => boolean {
  return (now) => happened(now, name).length > 0;
}

export function switchesOff(now: Now, name: string): boolean {
  const off = does(name)(now) && deedOf(now)?.off;
  return now.events.some((event) => event.kind === 'happened' && event.text === off);
}

/** Those of some items that have just come into the backpack. */
export function got({ events }: Now, ...ids: readonly string[]): string[] {
  return events.flatMap((event) =>
    (event.kind === 'took' || event.kind === 'gained') && ids.includes(event.thing.id)
      ? event.thing.id
      : [],
  );
}

/** The points that an item has just scored. It scores once, however often it is picked up. */
export function scoredBy({ events }: Now, id: string): number {
  const finds = events.flatMap((event) => ('thing' in event && 'points' in event ? event : []));
  return finds.reduce((sum, { thing, points }) => sum + (thing.id === id ? points : 0), 0);
}

export function holds({ view }: Now, id: string): boolean {
  return view.sights.some((sight) => sight.held && sight.id === id);
}

/** Whether the player has just tried a verb on a thing, for no more than an answer. */
export function tries({ events, input }: Now, verb: string, id: string): boolean {
  const isTried = events.some((event) => event.kind === 'tried' && event.verb === verb);
  return isTried && input.things.includes(id);
}

/** The people whom the player has just done this to. */
export function peopleMetBy({ before, input, events }: Now, verb: string): string[] {
  if (input.verb !== verb || events.some(({ kind }) => kind === 'too-early')) return [];
  return before.sights.flatMap(({ id, kind }) =>
    kind === 'person' && input.things.includes(id) ? id : [],
  );
}
