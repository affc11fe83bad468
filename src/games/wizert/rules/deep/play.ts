import type { Dice } from '../../../../core/sim/dice.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Event } from './events.ts';
import type { Lesson, Room, State } from './types.ts';

/** A run while one input is played. */
export interface Play {
  readonly state: State;
  readonly table: Table;
  readonly dice: Dice;
  readonly events: Event[];
}

export function roomHere({ floor, place }: State): Room {
  return at(floor.rooms, place);
}

/** Each idea is explained once, when it first matters. Above tier 0 he knows them all. */
export function teach({ state, events }: Play, lesson: Lesson): void {
  if (state.tier > 0 || state.taught.includes(lesson)) return;
  state.taught.push(lesson);
  events.push({ kind: 'lesson', lesson });
}

export function makeKeen({ state, events }: Play): void {
  state.isKeen = true;
  events.push({ kind: 'crafted', craft: 'keen' });
}
