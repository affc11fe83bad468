import type { Grid, Position } from '../../rules/maze.ts';
import type { View } from '../../rules/types.ts';

/** A place in the maze to put in the middle of the screen, and the CSS pixels a cell. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** The board's size, and that of the page's text, in CSS pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

/** What a camera looks at. */
export interface Subject extends Grid {
  /** When this comes to be so, the player's own zoom is dropped. */
  readonly isRevealed: boolean;
  /** The view stays where it is, since the next tap is aimed at what is there now. */
  readonly isStill?: boolean;
  whole(screen: Screen): Framing;
  /** With `showsMarks`, every marked cell must be in view. */
  framing(screen: Screen, chosenZoom: number | null, showsMarks: boolean): Framing;
}

export type Covered = Readonly<Record<'top' | 'left' | 'right' | 'bottom', number>>;

/** In rem, what the rulers, the zoom buttons and a hint's legend cover. */
export const COVERED: Covered = { top: 1.15, left: 1.4, right: 3.1, bottom: 1.5 };
/** Round the maze, in cells: room for the marks of wrapped exits. */
const MARGIN = 0.42;
/** In CSS pixels a cell. Smaller than this, cells are hard to tap. */
const COMFORTABLE = 48;
/** Smaller than this, the marks of neighbouring cells run together. */
const LEGIBLE = 22;

/** The largest picture of these cells, with a margin round them, that nothing covers. */
export function fitted(
  places: readonly Position[],
  margin: number,
  { width, height, rem }: Screen,
  most = Number.POSITIVE_INFINITY,
  { top, left, right, bottom }: Covered = COVERED,
): Framing {
  const span = (axis: 0 | 1): [middle: number, cells: number] => {
    const lines = places.map((place) => place[axis]);
    const [first, end] = [Math.min(...lines), Math.max(...lines) + 1];
    return [(first + end) / 2, end - first + 2 * margin];
  };
  const [[y, rows], [x, cols]] = [span(0), span(1)];
  const room = Math.min(
    (width - (left + right) * rem) / cols,
    (height - (top + bottom) * rem) / rows,
  );
  const zoom = Math.max(1, Math.min(most, room));
  return {
    x: x + ((right - left) * rem) / 2 / zoom,
    y: y + ((bottom - top) * rem) / 2 / zoom,
    zoom,
  };
}

function wholeMaze({ rows, cols }: View, screen: Screen): Framing {
  return fitted(
    [
      [0, 0],
      [rows - 1, cols - 1],
    ],
    MARGIN,
    screen,
  );
}

export function isInView(
  [row, col]: Position,
  { x, y, zoom }: Framing,
  { width, height, rem }: Screen,
): boolean {
  const [left, top] = [(col - x) * zoom + width / 2, (row - y) * zoom + height / 2];
  return (
    left >= COVERED.left * rem &&
    top >= COVERED.top * rem &&
    left + zoom <= width - COVERED.right * rem &&
    top + zoom <= height - COVERED.bottom * rem
  );
}

/** The first cave fills the screen, and the view draws back as more is known. */
function zoomForKnown({ row, col, cells }: View, { width, height }: Screen): number {
  const reach = (distances: number[]): number => 2 * Math.max(...distances.map(Math.abs)) + 2.2;
  const all = Math.min(
    width / reach(cells.map((cell) => cell.col - col)),
    height / reach(cells.map((cell) => cell.row - row)),
  );
  return Math.max(all, COMFORTABLE, Math.min(width, height) / 9);
}

/** The player's place on one axis, moved inwards only to trade rock outside the maze for known cells. */
function middleOn(view: View, axis: 'row' | 'col', cellsShown: number): number {
  const known = view.cells.map((cell) => cell[axis]);
  const middle = view[axis] + 0.5;
  const [first, last] = [middle - cellsShown / 2, middle + cellsShown / 2];
  const end = axis === 'row' ? view.rows : view.cols;
  const onwards = Math.min(Math.max(...known) + 1.5 - last, -1 - first);
  const back = Math.min(first - Math.min(...known) + 0.5, last - end - 1);
  return middle + Math.max(0, onwards) - Math.max(0, back);
}

/** Centred on the player, unless that would hide a marked cell. `chosenZoom` is the player's own. */
export function framingOf(
  view: View,
  marked: readonly Position[],
  screen: Screen,
  chosenZoom: number | null = null,
): Framing {
  const whole = wholeMaze(view, screen);
  const zoom = chosenZoom ?? (view.revealed ? 0 : zoomForKnown(view, screen));
  if (zoom <= whole.zoom && (chosenZoom !== null || view.revealed)) return whole;
  const usual = {
    x: middleOn(view, 'col', screen.width / zoom),
    y: middleOn(view, 'row', screen.height / zoom),
    zoom,
  };
  if (marked.every((place) => isInView(place, usual, screen))) return usual;
  const withPlayer = fitted([...marked, [view.row, view.col]], 0.1, screen, zoom);
  return withPlayer.zoom >= LEGIBLE ? withPlayer : fitted(marked, 0.1, screen, zoom);
}

export function subjectOf(view: View, marked: readonly Position[]): Subject {
  return {
    rows: view.rows,
    cols: view.cols,
    isRevealed: view.revealed !== null,
    whole: (screen) => wholeMaze(view, screen),
    framing: (screen, chosenZoom, showsMarks) =>
      framingOf(view, showsMarks ? marked : [], screen, chosenZoom),
  };
}
