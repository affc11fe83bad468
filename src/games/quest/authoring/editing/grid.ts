// The map, and the ways between its squares.

import { Problem } from '../../../../core/base/problems.ts';
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../../kit/directions.ts';
import { idOf } from '../../rules/world/names.ts';
import { MOST_SQUARES_ACROSS } from '../../rules/world/sheet.ts';
import {
  type Entries,
  entriesIn,
  type Manuscript,
  namesIn,
  textIn,
  valueAt,
  withValue,
} from './manuscript.ts';

export interface Square {
  readonly row: number;
  readonly col: number;
}

/** Each place's square. */
export type Layout = ReadonlyMap<string, Square>;

/** A place that the map lacks goes below the rest, touching nothing. */
export function layoutOf(story: Manuscript): Layout {
  const names = new Map(
    namesIn(story, 'places').flatMap((name) => [
      [idOf(textIn(valueAt(story, ['places', name, 'name']))), name] as const,
    ]),
  );
  for (const name of namesIn(story, 'places')) names.set(idOf(name), name);
  names.delete('');
  const rows = textIn(story.map)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(0, MOST_SQUARES_ACROSS);
  const layout = new Map<string, Square>();
  for (const [row, line] of rows.entries()) {
    for (const [col, word] of line.trim().split(/\s+/, MOST_SQUARES_ACROSS).entries()) {
      const name = names.get(idOf(word));
      if (name !== undefined && !layout.has(name)) layout.set(name, { row, col });
    }
  }
  const undrawn = namesIn(story, 'places').filter((name) => !layout.has(name));
  for (const [index, name] of undrawn.entries())
    layout.set(name, { row: rows.length + 1 + 2 * Math.floor(index / 4), col: 2 * (index % 4) });
  return layout;
}

export function nameAt(layout: Layout, { row, col }: Square): string | undefined {
  for (const [name, square] of layout) if (square.row === row && square.col === col) return name;
  return undefined;
}

export function beside({ row, col }: Square, direction: Direction): Square {
  return { row: row + STEPS[direction].row, col: col + STEPS[direction].col };
}

export function neighbourOf(
  layout: Layout,
  place: string,
  direction: Direction,
): string | undefined {
  const square = layout.get(place);
  return square && nameAt(layout, beside(square, direction));
}

/** The first and last rows and columns that are in use. */
export function boundsOf(layout: Layout): {
  top: number;
  left: number;
  bottom: number;
  right: number;
} {
  const squares = layout.size > 0 ? [...layout.values()] : [{ row: 0, col: 0 }];
  const [rows, cols] = [squares.map(({ row }) => row), squares.map(({ col }) => col)];
  return {
    top: Math.min(...rows),
    left: Math.min(...cols),
    bottom: Math.max(...rows),
    right: Math.max(...cols),
  };
}

export function withLayout(story: Manuscript, layout: Layout): Manuscript {
  const { top, left, bottom, right } = boundsOf(layout);
  if (Math.max(bottom - top, right - left) >= MOST_SQUARES_ACROSS)
    throw new Problem(
      `A map can be ${MOST_SQUARES_ACROSS} squares across and down. Use a square nearer the middle.`,
    );
  const rows = Array.from({ length: bottom - top + 1 }, () =>
    new Array<string>(right - left + 1).fill('.'),
  );
  for (const [name, { row, col }] of layout)
    rows[row - top]?.splice(col - left, 1, name.trim().replace(/\s+/g, '-'));
  const widths =
    rows[0]?.map((_, col) => Math.max(...rows.map((words) => words[col]?.length ?? 0))) ?? [];
  const lines = rows.map((words) =>
    words
      .map((word, col) => word.padEnd(widths[col] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return withValue(story, ['map'], `${lines.join('\n')}\n`);
}

/** Puts places on other squares. A way between two goes with them, and is lost if they part. */
export function rearranged(story: Manuscript, after: Layout): Manuscript {
  const before = layoutOf(story);
  let result = withLayout(story, after);
  const moved: [path: string[], way: Entries][] = [];
  for (const place of before.keys()) {
    for (const direction of DIRECTIONS) {
      const way = valueAt(story, ['places', place, direction]);
      const other = way && neighbourOf(before, place, direction);
      if (!way || other === neighbourOf(after, place, direction)) continue;
      result = withValue(result, ['places', place, direction], undefined);
      const now = other && DIRECTIONS.find((each) => neighbourOf(after, place, each) === other);
      if (now) moved.push([['places', place, now], entriesIn(way)]);
    }
  }
  return moved.reduce((each, [path, way]) => withValue(each, path, way), result);
}

/** A place that is on that square already changes places with it. */
export function withPlaceMoved(story: Manuscript, place: string, to: Square): Manuscript {
  const layout = new Map(layoutOf(story));
  const [other, from] = [nameAt(layout, to), layout.get(place)];
  if (other !== undefined && from) layout.set(other, from);
  return rearranged(story, layout.set(place, to));
}

/** One side of the line between two places. */
export interface Side {
  readonly place: string;
  readonly direction: Direction;
}

export function farSideOf(story: Manuscript, { place, direction }: Side): Side | undefined {
  const other = neighbourOf(layoutOf(story), place, direction);
  return other === undefined ? undefined : { place: other, direction: OPPOSITE[direction] };
}

export function pathOf({ place, direction }: Side): string[] {
  return ['places', place, direction];
}

/** Writes a way on one side, and clears the other so that it holds from both. */
export function withWay(story: Manuscript, side: Side, way: Entries | undefined): Manuscript {
  const far = farSideOf(story, side);
  return withValue(far ? withValue(story, pathOf(far), undefined) : story, pathOf(side), way);
}
