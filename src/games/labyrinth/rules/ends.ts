import type { Dice } from '../../../core/sim/dice.ts';
import { sample } from '../../../kit/chance.ts';
import type { Tuning } from '../content/tuning.ts';
import {
  allCells,
  isCave,
  type Maze,
  neighbours,
  stepsFrom,
  type Tolls,
  tollsFrom,
} from './maze.ts';

export interface Ends {
  readonly start: number;
  readonly exit: number;
  readonly steps: number;
}

function caveTolls(maze: Maze, from: number): Tolls {
  return tollsFrom(maze, from, (cell) => (isCave(maze, cell) ? 1 : 0));
}

/**
 * Two caves at least `stepsToExit` apart, or else the farthest pair. `frugal` asks for few caves
 * between them, for settings that put a danger in nearly every cave.
 */
export function chooseEnds(
  maze: Maze,
  { stepsToExit, generator }: Tuning,
  frugal: boolean,
  dice: Dice,
): Ends | null {
  const caves = allCells(maze).filter((cell) => isCave(maze, cell));
  let farthest: Ends | null = null;
  const cheap: (Ends & { readonly caves: number })[] = [];
  for (const start of sample(dice, caves)) {
    const pairs = [...stepsFrom(maze, start)]
      .filter(([exit]) => exit !== start && isCave(maze, exit))
      .map(([exit, steps]) => ({ start, exit, steps }));
    const last = pairs.at(-1);
    if (last && last.steps > (farthest?.steps ?? 0)) farthest = last;
    const far = pairs.filter(({ steps }) => steps >= stepsToExit);
    if (far.length === 0) continue;
    // The farther half, so that a large maze is a long hunt.
    if (!frugal) return dice.pick(far.slice(Math.floor(far.length / 2)));
    const { totals } = caveTolls(maze, start);
    const priced = far.map((pair) => ({ ...pair, caves: totals[pair.exit] ?? 0 }));
    cheap.push(priced.reduce((best, pair) => (pair.caves < best.caves ? pair : best)));
    if (cheap.length === generator.startsCompared) break;
  }
  return cheap.sort((a, b) => a.caves - b.caves)[0] ?? farthest;
}

/** The way from start to exit that passes through the fewest caves. */
export function cheapestWay(maze: Maze, { start, exit }: Ends): number[] {
  // A cell's toll is set by the first neighbour to reach it, which is the earliest in this order.
  const ranks = new Array<number>(maze.exits.length);
  caveTolls(maze, exit).order.forEach((cell, rank) => {
    ranks[cell] = rank;
  });
  const rankOf = (cell: number): number => ranks[cell] ?? 0;
  const way = [start];
  for (let cell = start; cell !== exit; way.push(cell)) {
    cell = neighbours(maze, cell).reduce((best, next) =>
      rankOf(next) < rankOf(best) ? next : best,
    );
  }
  return way;
}
