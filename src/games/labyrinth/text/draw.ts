import type { Frame } from '../../../core/text/frame.ts';
import { type Drawing, type Span, say } from '../../../core/text/words.ts';
import { bar } from '../../../kit/bar.ts';
import { sideBySide, wrapped } from '../../../kit/layout.ts';
import type { Event, Labyrinth, View } from '../rules/types.ts';
import { CELL_COLUMNS, LEGEND, MARGIN_COLUMNS, mapRows, type Window } from './map.ts';
import { carrying, optionsLine, surroundings } from './menu.ts';

const BANNER = [
  '╷   ┌─┐ ┌┐  ╷ ╷ ┌─┐ ┬ ┌┐╷ ┌┬┐ ╷ ╷',
  '│   ├─┤ ├┴┐ └┬┘ ├┬┘ │ │││  │  ├─┤',
  '└─╴ ╵ ╵ └─┘  ╵  ╵└╴ ┴ ╵└┘  ╵  ╵ ╵',
];

const NEAR = { rows: 6, cols: 8 };
const WORDS_COLUMNS = 38;

/** As much of the maze round the player as fits. */
function nearWindow(view: View): Window {
  const span = (here: number, all: number, most: number): [number, number] => {
    const first = Math.max(0, Math.min(here - Math.floor(most / 2), all - most));
    return [first, Math.min(all, first + most)];
  };
  const [top, bottom] = span(view.row, view.rows, NEAR.rows);
  const [left, right] = span(view.col, view.cols, NEAR.cols);
  return { top, bottom, left, right };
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
  const near = nearWindow(view);
  const mapColumns = (near.right - near.left) * CELL_COLUMNS + MARGIN_COLUMNS + 2;
  const map = mapRows(view, near);
  if (columns < mapColumns + WORDS_COLUMNS || rows <= map.length)
    return wrapped([...words, options], columns);
  const beside = [[], ...wrapped(words, columns - mapColumns)];
  return [...sideBySide(map, beside, mapColumns), ...wrapped([options], columns)];
}

/** All that is known, in strips if it is wider than the screen. */
function picture({ understood, events, view }: Frame<View, Event>, columns: number): Span[][] {
  if (understood !== 'map' && !events.some(({ kind }) => kind === 'revealed')) return [];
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
    rows.push(...mapRows(view, { top, bottom, left, right }));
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

export const drawing: Drawing<Labyrinth> = {
  banner: BANNER.map((row) => [say(row, 'title')]),
  panel,
  picture,
};
