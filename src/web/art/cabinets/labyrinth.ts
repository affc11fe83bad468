import { type Bitmap, grid } from '../../../ui/pixels/bitmap.ts';
import { noise } from '../../../ui/pixels/patterns.ts';
import { curve, figure, glow, masonry, specks, symmetric, tendril } from '../shapes.ts';
import { assemble, blankCabinet, blankHalf, blankScreen } from './frame.ts';

const ARCHER = figure(`
  ..........yg
  ...RRRo...7.g
  .rRRRRRo..7..g
  r.rRssss..7...g
  ..rRs0s0..7...g
  w.rRSsss..7...y
  7e.rRRR...7...g
  .eelLLssLLLLLss
  .ellLLl...7...g
  .rllLLl...7...y
  rreeyee...7...g
  rrllLLl...7..g
  r.ll.Ll...7.g
  ..ee..ee..yg
  ..eE..eEE`);

const OTYUGH = figure(`
  .....gggEEEE
  ...gggEEEEEEee
  ..ggEEgEEEeEEee
  .gErrrrrrrEEEEee
  .grwrwrwrwrEeEee
  gErw0w0w0wrrEEee
  gEr00000000rEEed
  gEr000RR000rEeed
  .ErwRwRwRwrrEeed
  .EEwrwrwrwrEeed
  ..EEEEEEEEeeedd
  .gEEe.eEEe.eEed
  .gEe..gEEe..Eed
  .gEe..gEEe..Eed
  iEiei.gEEe.iEidi
  .....iEiEei`);

const EYES = figure(`
  yy.yy
  0y.0y`);

const ARROW = grid(`
  ..g..
  w.g.w
  wwgww
  ..g..
  ..g..
  ..g..
  77w77
  .7w7.
  ..w..`);

const MAZE = figure(`
  LLLLLLLLLLL
  LfffffffffL
  LfLLLLLLLfL
  LfLfffffLfL
  LfLfLLLfLfL
  LfLfLhffLfL
  LfLfLLLLLfL
  LfLfffffffL
  LfLLLLLLLLL`);

const BEAST_FACE = symmetric(
  grid(`
    .........0000
    ....000.0yYYy
    ...0yYy00yY00
    ...0y0y00yy00
    ....000..0yyy
    ..........000
    ..00
    ..0w000000000
    ...0w0ww0ww0w
    ...0r00w00w00
    ....0wrrrrrRR`),
);

function rock(x: number, y: number): string {
  const ledge = y + Math.round(2 * Math.sin(x / 4) + Math.sin(x / 1.7));
  if (ledge % 5 === 0) return '1';
  return noise(x >> 2, Math.floor(ledge / 5)) > 0.5 ? '3' : '2';
}

function screen(): Bitmap {
  const scene = blankScreen().rect(0, 0, 56, 48, rock);
  const tunnel = curve('17,35 34,35 -2,4 40,-3 38,13');
  for (const [x, y] of tunnel) scene.ellipse(x, y, 4, 4, '5');
  scene.ellipse(10, 35, 12, 11, 'E').ellipse(42, 32, 15, 15, 'l');
  for (const [x, y] of tunnel) scene.ellipse(x, y, 3, 3, '0');
  scene.ellipse(10, 35, 11, 10, glow('deEg', 9, 35, 15));
  scene.ellipse(42, 32, 14, 14, glow('fFlLh', 42, 33, 19));
  scene.rect(28, 12, 28, 32, specks('h', 0.02));
  tunnel.forEach(([x, y], step) => {
    scene.dot(x, y, step < 14 ? 'O' : 'y');
  });
  const limbs = blankScreen();
  tendril(limbs, '35,32 25,27 36,22 29,19', 1.8, 'eEg');
  tendril(limbs, '48,33 58,26 46,22 53,15', 1.8, 'eEg');
  tendril(limbs, '42,30 46,25 43,22', 1.4, 'eE');
  scene.stamp(limbs.outlined('0'), -1, -1).stamp(OTYUGH, 33, 27).stamp(EYES, 40, 20);
  scene.stamp(ARROW.outlined('0'), 35, 9).stamp(ARCHER, 2, 27);
  // Crystals glint in the rock that the tunnel leaves alone.
  const crystals = figure('...c.. ..cw.. c.cct. wcctt. .cttcc');
  return scene.stamp(crystals, 4, 12).stamp(crystals.recoloured({ c: 'v', t: 'P' }), 47, 3);
}

function beast(): Bitmap {
  const half = blankHalf();
  tendril(half, '26,14 12,16 22,-4 9,2 13,6', 2.6, 'FlL');
  tendril(half, '24,14 4,14 -4,8 3,26 1,36 3,44', 2.2, 'FlL');
  tendril(half, '3,124 -2,112 6,112 3,104', 2, 'FlL');
  half.ellipse(36, 13, 14, 12, glow('FlLh', 35, 2, 20)).rect(18, 16, 18, 2, 'F');
  return blankCabinet().stamp(symmetric(half).outlined('0'), -1, -1).stamp(BEAST_FACE, 23, 5);
}

export function labyrinthCabinet(): Bitmap {
  const ornaments = beast();
  // Moss hangs from the hood and the deck.
  for (let x = 4; x < 68; x++) {
    const length = Math.floor(noise(x >> 1, 3) * 7) - 2;
    ornaments.rect(x, 98, 1, length + 1, 'l').rect(x, 97, 1, Math.min(length, 2), 'L');
    ornaments.rect(71 - x, 33, 1, length, 'l');
  }
  return assemble({
    body: 'f345',
    trim: '456',
    material: masonry('f345', 9, 5),
    light: 'lh',
    screen: screen(),
    emblem: MAZE,
    ornaments,
  });
}
