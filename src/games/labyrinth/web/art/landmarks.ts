import { Bitmap, CLEAR, grid, paint } from '../../../../ui/pixels/bitmap.ts';
import { bands, clouds, curve, points, solid, stroke } from '../../../../ui/pixels/brushes.ts';
import { dither } from '../../../../ui/pixels/patterns.ts';
import { CELL } from './cells.ts';

const CAMP = grid(`
  ......o......
  .....oo......
  .....oyo.r...
  ...r.oyoo....
  ...ooyyyo....
  ...oyywyor...
  ...roywyor...
  .65dcoyodc54.
  6543cdcdc6543
  .3365a654a33.
  ...4335433...`).outlined('a');

export function pitPicture(): Bitmap {
  const edge = (x: number, y: number): number =>
    Math.hypot(x - 31.5, (y - 32.5) * 1.15) - 13.5 - 5 * clouds(x / 3.5, y / 3.5, 7);
  const picture = new Bitmap(CELL, CELL);
  for (const crack of [
    '20,25 13,24 17,20 12,18',
    '43,24 48,24 45,18 50,17',
    '44,39 51,39 47,44 53,44',
    '23,43 18,45 22,49 17,50',
    '35,46 39,49 34,51 37,54',
  ]) {
    stroke(picture, curve(points(crack)), 0, 0, 'a');
  }
  // Only the far wall is in sight, and its ribs fall away into the dark.
  const shaft = bands('k1abc', (x, y) => {
    let drop = 0;
    while (edge(x, y - drop) < 0) drop++;
    return 1 - drop / (7 + 9 * clouds(x / 1.5, 0, 3));
  });
  picture.rect(0, 0, CELL, CELL, (x, y) => (edge(x, y) < 1.3 ? (y > 28 ? 'f' : 'e') : CLEAR));
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++) if (edge(x, y) < 0) picture.dot(x, y, shaft);
  }
  for (const [x, y] of points('24,35 29,38 35,35 40,37')) {
    picture
      .rect(x, y + 2, 2, 4, '3')
      .rect(x, y, 1, 4, '5')
      .dot(x, y, '6')
      .rect(x - 1, y + 4, 4, 2, '2');
  }
  return picture;
}

/** Steps up to an arch full of sky. The arch stands high, to show above whoever is on the steps. */
export function exitPicture(): Bitmap {
  const picture = new Bitmap(CELL, CELL);
  solid(picture, '4556', (mask) => mask.ellipse(31.5, 21, 13, 13, 'k').rect(18, 21, 28, 12, 'k'));
  for (let joint = 0; joint < 7; joint++) {
    const angle = (joint * Math.PI) / 6 + 0.02;
    picture.line(31.5, 21, 31.5 + 13 * Math.cos(angle), 21 - 13 * Math.sin(angle), '3');
  }
  picture.rect(18, 27, 28, 1, '3').ellipse(31.5, 21, 9, 9, '2').rect(22, 21, 20, 12, '2');
  const sky = bands('uvw', (_, y) => (y - 12) / 14);
  picture.ellipse(31.5, 21, 8, 8, sky).rect(23, 21, 18, 10, sky).ellipse(35, 19, 2, 2, 'y');
  picture.rect(23, 23, 18, 8, (x, y) =>
    y > 26 + 1.6 * Math.sin(x / 3) ? (y > 28 ? 'm' : 'M') : CLEAR,
  );
  ['wf', 'wf', 'se', 'fd'].forEach((shades, step) => {
    const [left, top, width] = [22 - step * 2, 31 + step * 4, 20 + step * 4];
    picture
      .rect(left - 1, top, width + 2, 5, 'a')
      .rect(left, top, width, 4, '4')
      .rect(left, top, width, 2, '6')
      .rect(left + 2, top, width - 4, 2, shades.charAt(0))
      .rect(left + 2, top + 2, width - 4, 2, shades.charAt(1));
  });
  const rays = bands(`${CLEAR}YW`, (x, y) => {
    const ray = Math.cos(Math.atan2(y - 24, x - 31.5) * 11);
    return (1 - Math.hypot(x - 31.5, y - 30) / 29) * (1.7 + 0.6 * ray);
  });
  return paint(CELL, CELL, rays).stamp(picture, 0, 0);
}

/** A campfire, set to one side because the hero begins in the middle of the same cell. */
export function campPicture(): Bitmap {
  const picture = new Bitmap(CELL, CELL);
  const glow = dither(CLEAR, 'Y', (x, y) => 2 - Math.hypot(x - 19, y - 42) / 5);
  return picture.ellipse(19, 42, 10, 10, glow).stamp(CAMP, 12, 35);
}
