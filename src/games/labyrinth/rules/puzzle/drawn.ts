import { at } from '../../../../kit/lookup.ts';
import { allCells, BITS } from '../maze.ts';
import type { Layout } from './generate.ts';

/** Cells are at the even places, and anything between two is a passage. */
export function layoutDrawn(drawing: readonly string[]): Layout {
  const rows = (drawing.length + 1) / 2;
  const cols = (Math.max(...drawing.map(({ length }) => length)) + 1) / 2;
  const cells = allCells({ rows, cols });
  const sign = (cell: number, down = 0, across = 0): string =>
    drawing[2 * Math.floor(cell / cols) + down]?.[2 * (cell % cols) + across] ?? ' ';
  const all = (wanted: string): number[] => cells.filter((cell) => sign(cell) === wanted);
  const exits = cells.map(
    (cell) =>
      (sign(cell, -1, 0) === ' ' ? 0 : BITS.north) |
      (sign(cell, 1, 0) === ' ' ? 0 : BITS.south) |
      (sign(cell, 0, 1) === ' ' ? 0 : BITS.east) |
      (sign(cell, 0, -1) === ' ' ? 0 : BITS.west),
  );
  return { rows, cols, exits, start: at(all('@'), 0), otyughs: all('M'), pits: all('U') };
}
