import type { Cell, Tuning } from '../content/tuning.ts';
import { cellsOf, rowAndCol } from './dungeon.ts';
import type { State } from './types.ts';

export function spoil(state: State, tuning: Tuning): object {
  const plan = ({
    start,
    exit,
    cells,
  }: Pick<State, 'start' | 'exit'> & { cells: readonly Cell[] }): object => ({
    start: rowAndCol(start, tuning),
    exit: rowAndCol(exit, tuning),
    cells: cells.map(({ enemy = null, potion = null, rabid }, place) => {
      const [row, col] = rowAndCol(place, tuning);
      return { row, col, enemy, potion, ...(rabid && { rabid }) };
    }),
  });
  const { hunt } = state;
  return {
    ...plan({ ...state, cells: cellsOf(state, tuning) }),
    ...(hunt && { floors: hunt.floors.map(plan), par: hunt.par }),
  };
}
