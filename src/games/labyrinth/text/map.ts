import { type Span, say, type Tone } from '../../../core/text/words.ts';
import { DIRECTIONS, type Direction, OPPOSITE } from '../../../kit/directions.ts';
import { type Chart, chartOf } from '../rules/chart.ts';
import { BITS, beside, cellAt, exitsOf } from '../rules/maze.ts';
import type { SeenCell, View } from '../rules/types.ts';
import type { Mark, MarkKind } from './hints.ts';

export const CELL_COLUMNS = 4;
/** For the number of a row, and a passage that leads off to the left. */
export const MARGIN_COLUMNS = 4;

/** A hint's map has room for a bracket on each side of a cell. */
export const MARKED_CELL_COLUMNS = CELL_COLUMNS + 2;

/** The rows and columns of cells to draw, in order. Some may be skipped. */
export interface Window {
  readonly rows: readonly number[];
  readonly cols: readonly number[];
}

/** Where the middle is blank, the cell keeps its own symbol. */
export const MARK_SIGNS: Readonly<Record<MarkKind, Span>> = {
  safe: say('(✓)', 'good'),
  otyugh: say('{M}', 'bad'),
  unsure: say('{?}', 'notice'),
  clue: say('[ ]', 'key'),
  goal: say('» «', 'magic'),
};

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

export const HINT_LEGEND: readonly string[] = [
  '@ you  O cave  ? unexplored',
  '! strong stench  : faint',
  '~ breeze  ┈ ┊ cells left out',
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

function bracketed(symbol: Span, kind: MarkKind): Span {
  const { text, tone } = MARK_SIGNS[kind];
  return say(text.replace(' ', symbol.text), tone);
}

/** The explored map in characters. Once all is revealed, the passages walked are doubled. */
export function mapRows(view: View, { rows, cols }: Window, marks: readonly Mark[] = []): Span[][] {
  const isWide = marks.length > 0;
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
    const senses = [
      ...(seen && seen.stench !== 'none'
        ? [say(seen.stench === 'strong' ? '!' : ':', seen.stale ? 'quiet' : 'good')]
        : []),
      ...(seen?.breeze ? [say('~', 'magic')] : []),
    ];
    const isWalkedThrough = line.text === '═' && symbol.text === '─';
    const own = cell === chart.here ? say('@', 'title') : isWalkedThrough ? line : symbol;
    const mark = marks.find(({ place }) => cellAt(view, place) === cell);
    const unmarked = isWide ? [passage(cell, 'west', '─', '═'), own, line] : [own];
    return [
      ...(mark ? [bracketed(own, mark.kind)] : unmarked),
      senses[0] ?? line,
      senses[1] ?? line,
      col === view.cols - 1
        ? passage(cell, 'east', '>', '>')
        : skipsAfter(cols, col)
          ? say('┊', 'quiet')
          : line,
    ];
  };
  const width = isWide ? MARKED_CELL_COLUMNS : CELL_COLUMNS;
  const indent = ' '.repeat(MARGIN_COLUMNS + (isWide ? 1 : 0));
  const between = (row: number, direction: Direction, edge: string | null): Span[] => [
    say(indent),
    ...cols.flatMap((col) => [
      passage(cellAt(view, [row, col]), direction, edge ?? '│', edge ?? '║'),
      say(' '.repeat(width - 1)),
    ]),
  ];

  const [top = 0] = rows;
  const [left = 0] = cols;
  const heads = cols.map((col) => String(col).padEnd(width)).join('');
  return [
    [say(indent + heads.trimEnd(), 'quiet')],
    between(top, 'north', top === 0 ? '^' : null),
    ...rows.flatMap((row) => [
      [
        say(`${String(row).padStart(2)} `, 'quiet'),
        passage(cellAt(view, [row, left]), 'west', left === 0 ? '<' : '─', left === 0 ? '<' : '═'),
        ...cols.flatMap((col) => across(cellAt(view, [row, col]), col)),
      ],
      skipsAfter(rows, row)
        ? [say('┈'.repeat(MARGIN_COLUMNS + cols.length * width), 'quiet')]
        : between(row, 'south', row === view.rows - 1 ? 'v' : null),
    ]),
  ];
}

function skipsAfter(drawn: readonly number[], line: number): boolean {
  return line !== drawn.at(-1) && !drawn.includes(line + 1);
}
