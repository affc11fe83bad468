import { exitsOf, type Position, positionOf } from './maze.ts';
import type { State } from './types.ts';

export function spoil(state: State): object {
  const place = (cell: number): Position => positionOf(state, cell);
  return {
    start: place(state.start),
    exit: place(state.exit),
    safeRoute: state.safeRoute,
    thieves: state.thieves.map(place),
    shadows: state.shadows.map(place),
    cells: state.cells.map(({ otyugh, pit, arrows, gems }, cell) => {
      const [row, col] = place(cell);
      return {
        row,
        col,
        exits: exitsOf(state, cell),
        otyugh: Boolean(otyugh),
        pit,
        arrows,
        gems: gems.length,
      };
    }),
  };
}
