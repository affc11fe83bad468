import type { Dice } from '../../../core/sim/dice.ts';
import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Event } from './events.ts';
import type { Scratch } from './scratch.ts';
import type { Monster, Room, State } from './state.ts';

/** All that a rule can touch during one tick. */
export interface World {
  readonly state: State;
  readonly tuning: Tuning;
  readonly dice: Dice;
  readonly scratch: Scratch;
  readonly events: Event[];
}

export function roomOf(state: State): Room {
  return at(state.floor.rooms, state.room);
}

export function about({ id, kind, x, y }: Monster): {
  monster: number;
  breed: Monster['kind'];
  x: number;
  y: number;
} {
  return { monster: id, breed: kind, x, y };
}

/** One that is still under the floor, or lying down, or has just died, cannot be hit. */
export function isStanding(monster: Monster): boolean {
  return monster.hp > 0 && monster.stance !== 'rising' && monster.stance !== 'down';
}

/** Drops in place whatever `keep` refuses, calling it once for each item in order. */
export function retain<Item>(items: Item[], keep: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (keep(item)) items[kept++] = item;
  items.length = kept;
}
