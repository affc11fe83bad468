import type { Context } from '../../../core/sim/contract.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import { sample } from '../../../kit/chance.ts';
import { DIRECTIONS, type Direction } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { Cell, Tuning } from '../content/tuning.ts';
import { cellsOf, freshRooms, fullHp, neighbour, rowAndCol } from './dungeon.ts';
import type { Cue, Floor, Senses, State, Wizert } from './types.ts';

/** One of a design's eight turnings and mirrorings, with the rooms dealt afresh. */
function floorFrom(design: readonly string[], dice: Dice, tuning: Tuning): Floor {
  const grid = design.map((row) => row.split(' '));
  const [flipsRows, flipsCols, isTurned] = [dice.chance(0.5), dice.chance(0.5), dice.chance(0.5)];
  const letters = tuning.cells.map((_, place) => {
    const [down, across] = rowAndCol(place, tuning);
    const row = flipsRows ? tuning.side - 1 - down : down;
    const col = flipsCols ? tuning.side - 1 - across : across;
    return isTurned ? at(at(grid, col), row) : at(at(grid, row), col);
  });
  const { legend, boss } = tuning.hunt;
  const cells = sample(dice, tuning.cells).map(({ room }, place) => ({
    room,
    ...legend.find(({ letter }) => letter === letters[place])?.holds,
  }));
  return {
    cells,
    start: letters.indexOf('S'),
    exit: cells.findIndex(({ enemy }, place) => letters[place] === 'X' || enemy === boss.id),
  };
}

export function lettersOf({ cells, start, exit }: Floor, { side, hunt }: Tuning): string[] {
  const letters = cells.map(({ enemy, potion, rabid }, place) => {
    const found = hunt.legend.find(
      ({ holds }) => holds.enemy === enemy && holds.potion === potion && holds.rabid === rabid,
    );
    return found?.letter ?? (place === start ? 'S' : place === exit ? 'X' : '.');
  });
  return Array.from({ length: side }, (_, row) =>
    letters.slice(row * side, (row + 1) * side).join(''),
  );
}

/** The way across a floor that takes the least toll, for one who can see through walls. */
function cheapestWay({ cells, start, exit }: Floor, tuning: Tuning): number[] {
  const tollOf = (cell: Cell): number =>
    cell.enemy
      ? 1 + fullHp(cell, tuning) + 2 * tuning.enemies[cell.enemy].damage
      : cell.potion
        ? 0.5
        : 1;
  const ways = new Map([[start, { toll: 0, way: [start] }]]);
  const waiting = [start];
  for (const place of waiting) {
    const { toll, way } = ways.get(place) ?? { toll: 0, way: [] };
    for (const direction of DIRECTIONS) {
      const next = neighbour(place, direction, tuning);
      if (next === null) continue;
      const total = toll + tollOf(at(cells, next));
      if (total >= (ways.get(next)?.toll ?? Number.POSITIVE_INFINITY)) continue;
      ways.set(next, { toll: total, way: [...way, next] });
      waiting.push(next);
    }
  }
  return ways.get(exit)?.way ?? [];
}

/** A step for each room, a turn for each Fireball, and one for each big blow to be warded. */
function parOf(floor: Floor, tuning: Tuning): number {
  return cheapestWay(floor, tuning).reduce((turns, place) => {
    const casts = Math.ceil(fullHp(at(floor.cells, place), tuning) / tuning.fireball.damage);
    return turns + 1 + casts + Math.floor(casts / 2);
  }, 0);
}

export function startHunt({ dice, tuning }: Context<Wizert>): State {
  const floors = tuning.hunt.floors.map((designs) => floorFrom(dice.pick(designs), dice, tuning));
  const { cells, start, exit } = at(floors, 0);
  const par = floors.reduce((sum, floor) => sum + parOf(floor, tuning), 0);
  return {
    hp: tuning.hp,
    mp: tuning.mp,
    place: start,
    cameFrom: start,
    start,
    exit,
    rooms: freshRooms(cells, start, tuning),
    score: 0,
    ending: null,
    hunt: { floors, trails: [], boons: [], offers: [], beat: 0, turns: 0, par, defeated: 0 },
  };
}

export function sensesOf(state: State, tuning: Tuning): Senses {
  const cueAt = (place: number): Cue => {
    const { enemyHp, hasPotion, seen } = at(state.rooms, place);
    const { enemy, rabid } = at(cellsOf(state, tuning), place);
    if (enemy && enemyHp > 0) return rabid && seen ? 'rabid' : enemy;
    return hasPotion ? 'potion' : place === state.exit ? 'exit' : 'quiet';
  };
  const doors = DIRECTIONS.flatMap((direction) => {
    const next = neighbour(state.place, direction, tuning);
    return next === null ? [] : [[direction, cueAt(next)] as const];
  });
  const [row, col] = rowAndCol(state.place, tuning);
  const [exitRow, exitCol] = rowAndCol(state.exit, tuning);
  const lies: Record<Direction, boolean> = {
    north: exitRow < row,
    south: exitRow > row,
    east: exitCol > col,
    west: exitCol < col,
  };
  return {
    doors: Object.fromEntries(doors),
    draught: DIRECTIONS.filter((direction) => lies[direction]),
  };
}
