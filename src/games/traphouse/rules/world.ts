import type { Dice } from '../../../core/sim/dice.ts';
import { at } from '../../../kit/lookup.ts';
import type { Moment } from '../content/effects.ts';
import type { Source } from '../content/ids.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Deed, Event } from './events.ts';
import type { Room } from './floor-types.ts';
import type { Point } from './geometry.ts';
import { heading, length } from './geometry.ts';
import type { Scratch } from './scratch.ts';
import type { Monster, Player, State } from './state.ts';

/** Where effects begin, and whose they are. */
export interface Cause extends Point {
  readonly way: Point;
  readonly hunter: Player;
  readonly by: Source;
  readonly isTrap: boolean;
  readonly target?: Monster;
}

export interface Blow {
  readonly damage: number;
  readonly by: Source;
  readonly manner: 'shot' | 'swing' | 'trap' | 'other';
  readonly hunter: Player;
  readonly way: Point;
  readonly knockback: number;
}

/** Something that has happened, which perks and the house may answer. */
export interface Happening extends Cause {
  readonly when: Moment;
}

/** All that a rule can touch during one tick. */
export interface World {
  readonly state: State;
  readonly tuning: Tuning;
  readonly dice: Dice;
  readonly scratch: Scratch;
  readonly events: Event[];
  /** Answered later in the tick, so that nothing answers in the midst of another rule. */
  readonly due: Happening[];
}

export function report({ events }: World, { seat }: Player, deed: Deed): void {
  events.push(Object.assign(deed, { hunter: seat }));
}

export function causeAt(hunter: Player, by: Source): Cause {
  return { x: hunter.x, y: hunter.y, way: heading(hunter.aim), hunter, by, isTrap: false };
}

export function notice({ due }: World, when: Moment, hunter: Player): void {
  due.push({ ...causeAt(hunter, 'perk'), when });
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
  const { hp, stance } = monster;
  return hp > 0 && stance !== 'rising' && stance !== 'down' && stance !== 'burrowing';
}

/** Drops in place whatever `keep` refuses, calling it once for each item in order. */
export function retain<Item>(items: Item[], keep: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (keep(item)) items[kept++] = item;
  items.length = kept;
}

export function facingOf({ reachX, reachY }: Monster): Point {
  const reach = length(reachX, reachY);
  return reach === 0 ? { x: 1, y: 0 } : { x: reachX / reach, y: reachY / reach };
}

/** What a monster's health is multiplied by on this floor. */
export function toughness({ level }: State, { floors: { toughening } }: Tuning): number {
  return 1 + toughening.hp * Math.max(0, level - toughening.afterFloor);
}

export function setTile({ tiles, ...room }: Room, col: number, row: number, tile: string): void {
  const line = at(tiles, row - room.row);
  tiles[row - room.row] = line.slice(0, col - room.col) + tile + line.slice(col - room.col + 1);
}

export function tileIn(room: Room, col: number, row: number): string | undefined {
  return room.tiles[row - room.row]?.[col - room.col];
}
