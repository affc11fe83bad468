import type { Direction } from '../../../kit/directions.ts';
import { allCells, BITS, beside, cellAt, exitsOf, type Maze } from './maze.ts';
import type { SeenCell, View } from './types.ts';

/** The maze as far as the player has seen it. It is made from the view, so it holds no secret. */
export interface Chart extends Maze {
  readonly here: number;
  readonly seen: ReadonlyMap<number, SeenCell>;
}

export function chartOf(view: View): Chart {
  const seen = new Map(view.cells.map((cell) => [cellAt(view, [cell.row, cell.col]), cell]));
  const exits = allCells(view).map((cell) =>
    (seen.get(cell)?.exits ?? []).reduce((bits, direction) => bits | BITS[direction], 0),
  );
  return {
    rows: view.rows,
    cols: view.cols,
    exits,
    here: cellAt(view, [view.row, view.col]),
    seen,
  };
}

export function isSafe({ pit, otyugh }: SeenCell): boolean {
  return !pit && (otyugh === null || otyugh === 'dead');
}

/** The moves to each seen cell that can be walked to through cells that `isOpen` allows, nearest first. */
export function walks(
  chart: Chart,
  isOpen: (cell: SeenCell) => boolean = isSafe,
): Map<number, Direction[]> {
  const found = new Map<number, Direction[]>([[chart.here, []]]);
  for (const [cell, moves] of found) {
    for (const direction of exitsOf(chart, cell)) {
      const next = beside(chart, cell, direction);
      const known = chart.seen.get(next);
      if (known && isOpen(known) && !found.has(next)) found.set(next, [...moves, direction]);
    }
  }
  return found;
}
