import { Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { behind, curve, points, solid, stroke } from '../../../../ui/pixels/brushes.ts';
import { HIDE } from './palette.ts';

const SIZE = 42;

const MAW = grid(`
  ...rrrrrrrrrr...
  .rrwwkwwkkwwkrr.
  rwkwskwskkwskwwr
  rwkwkkwkkkkskkwr
  rkkkkkkkkkkkkkkr
  rqkkkkqqqqkkkkqr
  rqwkkqrRRrqkkwqr
  .rwqwqrRRrqwqwr.
  .rsqwswrrwswqsr.
  ..rrrrrrrrrrrr..`);
const EYE = grid('.wws. wykys wykyf .sff.');
const BARBS = grid(`
  ..w...
  .ijh.w
  wjrRh.
  .irqhw
  wiqrh.
  ..ih..`);
const ARROW = grid(`
  .......R.
  ......RwR
  ......sR.
  .....s...
  ....s....
  ...s.....
  .Rs......
  rRr......
  .r.......
  .r.......`);

export function otyughPicture(state: 'unhurt' | 'wounded' | 'dead', frame: number): Bitmap {
  const picture = state === 'dead' ? carcass() : living(state === 'wounded', frame % 2);
  return picture.ellipse(20.5, 35, 17, 4, behind(picture, 'z'));
}

function limb(on: Bitmap, path: string, from: number, to: number): void {
  solid(on, HIDE, (mask) => stroke(mask, curve(points(path)), from, to, 'k'));
}

function living(wounded: boolean, sway: number): Bitmap {
  const picture = new Bitmap(SIZE, SIZE);
  limb(picture, `11,24 -2,21 9,14 4,${9 + sway * 2}`, 2, 1);
  picture.stamp(BARBS.outlined('k'), 0, 3 + sway * 2);
  // The wounded side droops, so that the silhouette tells as well as the arrow.
  limb(picture, wounded ? '30,24 40,20 38,30' : `30,24 43,21 32,14 37,${11 - sway * 2}`, 2, 1);
  picture.stamp(BARBS.mirrored().outlined('k'), 34, wounded ? 27 : 5 - sway * 2);
  limb(picture, `20,16 16,10 ${20 + sway},5`, 1.6, 1);
  picture.stamp(EYE.outlined('k'), 17 + sway, 1);
  for (const leg of ['13,28 9,30 10,35', '28,28 32,30 31,35', '20.5,30 20.5,36'])
    limb(picture, leg, 2.6, 2.4);
  for (const [x, y] of points('8,37 29,37 19,38')) picture.stamp(grid('s.s.s'), x, y);
  solid(picture, HIDE, (mask) =>
    mask.ellipse(20.5, 23, 12 + sway * 0.5, 9.5, 'k').ellipse(19, 17, 7, 4, 'k'),
  );
  for (const [x, y] of points('13,17 18,14 23,15 27,17 10,22 30,24')) {
    picture
      .dot(x, y, 'f')
      .dot(x + 1, y, 'e')
      .rect(x, y + 1, 2, 1, 'h');
  }
  picture.stamp(MAW.outlined('g'), 12, 18 + sway).rect(24, 29 + sway, 1, 3 + sway, 'Z');
  return wounded ? picture.stamp(ARROW.outlined('k'), 25, 8) : picture;
}

/** Belly up, with its three legs in the air. */
function carcass(): Bitmap {
  const picture = new Bitmap(SIZE, SIZE).ellipse(22, 33, 16, 4, 'q');
  limb(picture, '12,29 0,26 4,35', 1.8, 1);
  limb(picture, '30,29 42,26 37,35', 1.8, 1);
  for (const leg of ['14,25 11,22 11,17', '21,24 22,15', '27,25 31,23 31,18'])
    limb(picture, leg, 2.2, 2);
  for (const [x, y] of points('9,14 20,12 29,15')) picture.stamp(grid('s.s.s'), x, y);
  solid(picture, 'ghhi', (mask) => mask.ellipse(20.5, 28, 12, 6, 'k'));
  picture.stamp(
    grid(
      '..qqqqqqqqqq.. qqwkwkwkkwkwqq .qkwkRRrwkwkq. ..qqqRRrqqqq.. .....RRr...... ......r.......',
    ),
    14,
    28,
  );
  limb(picture, '13,31 12,35 9,35', 1, 1);
  return picture.stamp(grid('.sss. sksks ssksf sksks .fff.').outlined('k'), 4, 32);
}
