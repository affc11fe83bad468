import type { Grid } from '../../rules/maze.ts';
import type { Mark } from '../../text/hints.ts';
import { MARK_LOOKS } from '../art/marks.ts';
import { type Brush, middleOf } from './brush.ts';
import { COVERED } from './framing.ts';

export function paintMarks(brush: Brush, marks: readonly Mark[]): void {
  for (const { kind, place } of marks)
    brush.outline(middleOf(place), MARK_LOOKS[kind].path, MARK_LOOKS[kind].colour);
}

/** The rows or columns to number, with no two closer than `gap`. Those of marked cells come first. */
function numbered(count: number, wanted: readonly number[], gap: number): number[] {
  const chosen: number[] = [];
  for (const line of [...wanted, ...Array.from({ length: count }, (_, index) => index)])
    if (chosen.every((other) => Math.abs(other - line) >= gap)) chosen.push(line);
  return chosen;
}

/** The numbers of the columns along the top, and of the rows down the left. */
export function paintRulers(brush: Brush, { rows, cols }: Grid, marks: readonly Mark[]): void {
  const { context, rem, size } = brush;
  const { width, height } = context.canvas;
  const [top, left] = [COVERED.top * rem, COVERED.left * rem];
  context.fillStyle = '#07060cd8';
  context.fillRect(0, 0, width, top);
  context.fillRect(0, top, left, height);
  context.font = `700 ${0.85 * rem}px Atkinson, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const axis of [0, 1] as const) {
    const marked = marks.map(({ place }) => place[axis]);
    for (const line of numbered(axis ? cols : rows, marked, ((axis ? 1.15 : 0.85) * rem) / size)) {
      const middle = brush.device(middleOf([line, line]));
      if (axis ? middle.x < left : middle.y < top) continue;
      context.fillStyle = marked.includes(line) ? '#ffc247' : '#c3b5d2';
      context.fillText(String(line), axis ? middle.x : left / 2, axis ? top * 0.56 : middle.y);
    }
  }
}
