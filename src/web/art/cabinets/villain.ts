import { type Bitmap, grid } from '../../../ui/pixels/bitmap.ts';
import { ramp } from '../../../ui/pixels/patterns.ts';
import { figure, glow, points, specks, symmetric, tendril } from '../shapes.ts';
import { assemble, blankHalf, blankScreen } from './frame.ts';

const VILLAIN = symmetric(
  grid(`
    .....w
    ....wi
    ....iI
    ....iiI.344
    .....iI3445
    L.....33366
    hL..R.36777
    Lh..RR30077
    76..rRR6yy7
    .6P.rRR6777
    .PPp.rR60w0
    .pPPpPPp677
    .rpPPvPPpgy
    .rRppPPp23R
    .rRRrppp234
    .rRRrRr2234
    rrRRrRr2gyy
    rRRrRRr2234
    rRRrRRr2233
    rRRrRR22332
    rRrRRr2233r
    rRrRRr233rr
    rrr.rr233r
    r....r344`),
).outlined('0');

const SKELETON = figure(`
  .iwwi
  iiiiii.i
  i0hi0h.i
  Iii0ii.I
  .IiIi.i
  ..I..i
  iIiiiI
  i.0I0
  I.iii
  ..0I0`);

const KNIGHT = figure(`
  w.....bbB
  w....bb..b
  w...7776..b
  w..7w7765
  w..000065
  w..770765
  w...7665
  yyg77665bb
  .e67yyyyyb
  .766ybwbyN
  ....ywwwyN
  ....ybwbyN
  ....6ybyNN
  ...76.y65N
  ...76..65
  ..776.665`);

const BAT = grid(`
  0..0.0..0
  000000000
  .0.000.0.
  ....0....`);

function screen(): Bitmap {
  const scene = blankScreen().rect(0, 0, 56, 48, glow('1pprR', 20, 15, 44));
  scene.ellipse(20, 15, 13, 13, 'O').ellipse(20, 15, 12, 12, glow('RRo', 16, 9, 22));
  scene.ellipse(26, 9, 2, 1, 'r').ellipse(29, 16, 1, 1, 'r').stamp(BAT, 35, 4).stamp(BAT, 1, 9);
  scene.polygon(points('36,36 39,24 41,17 43,24 46,24 46,14 49,6 52,14 52,22 56,20 56,36'), '1');
  scene.rect(48, 15, 1, 2, 'y').rect(50, 20, 1, 2, 'O');
  const ground = ramp('431', (_, y) => (y - 35) / 12);
  scene.ellipse(24, 46, 44, 11, ground).polygon(points('6,40 10,34 30,34 33,40'), '3');
  scene.stamp(VILLAIN, 8, 11);
  for (const x of [1, 30]) {
    scene.ellipse(x + 4, 42, 8, 12, glow('.FlL', x + 4, 43, 11));
    scene.ellipse(x + 4, 44, 6, 1, 'h').stamp(SKELETON, x, 33);
    scene.rect(x, 22, 9, 11, specks('h', 0.05));
  }
  return scene.stamp(KNIGHT, 43, 27);
}

function wingsAndCrown(): Bitmap {
  const half = blankHalf();
  const wing = points('27,13 19,7 12,1 5,3 1,9 1,15 4,11 7,11 8,15 12,11 15,12 16,15 20,13 26,16');
  half.polygon(wing, glow('pPv', 12, 2, 17));
  for (const [x, y] of points('1,9 8,13 16,13')) half.line(12, 2, x, y, 'p');
  half.line(26, 12, 12, 1, '6').line(12, 1, 5, 3, '6').line(5, 3, 1, 9, '5');
  const crown = blankHalf();
  tendril(crown, '28,11 19,9 23,2', 2.2, 'Iiw');
  const gold = ramp('gOy', (x) => (x - 25) / 9);
  crown.polygon(points('27,16 26,5 31,9 36,0 36,16'), gold).rect(27, 13, 9, 1, 'Y');
  crown.rect(27, 14, 9, 2, 'E').ellipse(36, 9, 2, 2, 'R').dot(35, 8, 'k').dot(29, 11, 'R');
  return blankHalf().stamp(half.outlined('0'), -1, -1).stamp(crown.outlined('0'), -1, -1);
}

export function villainCabinet(): Bitmap {
  // Stage curtains are tied back on both sides of the screen.
  const velvet = (x: number, y: number): string => 'rRRm'.charAt((x + (y >> 4)) % 4);
  const curtain = blankHalf().polygon(points('2,35 14,35 9,44 6,62 8,85 1,85 3,62'), velvet);
  curtain.rect(2, 61, 5, 2, 'y').rect(2, 63, 1, 4, 'g');
  return assemble({
    body: '1mrR',
    trim: 'Egy',
    material: (x, y) => ((x + y) % 6 === 0 || (x - y) % 6 === 0 ? 'r' : 'm'),
    light: 'Pv',
    screen: screen(),
    emblem: symmetric(grid('P......P. PP.....vv vPP..PvyP vvPPPPvvv vPvPvPPvw P..P..PPv ........P')).outlined('0'),
    ornaments: symmetric(wingsAndCrown().stamp(curtain.outlined('0'), -1, -1)),
  });
}
