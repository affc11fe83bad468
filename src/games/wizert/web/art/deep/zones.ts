import { grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { BOARDS, BRICKS, blank, hall, vault } from '../backdrops.ts';
import type { Canvas } from '../canvas.ts';
import { torch } from '../props.ts';

/** The backdrops keep their detail at the edges, which leaves the middle to a thing or a foe. */
export const ZONES = [undercroft, pipeworks, quiet] as const;

function undercroft(): Canvas {
  const room = hall({ wall: 'kknuu', floor: 'knndd', facing: BRICKS, reach: 150 });
  torch(room, 19, 42);
  torch(room, 140, 42);
  return vault(room, 'kur');
}

function pipeworks(): Canvas {
  const side = blank().limbs('0,5 80,5', 'uuoY', 2).slab(52, 1, 3, 9, 'oYY');
  for (const [x, y] of points('25,36 17,26 9,18 1,12')) {
    const mouth = 72 - x / 2;
    side
      .block(
        `${x},${y} ${x + 6},${y} ${x + 6},${mouth + 8} ${x + 3},${94 - x} ${x},${mouth + 8}`,
        'uuooY',
      )
      .rect(x + 1, y + 1, 1, mouth - y, 'Y')
      .shape(`${x + 3},${mouth - 4} ${x + 5},${mouth + 2} ${x + 1},${mouth + 2}`, 'k');
  }
  const room = hall({ wall: 'kknee', floor: 'kneee', reach: 220 }).pair(side, 0, 0);
  for (const [x, y] of points('52,12 37,24 105,14 122,20')) {
    room.stamp(grid('.c. .C. CWc .c.'), x, y);
  }
  return room.ellipse(140, 93, 12, 2, 'c').lines('134,92 142,92', 'C');
}

function quiet(): Canvas {
  const side = blank()
    .mass('30,-6 90,-6 80,4 58,16 36,8', 'nddl')
    .curves('40,2 58,10 76,0', 'n')
    .mass('-9,-9 50,-9 34,24 10,48 16,84 16,84 -9,88', 'nddl')
    .curves('32,0 24,24 7,46 10,82 / 18,0 14,24 3,46 3,82', 'n')
    .limbs('0,49 11,47', 'pmM', 1)
    .mass('14,66 24,64 26,80 34,84 36,97 36,97 4,96 4,96 12,84', 'nddl')
    .curves('17,72 17,86 12,95 / 23,80 26,95', 'n');
  return hall({ wall: 'kknpp', floor: 'knnpp', paving: BOARDS, reach: 160 }).pair(side, 0, 0);
}

/** A stair that winds down a pit, painted from the bottom up so that each step hides the next. */
export function windingStair(picture: Canvas, x: number, y: number, radius: number): Canvas {
  for (let step = 39; step >= 0; step--) {
    const reach = radius * 0.972 ** step;
    const at = (turn: number, share: number, drop: number): string => {
      const angle = 1.75 + (step + turn) * 0.36;
      const down = reach * share * 0.44 * Math.sin(angle) + (radius - reach) * 0.25 + drop;
      return `${x + reach * share * Math.cos(angle)},${y + down}`;
    };
    const tread = (drop: number): string =>
      `${at(0, 1, drop)} ${at(1, 1, drop)} ${at(1, 0.56, drop)} ${at(0, 0.56, drop)}`;
    const [edge = '', top = '', side = ''] = 'Wldnkk'.slice(step / 13);
    for (let drop = reach / 7; drop > 0; drop--) picture.shape(tread(drop), side);
    picture.block(tread(0), top).lines(`${at(0.9, 0.98, 0)} ${at(0.9, 0.58, 0)}`, edge);
  }
  return picture;
}
