import type { Dice } from '../../../core/dice.ts';
import { type Direction, OPPOSITE } from '../../../kit/directions.ts';
import { sample } from '../../../kit/draw.ts';
import { at } from '../../../kit/lookup.ts';
import { allCells, BITS, beside, crossesEdge, type Maze } from './maze.ts';
import type { Options } from './types.ts';

interface Wall {
  readonly cell: number;
  readonly direction: Direction;
}

function shuffledWalls(options: Options, dice: Dice): Wall[] {
  const walls = allCells(options).flatMap((cell): Wall[] => [
    { cell, direction: 'south' },
    { cell, direction: 'east' },
  ]);
  const isOuter = ({ cell, direction }: Wall): boolean => crossesEdge(options, cell, direction);
  if (!options.wrapping)
    return sample(
      dice,
      walls.filter((wall) => !isOuter(wall)),
    );
  // The first wall always falls, so a wrapping maze is sure to wrap somewhere.
  const first = dice.pick(walls.filter(isOuter));
  return [
    first,
    ...sample(
      dice,
      walls.filter((wall) => wall !== first),
    ),
  ];
}

/** Kruskal's spanning tree, and then as many more passages as were asked for. */
export function carve(options: Options, dice: Dice): Maze {
  const leaders = allCells(options);
  const leaderOf = (cell: number): number => {
    let leader = cell;
    while (leaders[leader] !== leader) leader = at(leaders, leader);
    leaders[cell] = leader;
    return leader;
  };
  const exits = leaders.map(() => 0);
  const open = ({ cell, direction }: Wall): void => {
    const other = beside(options, cell, direction);
    exits[cell] = at(exits, cell) | BITS[direction];
    exits[other] = at(exits, other) | BITS[OPPOSITE[direction]];
  };

  const standing: Wall[] = [];
  for (const wall of shuffledWalls(options, dice)) {
    const near = leaderOf(wall.cell);
    const far = leaderOf(beside(options, wall.cell, wall.direction));
    if (near === far) {
      standing.push(wall);
    } else {
      leaders[near] = far;
      open(wall);
    }
  }
  sample(dice, standing, options.interconnectivity).forEach(open);
  return { rows: options.rows, cols: options.cols, exits };
}
