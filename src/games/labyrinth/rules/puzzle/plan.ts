// What follows from the passages alone, which every player can see.

import type { Direction } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { Recent } from '../../../../kit/memo.ts';
import type { Tuning } from '../../content/puzzle/table.ts';
import type { Laws } from '../../content/puzzle/twists.ts';
import { flight } from '../arrow.ts';
import { allCells, exitsOf, isCave, type Maze, neighbours } from '../maze.ts';
import type { Stench } from '../types.ts';

export interface Shot<Where = number> {
  readonly from: Where;
  readonly direction: Direction;
  readonly distance: number;
}

/** Each list is by cell. */
export interface Plan extends Maze {
  readonly laws: Laws;
  readonly caves: readonly number[];
  readonly beside: readonly (readonly number[])[];
  /** The caves 1 step away, and those 2 steps away. A tunnel is a step too. */
  readonly near: readonly (readonly number[])[];
  readonly far: readonly (readonly number[])[];
  /** The cells within 2 steps, tunnels too. */
  readonly around: readonly (readonly number[])[];
  /** Every shot that comes down there. */
  readonly shots: readonly (readonly Shot[])[];
}

type Terms = Pick<Tuning, 'shot' | 'laws'>;

function shotsIn(maze: Maze, { shot: [least, most], laws }: Terms): Shot[][] {
  const shots = allCells(maze).map((): Shot[] => []);
  for (const from of allCells(maze)) {
    if (laws.noShotFromTunnel && !isCave(maze, from)) continue;
    for (const direction of exitsOf(maze, from)) {
      const caves = flight(maze, from, direction, most).legs.filter(({ cell }) =>
        isCave(maze, cell),
      );
      for (const [index, { cell }] of caves.entries())
        if (index + 1 >= least && cell !== from)
          at(shots, cell).push({ from, direction, distance: index + 1 });
    }
  }
  return shots;
}

const plans = new Recent<Plan>(8);

export function planOf({ rows, cols, exits }: Maze, { shot, laws }: Terms): Plan {
  return plans.get(`${cols} ${shot} ${Object.keys(laws)} ${exits}`, () => {
    const maze = { rows, cols, exits: [...exits] };
    const cavesOf = (cells: readonly number[]): number[] =>
      [...new Set(cells)].filter((cell) => isCave(maze, cell)).sort((a, b) => a - b);
    const beside = allCells(maze).map((cell) => neighbours(maze, cell));
    const beyond = beside.map((cells, cell) =>
      cells.flatMap((next) => at(beside, next)).filter((other) => other !== cell),
    );
    return {
      ...maze,
      laws: { ...laws },
      caves: cavesOf(allCells(maze)),
      beside,
      near: beside.map(cavesOf),
      far: beyond.map(cavesOf),
      around: beyond.map((cells, cell) => [...new Set([...at(beside, cell), ...cells])]),
      shots: shotsIn(maze, { shot, laws }),
    };
  });
}

export function stenchAt({ near, far }: Plan, otyughs: readonly number[], cell: number): Stench {
  if (isBeside({ near }, otyughs, cell)) return 'strong';
  let count = 0;
  for (const cave of at(far, cell)) if (otyughs.includes(cave)) count++;
  return count === 0 ? 'none' : count === 1 ? 'faint' : 'strong';
}

/** Whether a cell can tell nothing of Otyughs. */
export function hidesStench({ laws }: Plan, breeze: boolean): boolean {
  return breeze && laws.breezeHidesStench === true;
}

export function isBeside(
  { near }: Pick<Plan, 'near'>,
  caves: readonly number[],
  cell: number,
): boolean {
  return at(near, cell).some((cave) => caves.includes(cave));
}
