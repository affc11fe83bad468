import { assemble, blankHalf, blankScreen } from '../../../../ui/cabinet/frame.ts';
import { figure, glow, SKULL, specks, tendril } from '../../../../ui/cabinet/shapes.ts';
import { type Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../ui/pixels/brushes.ts';
import { ramp } from '../../../../ui/pixels/patterns.ts';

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

const RIBS = figure(`
  i.........i
  i....I....i
  .IiiiiiiiI
  ....0I0
  ...iiiii
  ....0I0
  ....iii`);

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

const BAT_EMBLEM = symmetric(
  grid(`
    ..6
    .6v6..6
    6vPv6.66
    6PPPv6y6
    6PpPPP66
    P.pPp.w5
    p..p..55
    ......5`),
).outlined('0');

function screen(): Bitmap {
  const scene = blankScreen().rect(0, 0, 56, 48, glow('1ppPP', 22, 15, 44));
  scene.ellipse(22, 14, 12, 12, 'o').ellipse(22, 14, 11, 11, glow('RRRo', 18, 8, 22));
  scene.ellipse(27, 6, 2, 1, 'R').ellipse(15, 9, 1, 1, 'R').stamp(BAT, 36, 4);
  scene.polygon(points('36,36 39,24 41,17 43,24 46,24 46,14 49,6 52,14 52,22 56,20 56,36'), '1');
  scene.rect(48, 15, 1, 2, 'y').rect(50, 20, 1, 2, 'O');
  const ground = ramp('431', (_, y) => (y - 35) / 12);
  scene.ellipse(24, 46, 44, 11, ground).polygon(points('9,41 12,34 32,34 35,41'), '4');
  scene.stamp(VILLAIN, 10, 9);
  for (const x of [3, 29]) {
    scene.ellipse(x + 4, 42, 8, 12, glow('.FlL', x + 4, 43, 11));
    scene.ellipse(x + 4, 46, 6, 1, 'h').stamp(RIBS, x - 2, 38);
    scene.stamp(SKULL.outlined('0'), x, 32);
    scene.rect(x, 22, 9, 11, specks('h', 0.05));
  }
  return scene.stamp(KNIGHT, 41, 26);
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

export function drawCabinet(): Bitmap {
  // Stage curtains are tied back on both sides of the screen.
  const velvet = (x: number, y: number): string => 'rRRm'.charAt((x + (y >> 4)) % 4);
  const curtain = blankHalf().polygon(points('2,35 13,35 8,43 6,62 7,85 1,85 3,62'), velvet);
  curtain.rect(2, 61, 5, 2, 'y').rect(2, 63, 1, 4, 'g');
  return assemble({
    body: '1mrR',
    trim: 'Egy',
    material: (x, y) => ((x + y) % 6 === 0 || (x - y) % 6 === 0 ? 'r' : 'm'),
    light: 'Pv',
    screen: screen(),
    emblem: BAT_EMBLEM,
    ornaments: symmetric(wingsAndCrown().stamp(curtain.outlined('0'), -1, -1)),
  });
}
