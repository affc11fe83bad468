import { type Span, say, type Tone } from '../../../core/text/words.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from '../../../kit/directions.ts';
import { type Chart, chartOf } from '../rules/chart.ts';
import { BITS, beside, cellAt, exitsOf } from '../rules/maze.ts';
import type { SeenCell, View } from '../rules/types.ts';

export const CELL_COLUMNS = 4;
/** For the number of a row, and a passage that leads off to the left. */
export const MARGIN_COLUMNS = 4;

/** The rows and columns of cells to draw. The ends are not included. */
export interface Window {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

const { north, south, east, west } = BITS;
const BENDS: Readonly<Record<number, string>> = {
  [north | south]: '│',
  [east | west]: '─',
  [north | east]: '└',
  [north | west]: '┘',
  [south | east]: '┌',
  [south | west]: '┐',
};

export const LEGEND: readonly string[] = [
  '@ you  O cave  ? unexplored  S start  X exit',
  '$ loot  U pit  M Otyugh  m wounded  + dead',
  '! strong stench  : faint  ~ breeze  <>^v wraps',
];

function symbolOf(cell: SeenCell, bits: number, tone: Tone): Span {
  if (cell.otyugh === 'unhurt') return say(cell.landmark === 'exit' ? 'X' : 'M', 'bad');
  if (cell.landmark === 'exit') return say('X', 'title');
  if (cell.otyugh === 'wounded') return say('m', 'bad');
  if (cell.pit) return say('U', 'magic');
  if (cell.arrows + cell.gems.length > 0) return say('$', 'good');
  if (cell.landmark === 'start') return say('S', 'key');
  return say(cell.otyugh ? '+' : (BENDS[bits] ?? 'O'), tone);
}

function isPassage(chart: Chart, cell: number, direction: Direction): boolean {
  const beyond = beside(chart, cell, direction);
  return (
    exitsOf(chart, cell).includes(direction) || exitsOf(chart, beyond).includes(OPPOSITE[direction])
  );
}

/** The explored map in characters. Once all is revealed, the passages walked are doubled. */
export function mapRows(view: View, { top, bottom, left, right }: Window): Span[][] {
  const chart = chartOf(view);
  const route = (view.revealed?.route ?? []).map((place) => cellAt(view, place));
  const walked = new Set(
    route.slice(1).flatMap((cell, step) => [`${route[step]} ${cell}`, `${cell} ${route[step]}`]),
  );
  const passage = (cell: number, direction: Direction, single: string, double: string): Span => {
    if (!isPassage(chart, cell, direction)) return say(' ');
    if (walked.has(`${cell} ${beside(chart, cell, direction)}`)) return say(double, 'notice');
    return say(single, view.revealed ? 'quiet' : 'plain');
  };
  const across = (cell: number, col: number): Span[] => {
    const seen = chart.seen.get(cell);
    const line = passage(cell, 'east', '─', '═');
    const isAhead = DIRECTIONS.some((way) => isPassage(chart, cell, way));
    const symbol = seen
      ? symbolOf(seen, chart.exits[cell] ?? 0, seen.visited ? 'plain' : 'quiet')
      : say(isAhead ? '?' : '·', isAhead ? 'notice' : 'quiet');
    const marks = [
      ...(seen && seen.stench !== 'none'
        ? [say(seen.stench === 'strong' ? '!' : ':', seen.stale ? 'quiet' : 'good')]
        : []),
      ...(seen?.breeze ? [say('~', 'magic')] : []),
    ];
    const isWalkedThrough = line.text === '═' && symbol.text === '─';
    const end = col === view.cols - 1 ? passage(cell, 'east', '>', '>') : line;
    return [
      cell === chart.here ? say('@', 'title') : isWalkedThrough ? line : symbol,
      marks[0] ?? line,
      marks[1] ?? line,
      end,
    ];
  };
  const columns = Array.from({ length: right - left }, (_, index) => left + index);
  const between = (row: number, direction: Direction, edge: string | null): Span[] => [
    say(' '.repeat(MARGIN_COLUMNS)),
    ...columns.flatMap((col) => [
      passage(cellAt(view, [row, col]), direction, edge ?? '│', edge ?? '║'),
      say('   '),
    ]),
  ];

  const heads = columns
    .map((col) => String(col).padEnd(CELL_COLUMNS))
    .join('')
    .trimEnd();
  const rows = [
    [say(' '.repeat(MARGIN_COLUMNS) + heads, 'quiet')],
    between(top, 'north', top === 0 ? '^' : null),
  ];
  for (let row = top; row < bottom; row++) {
    const lead = passage(
      cellAt(view, [row, left]),
      'west',
      left === 0 ? '<' : '─',
      left === 0 ? '<' : '═',
    );
    rows.push([
      say(`${String(row).padStart(2)} `, 'quiet'),
      lead,
      ...columns.flatMap((col) => across(cellAt(view, [row, col]), col)),
    ]);
    rows.push(between(row, 'south', row === view.rows - 1 ? 'v' : null));
  }
  return rows;
}
