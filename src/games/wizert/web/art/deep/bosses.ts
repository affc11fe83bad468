import { type Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { flecks } from '../../../../../ui/pixels/patterns.ts';
import { Canvas } from '../canvas.ts';
import { BONE, GOLD, IRON, STONE, WOOD } from '../palette.ts';
import { symmetric } from '../props.ts';
import type { DeepPose } from './pose.ts';
import { sound } from './sounds.ts';

export const BOSS_PICTURES = { bellwether, organist, hush };

const BRONZE = 'uuooY';
const FELT = 'nddlll';
const HAND = '..W.W.. W.W.W.. W.W.W.. W.W.W.. WWWWW.W WWWWWWl lWWWl.. .lWl...';

/** An odd width gives faces a middle column. */
function sheet(): Canvas {
  return new Canvas(83, 84);
}

/** On guard he sits, so that the bell comes down over his legs. */
function bellwether(pose: DeepPose): Bitmap {
  const charging = pose === 'strike';
  const swing = charging ? 49 : 41;
  const leg = sheet()
    .limbs('29,62 30,76', 'kuu', 3)
    .slab(27, 77, 7, 4, 'knd')
    .limbs('20,62 16,70 18,77', BRONZE, 5, 3)
    .block('13,76 23,76 25,83 11,83', IRON)
    .lines('18,79 18,83', 'k');
  const bell = sheet()
    .limbs('35,16 34,6 49,6 48,16', BRONZE, 2)
    .mass('22,13 61,13 63,44 70,56 79,63 79,63 41,67 4,63 4,63 13,56 20,44', BRONZE)
    .patch('56,30 63,42 76,62 58,62', flecks('c', 0.25))
    .curves('26,30 24,48 16,58', 'Y', 1, 0)
    .curves('18,48 41,53 64,48 / 14,54 41,60 68,54', 'u')
    .curves('17,51 41,57 66,51', (x) => (x % 3 ? 'Y' : 'u'))
    .lines('55,62 52,57 55,53 53,47', 'k')
    .limbs('5,62 41,67 77,62', GOLD, 2);
  const picture = sheet()
    .pair(leg, 0, 0)
    .limbs(`41,62 ${swing},76`, IRON, 1.5)
    .ball(swing, 76, 5, 5, STONE)
    .stamp(bell, 0, pose === 'guard' ? 14 : 0)
    .stamp(ramHead(pose), 0, { idle: 0, strike: 29, guard: 20 }[pose]);
  if (!charging) return picture;
  const clang = sheet()
    .curves('16,6 10,14 12,24 / 9,2 2,13 5,26', 'Y')
    .ball(29, 75, 3, 2, BONE)
    .ball(22, 77, 5, 4, BONE);
  return picture.pair(clang, 0, 0);
}

function ramHead(pose: DeepPose): Bitmap {
  const horn = sheet().block('32,22 20,32 32,29', BRONZE);
  // Overlapping balls, from the tip back to the brow, make the ridges.
  for (let ring = 25; ring >= 0; ring--) {
    const [angle, reach, girth] = [0.4 + ring * 0.33, 17 - ring * 0.5, 6 - ring * 0.17];
    horn.ball(18 + reach * Math.cos(angle), 20 - reach * Math.sin(angle), girth, girth, BONE);
  }
  const face = symmetric(`
    kkk........
    krkkk......
    kRWRkkk....
    .kRRRRkk...
    ..kkkkko...
    ......o....
    ......o....
    ......o....
    .......o...
    .......o...
    .......o...
    ...........
    ...........
    ......kk...
    ......kkk..
    ........kkk
    ..........k
    ..........k
    .......kkk.`);
  const picture = sheet()
    .pair(horn, 0, 0)
    .block('36,42 47,42 41.5,54', 'ecC')
    .mass('28,12 55,12 55,28 49,34 49,46 34,46 34,34 28,28', 'ooYYY')
    .stamp(pose === 'guard' ? face.recoloured({ R: 'u', W: 'u' }) : face, 31, 23);
  for (const [x, y] of points('41,10 35,13 47,13 38,17 44,17')) picture.ball(x, y, 3, 3, 'eccC');
  return picture;
}

const ORGANIST_ARMS = {
  idle: ['32,34 16,40 17,28', 13, 20, '34,42 18,50 27,54', 25, 53],
  strike: ['32,33 18,27 21,12', 17, 4, '34,42 16,46 9,36', 5, 28],
  guard: ['32,33 22,44 33,30', 32, 22, '34,42 22,52 36,47', 34, 41],
} as const;

function organist(pose: DeepPose): Bitmap {
  const blasting = pose === 'strike';
  const half = sheet();
  for (let pipe = 6; pipe >= 0; pipe--) {
    const angle = 0.12 + pipe * (pose === 'guard' ? 0.16 : 0.24);
    const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
    // Blasting pipes recoil, which leaves room for the steam.
    const length = (blasting ? 45 : 53) - pipe * 2.2;
    const at = (along: number, across = 0): [number, number] => [
      41 - (length + along) * sine + across * cosine,
      55 - (length + along) * cosine - across * sine,
    ];
    if (blasting)
      half.block(
        `${at(0, -2)} ${at(8, -5)} ${at(5, -1)} ${at(11)} ${at(5, 2)} ${at(8, 5)} ${at(0, 2)}`,
        'CW',
      );
    half
      .block(`${at(0, -3)} ${at(0, 3)} ${at(-24, 3)} ${at(-36)} ${at(-24, -3)}`, 'uooY')
      .lines(`${at(-1, -3)} ${at(-1, 3)} / ${at(-1, 1)} ${at(-30, 1)}`, 'Y')
      .ellipse(...at(-6), 2, 2, blasting ? 'R' : 'C')
      .ellipse(...at(-6), 1, 1, 'n');
  }
  half
    .block('22,58 42,58 42,83 18,83', WOOD)
    .block('22,56 30,60 16,76 3,82 12,68', 'kppm')
    .block('36,12 27,10 31,16 26,19 31,21 29,27 37,24', 'ddl');
  for (let x = 25; x < 42; x += 5) {
    half.slab(x, 67, 3, 16, 'oYW').rect(x, 90 - x / 2, 3, 2, 'k');
  }
  const [upper, upperX, upperY, lower, lowerX, lowerY] = ORGANIST_ARMS[pose];
  const arms = sheet()
    .limbs(upper, 'kppm', 2.6, 1.6)
    .limbs(lower, 'kppm', 2.6, 1.6)
    .figure(grid(HAND), upperX, upperY)
    .figure(grid(HAND), lowerX, lowerY);
  const face = symmetric(`
    kk....
    .kkk..
    kkRkk.
    kRYRk.
    .kkk..
    .....l
    d...d.
    kd..kk
    .k....
    ${blasting ? '.dkWkW ..kkkk ..kkrr ...kkk' : '.d.kkk ..k...'}`);
  return sheet()
    .pair(half, 0, 0)
    .block('28,31 55,31 47,48 52,60 31,60 36,48', 'kppm')
    .block('36,31 47,31 41.5,52', 'lWW')
    .lines('41,39 / 41,42 / 41,45', 'k')
    .slab(19, 63, 45, 3, 'uoo')
    .slab(20, 58, 43, 5, 'lWW')
    .rect(21, 58, 41, 3, (x) => ((x % 9) % 2 ? 'k' : 'W'))
    .mass('33,8 50,8 49,23 44,33 39,33 34,23', 'clWW')
    .stamp(face, 36, 15)
    .figure(symmetric('RR.. RRRr Rr..'), 38, 33)
    .pair(arms, 0, 0)
    .limbs(blasting ? '65,5 76,1' : `${82 - upperX},${upperY} ${88 - upperX},12`, 'W', 0.4);
}

const HUSH_ARMS = {
  idle: '8,24 3,42 6,62',
  strike: '10,4 2,22 2,46',
  guard: '32,43 25,53 33,62',
};

function hush(pose: DeepPose): Bitmap {
  const gaping = pose === 'strike';
  const eyes = symmetric(`
    dkk.........
    kkkkkd......
    kkkkkkkkd...
    kkkkCCkkkd..
    dkkkCWkkk...
    .kkkkkkkd...
    .dkkkkkd....
    ..dkkd......
    ...dd.......
    ...d........`);
  const arms = sheet();
  points(HUSH_ARMS[pose]).forEach(([x, y], row) => {
    const root = 36 + row * 12;
    arms
      .limbs(
        `${24 - row * 2},${root} ${11 - row * 3},${root + 8} ${x + 3},${y + 7}`,
        FELT,
        3.4,
        1.6,
      )
      .figure(grid(HAND), x, y);
  });
  const picture = sheet()
    .block('26,24 57,24 67,56 81,83 66,80 58,83 42,80 26,83 16,80 2,83 16,56', FELT)
    .curves('22,52 20,70 13,80 / 27,70 25,82 / 60,52 62,70 69,80 / 55,70 58,82', 'n')
    .ellipse(41, 61, 17, 16, 'p')
    .glow(41, 61, 21, 'm', 1.5)
    .glow(41, 61, 12, 'M', 0.8);
  points('38,58 28,52 45,52 29,64 43,68 50,61 37,48').forEach(([x, y], index) => {
    picture.figure(sound(index), x, y);
  });
  if (pose !== 'guard') picture.pair(arms, 0, 0);
  picture
    .mass(
      '33,0 50,0 57,14 59,30 70,48 70,48 56,41 50,47 41,42 31,47 26,40 12,50 12,50 24,30 26,14',
      'ddllW',
    )
    .curves('28,22 26,34 19,43 / 55,22 56,34 63,43 / 33,35 31,44 / 41,1 42,5 40,9', 'd')
    .lines('39,3 43,3 / 39,6 43,6', 'n')
    .slab(61, 69, 8, 7, 'ppm')
    .lines('60,71 62,71 / 64,68 64,70 / 67,73 70,73', 'W')
    .stamp(eyes.recoloured({ C: gaping ? 'R' : 'C' }), 30, 10);
  if (gaping) {
    picture.ball(41, 32, 10, 10, 'pkk').glow(41, 38, 7, 'm');
    return picture.lines(
      '34,23 35,41 / 39,20 38,28 / 40,37 39,44 / 44,20 45,27 / 48,23 46,42',
      'R',
    );
  }
  picture.curves('30,29 35,26 47,26 52,29', 'k', 0.6);
  for (const x of [32, 36, 46, 50]) picture.rect(x, 24, 1, 7, 'r');
  picture
    .limbs('62,40 60,52 46,42', FELT, 3.4, 2.4)
    .limbs('41,36 41,20', 'W', 1)
    .ball(44, 39, 4, 4, 'lWW')
    .lines('41,34 41,37', 'W')
    .lines('44,35 44,38 / 46,36 46,38 / 41,40 45,40', 'd');
  if (pose === 'idle') return picture;
  return picture.pair(
    arms.limbs('24,38 18,26 32,18', FELT, 3, 1.6).figure(grid(HAND), 31, 10),
    0,
    0,
  );
}
