import { type Drawing, type Span, say } from '../../../../core/text/words.ts';
import { wrapped } from '../../../../kit/layout.ts';
import { at } from '../../../../kit/lookup.ts';
import { BITS, cellAt, isCave, type Position } from '../../rules/maze.ts';
import { chartOf } from '../../rules/puzzle/chart.ts';
import type { Puzzle, View } from '../../rules/puzzle/view-types.ts';
import { drawing as classic } from '../draw.ts';
import { kindsOf, type Mark, type MarkKind } from '../hints.ts';
import { optionsLine, standing } from './menu.ts';
import { isSame, pencilAt } from './phrases.ts';
import { MARK_NAMES, marksIn } from './proofs.ts';
import { surveyWords, suspectAt } from './survey.ts';

/** By the bits of a cell's exits. Caves are heavy, and tunnels light. */
const GLYPHS = [...' ╹╻│╺└┌┣╸┘┐┫─┻┳╋'];
const CELL_COLUMNS = 6;
const MARGIN = 3;

const BRACKETS: Readonly<Record<MarkKind, Span>> = {
  safe: say('()', 'good'),
  otyugh: say('{}', 'bad'),
  clue: say('[]', 'key'),
  unsure: say('<>', 'notice'),
  goal: say('»«', 'bad'),
};

const PENCIL_SIGNS = { safe: say('s', 'good'), otyugh: say('m', 'bad'), pit: say('u', 'magic') };

const LEGEND = [
  '╋ cave  ┘ tunnel  @ you  ! strong  : faint  ~ breeze  ? in doubt  + dead',
  '* was strong  ° was faint  Your marks: s safe  m Otyugh  u pit',
];

/** At most three. */
function signsAt(view: View, place: Position): Span[] {
  const isIn = (places: readonly Position[] = []): boolean =>
    places.some((each) => isSame(place, each));
  if (isIn(view.revealed?.otyughs)) return [say('M', 'bad')];
  if (isIn(view.revealed?.pits)) return [say('U', 'magic')];
  const {
    stench = 'none',
    was,
    breeze,
  } = view.cells.find(({ row, col }) => isSame(place, [row, col])) ?? {};
  const mark = pencilAt(view, place);
  return [
    isSame(place, [view.row, view.col]) && say('@', 'title'),
    stench !== 'none' && say(stench === 'strong' ? '!' : ':', 'good'),
    breeze && say('~', 'magic'),
    isIn(view.slain) && say('+'),
    was && say(was === 'strong' ? '*' : '°', 'quiet'),
    !view.laws.noDoubtSigns && suspectAt(view, place) && say('?', 'notice'),
    mark && PENCIL_SIGNS[mark],
  ]
    .filter((sign) => typeof sign === 'object' && sign !== null)
    .slice(0, 3);
}

function cellSpans(view: View, place: Position, marks: readonly Mark[]): Span[] {
  const { plan, air } = chartOf(view);
  const cell = cellAt(view, place);
  const exits = at(plan.exits, cell);
  const tone = air[cell] ? 'plain' : 'quiet';
  const line = (bit: number): Span => say(exits & bit ? '─' : ' ', tone);
  const signs = signsAt(view, place);
  const mark = marks.find((each) => isSame(place, each.place));
  const bracket = (side: number): Span[] =>
    mark ? [say(BRACKETS[mark.kind].text.charAt(side), BRACKETS[mark.kind].tone)] : [];
  const [opening = line(BITS.west)] = bracket(0);
  const spans = [
    opening,
    say(at(GLYPHS, exits), isCave(plan, cell) && air[cell] ? 'key' : tone),
    ...signs,
    ...bracket(1),
  ];
  return [...spans, ...Array<Span>(CELL_COLUMNS - spans.length).fill(line(BITS.east))];
}

/** With `isTall`, a row of passages stands between each two of cells. */
function mapRows(view: View, marks: readonly Mark[], isTall: boolean): Span[][] {
  const cols = Array.from({ length: view.cols }, (_, col) => col);
  const margin = (text = ''): Span => say(text.padStart(MARGIN - 1).padEnd(MARGIN), 'quiet');
  const rows = [
    [margin(), say(cols.map((col) => ` ${col}`.padEnd(CELL_COLUMNS)).join(''), 'quiet')],
  ];
  for (let row = 0; row < view.rows; row++) {
    rows.push([margin(String(row)), ...cols.flatMap((col) => cellSpans(view, [row, col], marks))]);
    const south = (col: number): string =>
      (at(view.map, cellAt(view, [row, col])).exits.includes('south') ? ' │' : '').padEnd(
        CELL_COLUMNS,
      );
    if (isTall && row < view.rows - 1)
      rows.push([margin(), say(cols.map(south).join(''), 'quiet')]);
  }
  return rows;
}

function panel(view: View, columns: number, rows: number): Span[][] {
  const closing = wrapped(
    [...standing(view).map((text) => say(text)), say(optionsLine(view), 'key')],
    columns,
  );
  if (columns < MARGIN + view.cols * CELL_COLUMNS)
    return [...wrapped(surveyWords(view), columns), ...closing];
  const marks = marksIn(view);
  const named = kindsOf(marks).map((kind) => `${BRACKETS[kind].text} ${MARK_NAMES[kind]}`);
  const key = view.revealed
    ? ['M Otyugh  U pit  + dead']
    : named.length > 0
      ? [named.join('  ')]
      : LEGEND;
  const legend = wrapped(
    key.map((text) => say(text, 'quiet')),
    columns,
  );
  // Under a long answer, the map would push the words off the screen.
  if (marks.length === 0 && rows < view.rows + legend.length + closing.length) return closing;
  const isTall = rows >= 2 * view.rows + legend.length + closing.length;
  return [...mapRows(view, marks, isTall), ...legend, ...closing];
}

export const drawing: Drawing<Puzzle> = {
  banner: classic.banner,
  panel,
  picture: ({ understood, view }, columns) =>
    understood === 'map' && columns >= MARGIN + view.cols * CELL_COLUMNS
      ? mapRows(view, marksIn(view), true)
      : [],
};
