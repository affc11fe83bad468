// Several of a kind, as the player is told of them.

import { at } from '../../../../kit/lookup.ts';
import { copiesAt, timesIn } from '../facts.ts';
import type { Event, State, Tally } from '../types.ts';
import { type Deed, GONE, HELD, type World } from '../world/world.ts';

/** "3 coins". Nothing is added for one alone. */
export function tallyOf(world: World, item: number, count: number): Tally {
  return count > 1 ? { count, plural: at(world.things, item).plural } : {};
}

export function heldTally(world: World, state: State, item: number): Tally {
  return tallyOf(world, item, copiesAt(world, state, item, HELD).length);
}

/** An event may give one that was spent. It scores all the same, while any is still to be given. */
export function scorerOf(world: World, state: State, item: number): number {
  const isToCome = (copy: number): boolean =>
    state.where[copy] === GONE && !state.found.includes(copy);
  return state.found.includes(item) ? (at(world.things, item).copies.find(isToCome) ?? item) : item;
}

/** Three coins that come at once are one piece of news. */
export function merged(events: readonly Event[]): Event[] {
  const kept: Event[] = [];
  for (const event of events) {
    const last = kept.at(-1);
    const isAlike =
      last?.kind === event.kind &&
      'thing' in last &&
      'thing' in event &&
      last.thing?.id === event.thing?.id;
    if (isAlike) kept.pop();
    kept.push(
      isAlike && 'points' in last && 'points' in event
        ? { ...event, points: last.points + event.points }
        : event,
    );
  }
  return kept;
}

/** What an event needs several of, and the player has too few of. */
export function shortfallOf(world: World, state: State, { needs }: Deed): Tally {
  const item = needs.find(
    (each) => timesIn(needs, each) > Math.max(1, copiesAt(world, state, each, HELD).length),
  );
  return item === undefined ? {} : tallyOf(world, item, timesIn(needs, item));
}
