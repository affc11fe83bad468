import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../kit/directions.ts';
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

export type Position = readonly [row: number, col: number];

export const BITS: Readonly<Record<Direction, number>> = { north: 1, south: 2, east: 4, west: 8 };

const EXIT_LISTS: readonly (readonly Direction[])[] = Array.from({ length: 16 }, (_, bits) =>
  DIRECTIONS.filter((direction) => bits & BITS[direction]),
);

export function positionOf({ cols }: Grid, cell: number): Position {
  return [Math.floor(cell / cols), cell % cols];
}

export function cellAt({ cols }: Grid, [row, col]: Position): number {
  return row * cols + col;
}

export function allCells({ rows, cols }: Grid): number[] {
  const cells = new Array<number>(rows * cols);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = cell;
  return cells;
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

/** In the order of `exitsOf`. Every search calls it, so it does without `beside`'s divisions. */
export function neighbours({ cols, exits }: Maze, cell: number): number[] {
  const bits = exits[cell] ?? 0;
  const size = exits.length;
  const col = cell % cols;
  const cells: number[] = [];
  if (bits & BITS.north) cells.push(cell < cols ? cell - cols + size : cell - cols);
  if (bits & BITS.south) cells.push(cell + cols >= size ? cell + cols - size : cell + cols);
  if (bits & BITS.east) cells.push(col === cols - 1 ? cell - col : cell + 1);
  if (bits & BITS.west) cells.push(col === 0 ? cell + cols - 1 : cell - 1);
  return cells;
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

/** Every passage runs both ways, and every cell can be reached. */
export function isConnected(maze: Maze): boolean {
  const twoWay = allCells(maze).every((cell) =>
    exitsOf(maze, cell).every((way) =>
      exitsOf(maze, beside(maze, cell, way)).includes(OPPOSITE[way]),
    ),
  );
  return twoWay && stepsFrom(maze, 0).size === maze.exits.length;
}

export interface Tolls {
  /** The least total toll to each cell, which is infinite where there is no way. */
  readonly totals: readonly number[];
  /** The cells that can be reached, cheapest first. Each comes after the one that it is reached from. */
  readonly order: readonly number[];
}

/** A toll is a small whole number, or infinite. */
export function tollsFrom(maze: Maze, from: number, toll: (cell: number) => number): Tolls {
  const totals = new Array<number>(maze.exits.length).fill(Number.POSITIVE_INFINITY);
  const order: number[] = [];
  const waiting: number[][] = [[from]];
  totals[from] = 0;
  for (let total = 0; total < waiting.length; total++) {
    for (const cell of waiting[total] ?? []) {
      order.push(cell);
      for (const next of neighbours(maze, cell)) {
        if (totals[next] !== Number.POSITIVE_INFINITY) continue;
        const sum = total + toll(next);
        if (sum === Number.POSITIVE_INFINITY) continue;
        totals[next] = sum;
        waiting[sum] ??= [];
        waiting[sum].push(next);
      }
    }
  }
  return { totals, order };
}
