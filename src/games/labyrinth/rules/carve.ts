import type { Dice } from '../../../core/sim/dice.ts';
import { shuffle } from '../../../kit/chance.ts';
import { allCells, BITS, type Grid, type Maze } from './maze.ts';
import type { Options } from './types.ts';

type Shape = Pick<Options, 'rows' | 'cols' | 'wrapping' | 'interconnectivity'>;

// A wall is twice the number of its cell, and 1 more if it is on the east side and not the south.

function beyondWall({ rows, cols }: Grid, wall: number): number {
  const cell = wall >> 1;
  if (wall & 1) return (cell + 1) % cols === 0 ? cell + 1 - cols : cell + 1;
  return cell + cols >= rows * cols ? cell + cols - rows * cols : cell + cols;
}

function isOuter(grid: Grid, wall: number): boolean {
  return beyondWall(grid, wall) < wall >> 1;
}

function shuffledWalls(options: Shape, dice: Dice): number[] {
  const { rows, cols, wrapping } = options;
  const walls = new Array<number>(2 * rows * cols - (wrapping ? 0 : rows + cols));
  let count = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (wrapping || row < rows - 1) walls[count++] = 2 * cell;
      if (wrapping || col < cols - 1) walls[count++] = 2 * cell + 1;
    }
  }
  if (!wrapping) return shuffle(dice, walls);
  // The first wall always falls, so a wrapping maze is sure to wrap somewhere.
  const first = dice.pick(walls.filter((wall) => isOuter(options, wall)));
  return [first].concat(shuffle(dice, walls.toSpliced(first, 1)));
}

/** Halves the way to the leader as it goes, so that later searches are short. */
function leaderOf(leaders: number[], cell: number): number {
  let member = cell;
  for (let above = leaders[member] ?? member; above !== member; above = leaders[member] ?? member) {
    leaders[member] = leaders[above] ?? above;
    member = leaders[member] ?? above;
  }
  return member;
}

/** Kruskal's spanning tree, and then as many more passages as were asked for. */
export function carve(options: Shape, dice: Dice): Maze {
  const leaders = allCells(options);
  const exits = new Array<number>(leaders.length).fill(0);
  const open = (wall: number): void => {
    const cell = wall >> 1;
    const other = beyondWall(options, wall);
    exits[cell] = (exits[cell] ?? 0) | (wall & 1 ? BITS.east : BITS.south);
    exits[other] = (exits[other] ?? 0) | (wall & 1 ? BITS.west : BITS.north);
  };

  const standing: number[] = [];
  for (const wall of shuffledWalls(options, dice)) {
    const near = leaderOf(leaders, wall >> 1);
    const far = leaderOf(leaders, beyondWall(options, wall));
    if (near === far) {
      standing.push(wall);
    } else {
      leaders[near] = far;
      open(wall);
    }
  }
  for (const wall of shuffle(dice, standing, options.interconnectivity)) open(wall);
  return { rows: options.rows, cols: options.cols, exits };
}
