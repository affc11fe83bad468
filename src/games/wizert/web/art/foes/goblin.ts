import { type Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';
import { Canvas } from '../canvas.ts';
import { HIDE, WOOD } from '../palette.ts';
import type { Pose } from './pose.ts';

const GLARE = `
  kkk.............kkk
  .kkkk..e...e..kkkk.
  .kYYkkk.e.e.kkkYYk.
  .kYYYrYk.G.kYrYYYk.
  ..kYYkYk.G.kYkYYk..
  ...kkkk.GGg.kkkk...
  ....ee..GGge.ee....
  .......GGGgge......`;

const GRIN = `
  kk.....kGggek....kk
  .kkk....kgek...kkk.
  .kWkkkkkkkkkkkkWWk.
  ..kWWkWWkWWkYYkWk..
  ...kWkkWkkWkkYkk...
  ....kkWkkkkWkkk....
  ......kkkkkkk......`;

const YELL = `
  ..kk...kGggek..kk..
  .kWWkkkkkkkkkkkWWk.
  .kkWkWWkWWkYYkkWkk.
  ..kkkkWkkWkkYkkkk..
  ..kkkkkrrrrrkkkkk..
  ...kWkrRRrRRrkWk...
  ....kWkRRrRRkWk....
  .....kkkRRRRkk.....
  ........kRRk.......
  .........kk........`;

const CLAW = '.GGgg.. GGGggg. GgGgggg GkGkgkg GkGkgkg W.W.W.W';
const FOOT = '....GGgg ..GGgggg GGgGggge WkWkWeee';

export function goblin(pose: Pose): Bitmap {
  const striking = pose === 'strike';
  const sink = pose === 'breathe' ? 1 : 0;
  const picture = new Canvas(44, 48).pair(striking ? leaping() : crouching(sink), 0, 0);
  const lift = striking ? -2 : 0;
  return picture.stamp(belly(striking ? 2 : sink), 0, lift).stamp(head(pose), 0, sink);
}

function crouching(sink: number): Bitmap {
  return new Canvas(22, 48)
    .limbs('17,37 9,40 13,44', HIDE, 2.4, 1.5)
    .figure(grid(FOOT), 7, 43)
    .limbs(`15,${25 + sink} 3,${26 + sink} 4,33`, HIDE, 2, 1.4)
    .figure(grid(CLAW), 1, 32 + sink);
}

/** The body slam: all four limbs flung wide, and the belly first. */
function leaping(): Bitmap {
  const hand = grid('W.W.W.W GkGkGkg GkGkgkg GGGgggg .GGggg. ..Ggg..');
  const sole = grid('W.W.W. GkGkG. GGGGg. GGRGg. .GRRgg ..GGgg ...gge');
  return new Canvas(22, 48)
    .limbs('17,36 11,41 6,40', HIDE, 2.4, 1.5)
    .figure(sole, 1, 35)
    .limbs('15,26 6,30 4,23', HIDE, 2, 1.4)
    .figure(hand, 1, 18);
}

function belly(swell: number): Bitmap {
  return new Canvas(44, 48)
    .block('13,36 31,36 31,42 28,40 26,44 23,42 20,45 18,41 14,42', 'urR')
    .ball(21.5, 31, 9 + swell, 7 + swell / 2, HIDE)
    .curves('14,26 20,31 30,34', 'u', 1)
    .lines('14,25 20,30 29,33', 'o')
    .lines('19,34 20,35 21,34', 'e')
    .limbs('14,37 22,40 30,37', WOOD, 0.7)
    .figure(grid('YYY YkY YYo'), 21, 38);
}

function head(pose: Pose): Bitmap {
  const tip = { idle: 4, breathe: 6, strike: 2 }[pose];
  const ear = new Canvas(22, 24)
    .block(`13,9 0.6,${tip} 3,12 8,17 13,18`, HIDE)
    .shape(`11,12 3,${tip + 3} 7,14 11,16`, 'r')
    .lines(`4,${tip + 4} 8,14`, 'R');
  return new Canvas(44, 30)
    .pair(ear, 0, 0)
    .mass('14,4 30,4 34,13 33,21 25,27 19,27 11,21 10,13', HIDE)
    .block('18,6 16,1 20,3 22,1 24,3 28,1 26,6 22,8', 'rrR')
    .stamp(grid(GLARE), 12, 9)
    .stamp(grid(pose === 'strike' ? YELL : GRIN), 12, 17)
    .figure(grid('.Y. Y.Y .Y.'), 36, 16);
}
