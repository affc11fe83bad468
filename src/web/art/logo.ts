import { glow } from '../../ui/cabinet/shapes.ts';
import { Bitmap, CLEAR, grid, paint } from '../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../ui/pixels/brushes.ts';
import { ramp } from '../../ui/pixels/patterns.ts';

const LETTER_HEIGHT = 24;

/** Each letter's outline, 19 wide. Where an outline doubles back, it cuts the letter's hole. */
const OUTLINES = {
  C: '6,0 14,0 16,1 18,0 18,9 16,9 13,4 8,4 6,7 6,17 8,20 13,20 17,16 19,18 14,24 6,24 0,18 0,6',
  A: '5,0 13,0 18,21 20,22 20,24 11,24 11,22 12,21 11,18 6,18 5,21 7,22 7,24 -1,24 -1,22 1,21 6,3 9,7 7,14 11,14 9,7 6,3',
  T: '0,0 19,0 19,8 17,8 15,4 13,4 13,20 16,22 16,24 4,24 4,22 7,20 7,4 4,4 2,8 0,8',
  D: '0,0 13,0 19,6 19,18 13,24 0,24 0,22 2,20 2,4 8,4 8,20 11,20 13,17 13,7 11,4 2,4 0,2',
  E: '0,0 18,0 18,7 16,7 14,4 8,4 8,10 12,10 14,8 14,16 12,14 8,14 8,20 14,20 17,16 19,16 18,24 0,24 0,22 2,20 2,4 0,2',
};

/** Where each letter starts: the T tucks in over the feet of its neighbours. */
const SETTING = [
  ['C', 1],
  ['A', 23],
  ['T', 41],
  ['A', 60],
  ['C', 82],
  ['A', 104],
  ['D', 125],
  ['E', 146],
] as const;

/** Edges that face the upper left catch the light, and the others fall into shade. */
function chiselled(shape: Bitmap): Bitmap {
  const heat = ramp('YyyOOoR', (_, y) => y / LETTER_HEIGHT);
  const face = paint(shape.width, shape.height, heat);
  return paint(shape.width, shape.height, (x, y) => {
    if (shape.at(x, y) === CLEAR) return CLEAR;
    if (shape.at(x, y - 1) === CLEAR) return y < 12 ? 'w' : 'y';
    if (shape.at(x - 1, y) === CLEAR) return y < 14 ? 'Y' : 'O';
    if (shape.at(x + 1, y) === CLEAR || shape.at(x, y + 1) === CLEAR) return y < 12 ? 'g' : 'R';
    return face.at(x, y);
  });
}

export function logoPicture(): Bitmap {
  const word = new Bitmap(166, LETTER_HEIGHT);
  for (const [letter, left] of SETTING) {
    const corners = points(OUTLINES[letter]).map(([x, y]) => [x + left, y] as const);
    word.polygon(corners, 'r');
  }
  const depth = word.recoloured({ r: 'm' });
  const logo = new Bitmap(166, 28).stamp(depth, 1, 4).stamp(depth, 1, 3).stamp(word, 1, 2);
  return logo.stamp(word, 0, 1).stamp(chiselled(word), 0, 0).outlined('0');
}

const CAT_FACE = symmetric(
  grid(`
    .0
    .00
    .0r0
    .0rr0
    .0rRr0
    .0rr000000
    .000000000
    0000000000
    00yyy00000
    00yY0y0000
    00yy0yy000
    000y0yy000
    0000000000
    550000000k
    0000000000
    .550000505
    ..00000050
    ....000000
    ....RRRRRy
    ...000000g
    ..00000000
    ..00000000
    ..00000000`),
);

/** The arcade's cat in a firelit archway. */
export function iconPicture(): Bitmap {
  const fire = glow('RoOyY', 15.5, 15, 19);
  const icon = paint(32, 32, '1').ellipse(15.5, 15, 15, 14, '4').rect(0, 15, 32, 17, '4');
  for (const [x, y] of points('0,14 3,5 11,0 20,0 28,5 31,14')) icon.line(15.5, 16, x, y, '1');
  icon.rect(0, 22, 32, 1, '1').ellipse(15.5, 15, 12, 11, fire).rect(3, 15, 26, 17, fire);
  return icon.stamp(CAT_FACE, 6, 9);
}
