import { DIRECTIONS, type Direction, STEPS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';

export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

/** Cells are numbered row by row from 0. */
export interface Maze extends Grid {
  /** For each cell, the `BITS` of its passages. A player's chart has 0 for a cell not yet seen. */
  readonly exits: readonly number[];
}

export type Place = readonly [row: number, col: number];

export const BITS: Readonly<Record<Direction, number>> = { north: 1, south: 2, east: 4, west: 8 };

const EXIT_LISTS: readonly (readonly Direction[])[] = Array.from({ length: 16 }, (_, bits) =>
  DIRECTIONS.filter((direction) => bits & BITS[direction]),
);

export function placeOf({ cols }: Grid, cell: number): Place {
  return [Math.floor(cell / cols), cell % cols];
}

export function cellAt({ cols }: Grid, [row, col]: Place): number {
  return row * cols + col;
}

export function allCells({ rows, cols }: Grid): number[] {
  return Array.from({ length: rows * cols }, (_, cell) => cell);
}

/** The next cell, round the edge if need be, whether or not a passage leads there. */
export function beside({ rows, cols }: Grid, cell: number, direction: Direction): number {
  const step = STEPS[direction];
  const row = (Math.floor(cell / cols) + step.row + rows) % rows;
  return row * cols + (((cell % cols) + step.col + cols) % cols);
}

export function crossesEdge(grid: Grid, cell: number, direction: Direction): boolean {
  const step = STEPS[direction];
  return beside(grid, cell, direction) !== cell + step.row * grid.cols + step.col;
}

export function exitsOf(maze: Maze, cell: number): readonly Direction[] {
  return at(EXIT_LISTS, at(maze.exits, cell));
}

export function neighbours(maze: Maze, cell: number): number[] {
  return exitsOf(maze, cell).map((direction) => beside(maze, cell, direction));
}

export function isCave(maze: Maze, cell: number): boolean {
  return exitsOf(maze, cell).length !== 2;
}

/** The steps to each cell within reach, nearest first. It enters only cells that `isOpen` allows. */
export function stepsFrom(
  maze: Maze,
  from: number,
  most = Number.POSITIVE_INFINITY,
  isOpen: (cell: number) => boolean = () => true,
): Map<number, number> {
  const steps = new Map([[from, 0]]);
  for (const [cell, distance] of steps) {
    if (distance === most) break;
    for (const next of neighbours(maze, cell)) {
      if (!steps.has(next) && isOpen(next)) steps.set(next, distance + 1);
    }
  }
  return steps;
}

/** The least total toll from one cell to each other. A toll is a small whole number, or infinite. */
export function tollsFrom(
  maze: Maze,
  from: number,
  toll: (cell: number) => number,
): Map<number, number> {
  const totals = new Map([[from, 0]]);
  const waiting: number[][] = [[from]];
  for (let total = 0; total < waiting.length; total++) {
    for (const cell of waiting[total] ?? []) {
      for (const next of neighbours(maze, cell)) {
        const sum = total + toll(next);
        if (totals.has(next) || !Number.isFinite(sum)) continue;
        totals.set(next, sum);
        waiting[sum] ??= [];
        waiting[sum].push(next);
      }
    }
  }
  return totals;
}
