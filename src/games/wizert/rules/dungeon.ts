import type { Context } from '../../../core/sim/contract.ts';
import { DIRECTIONS, type Direction, STEPS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { Contents } from '../content/hunt.ts';
import type { Cell, EnemyId, Tuning } from '../content/tuning.ts';
import type { State, Wizert } from './types.ts';

export function rowAndCol(place: number, { side }: Tuning): [row: number, col: number] {
  return [Math.floor(place / side), place % side];
}

export function stepsBetween(from: number, to: number, tuning: Tuning): number {
  const [fromRow, fromCol] = rowAndCol(from, tuning);
  const [toRow, toCol] = rowAndCol(to, tuning);
  return Math.abs(fromRow - toRow) + Math.abs(fromCol - toCol);
}

/** The next room that way, or null at the outer wall. */
export function neighbour(place: number, direction: Direction, { side }: Tuning): number | null {
  const step = STEPS[direction];
  const row = Math.floor(place / side) + step.row;
  const col = (place % side) + step.col;
  return row >= 0 && row < side && col >= 0 && col < side ? row * side + col : null;
}

export function cellsOf({ hunt }: State, tuning: Tuning): readonly Cell[] {
  return hunt ? at(hunt.floors, hunt.trails.length).cells : tuning.cells;
}

export function fullHp({ enemy, rabid }: Contents, tuning: Tuning): number {
  return enemy ? tuning.enemies[enemy].hp + (rabid ? tuning.hunt.rabidExtraHp : 0) : 0;
}

/** The enemies of a mode, without its boss. */
export function commonEnemies({ pools, hunt }: Tuning): EnemyId[] {
  return pools.enemies.filter((id) => id !== hunt.boss.id);
}

export function freshRooms(cells: readonly Cell[], start: number, tuning: Tuning): State['rooms'] {
  return cells.map((cell, place) => ({
    enemyHp: fullHp(cell, tuning),
    hasPotion: cell.potion !== undefined,
    seen: place === start,
  }));
}

export function enemyHere(state: State, tuning: Tuning): EnemyId | null {
  if (at(state.rooms, state.place).enemyHp === 0) return null;
  return at(cellsOf(state, tuning), state.place).enemy ?? null;
}

export function isEmpty(place: number, { cells }: Pick<Tuning, 'cells'>): boolean {
  const cell = at(cells, place);
  return !cell.enemy && !cell.potion;
}

/** Only the start and the exit are random. */
export function startClassic({ dice, tuning }: Context<Wizert>): State {
  const empty = tuning.cells.map((_, place) => place).filter((place) => isEmpty(place, tuning));
  const first = dice.pick(empty);
  const far = empty.filter(
    (place) => stepsBetween(first, place, tuning) >= tuning.leastStepsToExit,
  );
  return {
    hp: tuning.hp,
    mp: tuning.mp,
    place: first,
    cameFrom: first,
    start: first,
    exit: dice.pick(far),
    rooms: freshRooms(tuning.cells, first, tuning),
    score: 0,
    ending: null,
    hunt: null,
  };
}

/** Too weak for a Fireball, with no way to the exit or to more magic that avoids a fight. */
export function isStranded(state: State, tuning: Tuning): boolean {
  if (state.mp >= tuning.fireball.cost || state.hunt?.offers.length) return false;
  const reached = new Set([enemyHere(state, tuning) ? state.cameFrom : state.place]);
  for (const place of reached) {
    const { potion } = at(cellsOf(state, tuning), place);
    const holdsMagic =
      potion && at(state.rooms, place).hasPotion && tuning.potions[potion].restores === 'mp';
    if (place === state.exit || holdsMagic) return false;
    for (const direction of DIRECTIONS) {
      const next = neighbour(place, direction, tuning);
      if (next !== null && at(state.rooms, next).enemyHp === 0) reached.add(next);
    }
  }
  return true;
}
