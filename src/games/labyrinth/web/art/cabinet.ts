import { assemble, blankCabinet, blankHalf, blankScreen } from '../../../../ui/cabinet/frame.ts';
import { curve, figure, glow, masonry, specks, tendril } from '../../../../ui/cabinet/shapes.ts';
import { type Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';

const ARCHER = figure(`
  ....RRRo
  ..rRRRRRo
  .r.rRsssR
  ...rRs0s0
  w..rRSsss
  7e..rRRR
  .eelLLssLLLLss
  .ellLLLl
  .rllLLLl
  rreeeyee
  rrllLLLl
  r.ll..Ll
  ..ee..ee
  ..eE..eEE`);

const BOW = grid(`
  yy
  6.yy
  6...y
  6...gy
  6....y
  6....y
  .....y
  6....y
  6....y
  6...gy
  6...y
  6.yy
  yy`);

const TENTACLE = figure(`
  ..w.w
  .wkvvw
  .kvvvP
  wvvPPw
  .vP
  .gE
  gE
  gE
  gEe
  .gEe
  ..gE
  ..gE
  .gEe
  .gE
  .gEEe
  ..EEEE`);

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

const EYE_STALK = figure(`
  ww.ww
  0w.0w
  .EgE
  ..gE
  ...gE
  ...gE`);

const ARROW = figure(`
  ww......w
  .ww.....ww
  ..yyyyyywww
  .ww.....ww
  ww......w`);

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
    ..........000
    ....00...0YYY
    ...0YY0.0YYY0
    ...0y00.0yyy0
    ....00...0OyO
    ..........000
    ..00
    ..0w000000000
    ...0w0ww0ww0w
    ...0r00w00w00
    ....0wrrrrrRR`),
);

function rock(x: number, y: number): string {
  const ledge = y + Math.round(2 * Math.sin(x / 4) + Math.sin(x / 1.7));
  if (ledge % 5 === 0) return '2';
  return noise(x >> 3, Math.floor(ledge / 5)) > 0.5 ? '3' : '4';
}

function screen(): Bitmap {
  const hollow = blankScreen();
  const tunnel = curve('17,36 32,34 4,20 14,0 30,8 42,6 42,16');
  const camp = points('1,45 0,33 3,25 6,23 7,27 9,22 14,23 16,26 19,27 22,38 20,45');
  const lair = points('28,46 26,36 28,24 31,17 33,20 35,15 46,13 49,18 51,15 55,22 56,38 54,46');
  for (const [x, y] of tunnel) hollow.ellipse(x, y, 3, 3, '1');
  hollow.polygon(camp, glow('deeE', 9, 36, 17)).polygon(lair, glow('FlLh', 41, 29, 21));
  const scene = blankScreen().rect(0, 0, 56, 48, rock);
  scene.stamp(hollow.outlined('0').outlined('6'), -2, -2);
  scene.rect(28, 12, 28, 32, specks('h', 0.02));
  tunnel.slice(0, 38).forEach(([x, y], step) => {
    scene.dot(x, y, step < 12 ? 'O' : 'y');
  });
  scene.stamp(TENTACLE, 27, 19).stamp(TENTACLE.mirrored(), 48, 20);
  scene.stamp(EYE_STALK, 38, 22).stamp(OTYUGH, 32, 28);
  scene.stamp(ARROW, 27, 4).stamp(ARCHER, 1, 29).stamp(BOW, 12, 30);
  // Crystals glint in the rock that the tunnel leaves alone.
  const crystals = figure('..w ..wt .cwt.w wcct.ct wcctcct .cctct');
  return scene.stamp(crystals, 2, 8).stamp(crystals.recoloured({ c: 'v', t: 'P' }), 47, 2);
}

function beast(): Bitmap {
  const half = blankHalf();
  tendril(half, '26,13 12,14 30,-2 8,-4 2,12 13,7', 2.2, 'FlL');
  tendril(half, '24,14 4,14 -4,8 3,26 -2,40 8,46 2,56', 2.2, 'FlL');
  tendril(half, '3,124 -2,112 6,112 3,104', 2, 'FlL');
  half.ellipse(36, 13, 14, 12, glow('FlLh', 35, 2, 20)).rect(18, 16, 18, 2, 'F');
  return blankCabinet().stamp(symmetric(half).outlined('0'), -1, -1).stamp(BEAST_FACE, 23, 5);
}

export function drawCabinet(): Bitmap {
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
