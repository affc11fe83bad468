import { DIRECTIONS, type Direction } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Floor, Lair, Room, Way } from './types.ts';

/** A direction, by its place in `DIRECTIONS`. */
export const SIDES = [0, 1, 2, 3] as const;

export const FAR = 999;

export function sideOf(door: Direction): number {
  return DIRECTIONS.indexOf(door);
}

/** Only for a side that is not `rock`. */
export function beyond({ cols }: Pick<Floor, 'cols'>, place: number, side: number): number {
  return place + (side === 0 ? -cols : side === 1 ? cols : side === 2 ? 1 : -1);
}

export function setWay(
  floor: Pick<Floor, 'cols' | 'rooms'>,
  place: number,
  side: number,
  way: Way,
): void {
  at(floor.rooms, place).ways[side] = way;
  at(floor.rooms, beyond(floor, place, side)).ways[side ^ 1] = way;
}

/** A seal stops foes, and not the one who made it. */
export function isWalkable(way: Way | undefined): boolean {
  return way === 'open' || way === 'sealed';
}

/** The least that it costs to reach each room from one. `costOf` gives `FAR` for a step that is barred. */
export function costsFrom(
  floor: Pick<Floor, 'cols' | 'rooms'>,
  from: number,
  costOf: (way: Way, into: Room) => number = (way) => (isWalkable(way) ? 1 : FAR),
): number[] {
  const { rooms } = floor;
  const costs = new Array<number>(rooms.length).fill(FAR);
  costs[from] = 0;
  const waiting = [from];
  for (const place of waiting) {
    const { ways } = rooms[place] as Room;
    for (let side = 0; side < ways.length; side++) {
      const way = ways[side] as Way;
      if (way === 'rock' || way === 'wall') continue;
      const next = beyond(floor, place, side);
      const cost = (costs[place] as number) + costOf(way, rooms[next] as Room);
      if (cost >= (costs[next] as number)) continue;
      costs[next] = cost;
      waiting.push(next);
    }
  }
  return costs;
}

/** The side by which a room is left to go down these costs. */
export function downhill(
  floor: Floor,
  place: number,
  costs: readonly number[],
  passes = isWalkable,
): number | undefined {
  const { ways } = at(floor.rooms, place);
  let best: number | undefined;
  let least = at(costs, place);
  for (const side of SIDES) {
    const cost = passes(ways[side]) ? at(costs, beyond(floor, place, side)) : FAR;
    if (cost < least) [best, least] = [side, cost];
  }
  return best;
}

export function roams(lair: Lair | null, { foes }: Table): 'hunts' | 'patrols' | undefined {
  return lair ? foes[at(lair.foes, 0)].roams : undefined;
}

export function threatOf(lair: Lair | null, { foes }: Table): number {
  return lair ? lair.foes.reduce((sum, id) => sum + foes[id].threat, 0) : 0;
}

/** So small that no number of steps outweighs a foe. */
const STEP = 1 / 32;

/** From each room, the threat on the easiest way to the stairs, its own and the stairhead's included. */
export function tollsToStairs(floor: Floor, table: Table, passes = isWalkable): number[] {
  const settled = ({ lair }: Room): number => (roams(lair, table) ? 0 : threatOf(lair, table));
  const guard = settled(at(floor.rooms, floor.stairs));
  return costsFrom(floor, floor.stairs, (way, into) =>
    passes(way) ? STEP + settled(into) : FAR,
  ).map((toll) => toll + guard);
}
