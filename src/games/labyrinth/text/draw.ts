import type { Frame } from '../../../core/text/frame.ts';
import { type Drawing, type Span, say } from '../../../core/text/words.ts';
import { bar } from '../../../kit/bar.ts';
import { sideBySide, wrapped } from '../../../kit/layout.ts';
import type { Grid, Position } from '../rules/maze.ts';
import type { Event, Labyrinth, View } from '../rules/types.ts';
import { kindsOf, MARK_NAMES, type Mark, marksIn } from './hints.ts';
import {
  CELL_COLUMNS,
  HINT_LEGEND,
  LEGEND,
  MARGIN_COLUMNS,
  MARK_SIGNS,
  MARKED_CELL_COLUMNS,
  mapRows,
  type Window,
} from './map.ts';
import { carrying, optionsLine, surroundings } from './menu.ts';

const BANNER = [
  '╷   ┌─┐ ┌┐  ╷ ╷ ┌─┐ ┬ ┌┐╷ ┌┬┐ ╷ ╷',
  '│   ├─┤ ├┴┐ └┬┘ ├┬┘ │ │││  │  ├─┤',
  '└─╴ ╵ ╵ └─┘  ╵  ╵└╴ ┴ ╵└┘  ╵  ╵ ╵',
];

const NEAR = { rows: 6, cols: 8 };
const WORDS_COLUMNS = 38;

/** With the words and the panel, it fits 80 × 24. */
const HINTED = { rows: 5, cols: 7 };
const LEGEND_COLUMNS = 30;

function linesFrom(first: number, end: number): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** The rows or columns that must be drawn, and as many of the nearest to them as fit. */
function linesAround(wanted: readonly number[], all: number, most: number): number[] {
  const distance = (line: number): number =>
    Math.min(...wanted.map((each) => Math.abs(each - line)));
  return linesFrom(0, all)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, Math.max(most, new Set(wanted).size))
    .sort((a, b) => a - b);
}

function windowAround(view: View, places: readonly Position[], most: Grid): Window {
  return {
    rows: linesAround([view.row, ...places.map(([row]) => row)], view.rows, most.rows),
    cols: linesAround([view.col, ...places.map(([, col]) => col)], view.cols, most.cols),
  };
}

function panel(view: View, columns: number, rows: number): Span[][] {
  const options = say(optionsLine(view), 'key');
  if (view.summary) return wrapped([options], columns);
  if (view.fight) {
    const { hp, maxHp, shadowHp, shadowMaxHp } = view.fight;
    const width = Math.max(2, Math.min(25, columns - 14));
    return [
      [say('You    '), ...bar(hp, maxHp, width, 'good'), say(` ${hp}/${maxHp}`)],
      [
        say('Shadow '),
        ...bar(shadowHp, shadowMaxHp, width, 'bad'),
        say(` ${shadowHp}/${shadowMaxHp}`),
      ],
      ...wrapped([...surroundings(view).slice(1), options], columns),
    ];
  }
  const words = [...surroundings(view), say(carrying(view))];
  const near = windowAround(view, [], NEAR);
  const mapColumns = near.cols.length * CELL_COLUMNS + MARGIN_COLUMNS + 2;
  const map = mapRows(view, near);
  if (columns < mapColumns + WORDS_COLUMNS || rows <= map.length)
    return wrapped([...words, options], columns);
  const beside = [[], ...wrapped(words, columns - mapColumns)];
  return [...sideBySide(map, beside, mapColumns), ...wrapped([options], columns)];
}

/** The player and each cell that a hint names, however far apart, with a legend. */
function hintMap(view: View, marks: readonly Mark[], columns: number): Span[][] {
  const cols = Math.min(
    HINTED.cols,
    Math.floor((columns - MARGIN_COLUMNS - 1) / MARKED_CELL_COLUMNS),
  );
  const window = windowAround(
    view,
    marks.map(({ place }) => place),
    { ...HINTED, cols },
  );
  const map = mapRows(view, window, marks);
  const legend = [
    ...kindsOf(marks).map((kind) =>
      say(`${MARK_SIGNS[kind].text} ${MARK_NAMES[kind]}`, MARK_SIGNS[kind].tone),
    ),
    ...HINT_LEGEND.map((text) => say(text, 'quiet')),
  ];
  const mapColumns = window.cols.length * MARKED_CELL_COLUMNS + MARGIN_COLUMNS + 2;
  return columns < mapColumns + LEGEND_COLUMNS
    ? [...map, ...wrapped(legend, columns)]
    : sideBySide(map, [[], [], ...wrapped(legend, LEGEND_COLUMNS)], mapColumns);
}

/** All that is known, in strips if it is wider than the screen. */
function wholeMap(view: View, columns: number): Span[][] {
  const known = (side: 'row' | 'col', all: number): [number, number] => {
    const places = view.cells.map((cell) => cell[side]);
    return [Math.max(0, Math.min(...places) - 1), Math.min(all, Math.max(...places) + 2)];
  };
  const [top, bottom] = known('row', view.rows);
  const [first, last] = known('col', view.cols);
  const strip = Math.max(
    1,
    Math.min(view.cols, Math.floor((columns - MARGIN_COLUMNS) / CELL_COLUMNS)),
  );
  const rows: Span[][] = [];
  for (let left = first; left < last; left += strip) {
    const right = Math.min(last, left + strip);
    rows.push(...mapRows(view, { rows: linesFrom(top, bottom), cols: linesFrom(left, right) }));
  }
  const legend = view.revealed ? [...LEGEND, '═ your route'] : LEGEND;
  return [
    ...rows,
    ...wrapped(
      legend.map((text) => say(text, 'quiet')),
      columns,
    ),
  ];
}

function picture(frame: Frame<View, Event>, columns: number): Span[][] {
  const { understood, events, view } = frame;
  if (understood === 'map' || events.some(({ kind }) => kind === 'revealed'))
    return wholeMap(view, columns);
  const marks = marksIn(frame);
  return marks.length > 0 ? hintMap(view, marks, columns) : [];
}

export const drawing: Drawing<Labyrinth> = {
  banner: BANNER.map((row) => [say(row, 'title')]),
  panel,
  picture,
};
