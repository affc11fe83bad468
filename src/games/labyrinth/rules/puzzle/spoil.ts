import { positionOf } from '../maze.ts';
import type { State } from './types.ts';
import { mapOf } from './view.ts';

export function spoil(state: State): object {
  return {
    start: positionOf(state, state.start),
    exit: null,
    safeRoute: true,
    thieves: [],
    shadows: [],
    cells: mapOf(state).map((seen, cell) => ({
      ...seen,
      otyugh: state.otyughs.includes(cell),
      pit: state.pits.includes(cell),
      arrows: 0,
      gems: 0,
    })),
  };
}
