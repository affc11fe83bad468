import type { Grid, Position } from '../../rules/maze.ts';
import { COVERED, type Framing, fitted, type Screen, type Subject } from '../board/framing.ts';

/** Only the rulers lie over a puzzle. */
const RULERS = { ...COVERED, right: 0.15, bottom: 0.15 };

/** The middle of one axis that is nearest to a cell, and shows no more rock than it must. */
function middleNear(
  line: number,
  lines: number,
  pixels: number,
  before: number,
  zoom: number,
): number {
  const [least, most] = [(pixels / 2 - before) / zoom, lines - pixels / 2 / zoom];
  return least >= most ? (least + most) / 2 : Math.max(least, Math.min(most, line + 0.5));
}

/** The whole puzzle, unless the player has zoomed in. New marks bring it all back. */
export function subjectOf(
  { rows, cols }: Grid,
  [row, col]: Position,
  hasNewMarks: boolean,
  wasTapped = false,
): Subject {
  const whole = (screen: Screen): Framing =>
    fitted(
      [
        [0, 0],
        [rows - 1, cols - 1],
      ],
      0.04,
      screen,
      undefined,
      RULERS,
    );
  return {
    rows,
    cols,
    isRevealed: hasNewMarks,
    isStill: wasTapped && !hasNewMarks,
    whole,
    framing(screen, zoom): Framing {
      const { width, height, rem } = screen;
      if (zoom === null || zoom <= whole(screen).zoom) return whole(screen);
      return {
        x: middleNear(col, cols, width, RULERS.left * rem, zoom),
        y: middleNear(row, rows, height, RULERS.top * rem, zoom),
        zoom,
      };
    },
  };
}
