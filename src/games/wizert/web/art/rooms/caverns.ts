import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, flecks, noise } from '../../../../../ui/pixels/patterns.ts';
import { cave, fringe, hall, ROCK } from '../backdrops.ts';
import { banded, Canvas } from '../canvas.ts';
import { BONE, STEEL, WOOD } from '../palette.ts';
import { skull, sparkle } from '../props.ts';

/** Small, dim toadstools are painted first, so that the bright ones stand in front. */
export function garden(): Bitmap {
  const room = cave({ wall: 'kknne', floor: 'kneeg', horizon: 72 });
  fringe(room, 'kn', 18).rect(0, 10, 160, 70, flecks('C', 0.004));
  toadstool(room, 66, 46, 11, 74, 'nbB');
  toadstool(room, 96, 38, 13, 76, 'ppm');
  toadstool(room, 34, 22, 28, 92, 'bBBC');
  toadstool(room, 126, 28, 26, 95, 'pmmM');
  toadstool(room, 44, 64, 13, 96, 'pmM');
  toadstool(room, 114, 70, 12, 97, 'bBC');
  toadstool(room, 150, 78, 7, 98, 'bcC');
  toadstool(room, 10, 80, 6, 98, 'pmM');
  for (let x = 0; x < 160; x += 2) {
    room.line(x, 100, x + noise(x, 1) * 6 - 3, 97 - noise(x, 2) * 7, x % 6 ? 'e' : 'g');
  }
  return room;
}

/** Each one leans from its foot towards the middle, where the visitor walks. */
function toadstool(
  room: Canvas,
  x: number,
  y: number,
  size: number,
  foot: number,
  shades: string,
): void {
  const lean = Math.sign(80 - x);
  const at = (across: number, down: number): string =>
    `${x + across * size},${y + (down + across * lean * 0.25) * size}`;
  const root = x - lean * size * 0.5;
  room
    .glow(x, y, size * 1.6, shades.charAt(1), 0.6)
    .mass(`${at(-1.1, 0)} ${at(1.1, 0)} ${at(0.6, 0.45)} ${at(-0.6, 0.45)}`, 'nnp');
  for (let gill = -0.8; gill < 0.9; gill += 0.2)
    room.lines(`${at(0, 0.35)} ${at(gill, 0.1)}`, shades.charAt(1));
  room
    .limbs(`${at(0, 0.35)} ${root},${(y + foot) / 2} ${root},${foot}`, 'nBlW', size / 8, size / 5)
    .mass(
      `${at(-1.2, 0.15)} ${at(-0.7, -0.7)} ${at(0.7, -0.7)} ${at(1.2, 0.15)} ${at(0, 0.05)}`,
      shades,
    );
  for (const [across, down] of points('-0.6,-0.15 -0.25,-0.45 0.1,-0.18 0.4,-0.42 0.7,-0.1')) {
    room.curves(`${at(across, down)} ${at(across + 0.07, down)}`, 'W', size / 18);
  }
}

/** The planks widen towards the viewer, with a gap where one has gone. */
export function bridge(): Bitmap {
  const room = cave({ wall: 'kknpr', floor: 'k', horizon: 50, light: [80, 54] });
  const lava = banded('rrRY', (x, y) => 0.3 - ROCK(((x - 80) * 50) / y + 200, y * 1.5) * 2);
  fringe(room, 'kkp', 26)
    .rect(0, 50, 160, 50, lava)
    .rect(
      0,
      40,
      160,
      12,
      dither(CLEAR, 'r', (_, y) => (y - 40) / 12),
    )
    .block('48,54 58,43 102,43 114,54', 'kkp')
    .block('0,72 8,70 14,82 26,88 30,100 0,100', 'kku')
    .block('160,68 152,72 146,84 134,88 130,100 160,100', 'kku')
    .rect(0, 10, 160, 60, flecks('Y', 0.004))
    .limbs('75,44 70,70 54,100 / 85,44 90,70 106,100', 'ou', 0, 0.8);
  for (const [y, tilt] of points('44,0 48,0 52,0 57,0 63,-1 70,1 84,1 94,-1')) {
    const half = 7 + (y - 44) ** 1.35 / 8;
    const near = y + 2 + (y - 44) / 12;
    const farEdge = `${80 - half},${y} ${80 + half},${y + tilt}`;
    room
      .block(`${farEdge} ${82 + half},${near + tilt} ${78 - half},${near}`, 'uoo')
      .lines(farEdge, flecks('Y', 0.5));
  }
  const rail = new Canvas(80, 100)
    .lines('70,43 71,52 / 62,55 65,68 / 50,61 58,84 / 38,63 44,78 42,82', 'k')
    .limbs('72,35 62,58 30,62', 'lW', 0, 0.8)
    .limbs('72,34 72,45', WOOD, 0.6)
    .limbs('28,58 33,100', WOOD, 3, 4)
    .lines('25,63 32,62 / 25,65 32,64 / 26,67 32,66', 'Y');
  return room.pair(rail, 0, 0).block('60,77 76,79 72,83 77,84 58,82', WOOD);
}

/** Basin, jets and upper bowl, with the fish on top where a foe will not hide it. */
export function ice(): Bitmap {
  const room = cave({ wall: 'knbbB', floor: 'nbcCW', light: [80, 56], reach: 125 });
  const jets = new Canvas(80, 100)
    .limbs('78,36 60,16 42,34 40,76', 'cCW', 1, 2.4)
    .limbs('62,54 54,58 54,78', 'cCW', 1, 2)
    .block('2,92 6,58 13,50 17,62 15,92', 'bcCW')
    .block('13,94 20,72 27,68 27,78 22,94', 'bcCW');
  const fish = grid(`
    ..........YY.......
    R.......YYYYY......
    RR....RRRRRRRRWWW..
    YRR.RRRYRRYRRWWWWR.
    .YRRRRRRRYRRRWWkWRY
    .YRRRRYRRYRRrRWWRkk
    YRR.rrRRYYRRrRRRRkk
    RR....rrYYYrrrrrrRY
    R........Y.........`);
  fringe(room, 'BCW', 32)
    .shadow(82, 88, 52, 8)
    .mass('32,77 32,77 128,77 128,77 124,94 36,94', 'nbBC')
    .ball(80, 77, 47, 6, 'cCWW')
    .ellipse(80, 77, 40, 3, dither('c', 'C'))
    .block('76,54 84,54 84,68 90,78 70,78 76,68', 'nbBC')
    .pair(jets, 0, 0)
    .mass('58,52 58,52 102,52 102,52 92,64 68,64', 'nbBC')
    .ball(80, 52, 21, 2, 'CWW')
    .limbs('80,51 78,34 80,19', 'cCW', 2, 4)
    .figure(fish, 71, 7);
  for (let x = 40; x < 124; x += 7)
    room.shape(`${x},82 ${x + 3},82 ${x + 1},${87 + noise(x, 0) * 7}`, 'W');
  for (const [x, y] of points('44,28 112,24 130,60 22,46 134,92 92,50'))
    room.stamp(sparkle('W'), x, y);
  return room;
}

/** Roots frame a shaft of daylight. The one on the right curls its fingers round the spade. */
export function roots(): Bitmap {
  const room = hall({ wall: 'kneed', floor: 'kueeg', light: [70, 44], span: 64 });
  const bark = 'kuuoo';
  room
    .shape('58,0 78,0 104,90 56,90', dither(CLEAR, 'G', 0.13))
    .ellipse(80, 89, 25, 5, dither('g', 'G', 0.3))
    .limbs('62,0 58,24 68,34 62,52 / 92,0 98,20 88,34 92,46 / 146,0 154,34 146,64', 'kuu', 3, 0)
    .limbs('30,30 48,44 42,62 52,76 / 22,46 6,60 10,80 / 110,14 108,40 114,52', bark, 4, 0)
    .limbs('44,-2 34,20 16,40 32,66 22,88 4,94', bark, 12, 2)
    .limbs('6,-2 10,14 0,34', bark, 7, 3)
    .limbs('80,-4 74,10 82,22 76,32', bark, 7, 0)
    .limbs('132,40 130,74', 'oY', 1)
    .limbs('128,34 137,34 133,41 128,34', 'oY', 0.6)
    .mass('122,72 122,72 138,73 138,73 138,86 129,94 121,85', STEEL)
    .lines('130,73 129,83', 'd')
    .limbs('106,-2 118,14 146,24 146,48 134,52', bark, 11, 2)
    .limbs('135,50 126,50 127,54 135,55 135,58 127,60', bark, 1.5, 1)
    .curves('42,2 32,20 20,36 / 36,2 26,18 / 22,50 30,68 24,82 / 108,4 120,16 140,26', 'k')
    .curves('35,6 26,20 16,34 / 110,0 122,10 138,17', flecks('Y', 0.4));
  for (const [x, y] of points('48,86 58,92 104,80 144,90 36,94')) {
    room.block(`${x},${y} ${x + 8},${y - 2} ${x + 11},${y + 3} ${x + 1},${y + 5}`, 'ndl');
  }
  for (const [x, y] of points('54,12 90,8 72,52 88,68 100,92 14,18 138,8')) {
    room.figure(grid('..G.GG .GGGGg GGggg. .gg... o.....'), x, y);
  }
  return room;
}

/** The ribs darken as they recede, and the skull lies to the right, smoking. */
export function dragon(): Bitmap {
  const room = cave({ wall: 'kknpp', floor: 'kpuuo', light: [90, 62], horizon: 64 });
  const ribs = new Canvas(80, 100)
    .limbs('79,35 62,36 58,56 63,67', 'nd', 1.4, 0.6)
    .limbs('79,27 52,26 45,56 52,73', 'ndl', 2, 0.8)
    .limbs('79,17 38,14 27,54 37,82', 'dllW', 3, 1)
    .limbs('79,4 20,-2 2,50 16,96', BONE, 5, 1.4);
  room.pair(ribs, 0, 0);
  for (const [y, size] of points('36,2 32,2 27,3 22,3 16,4 10,4 3,6'))
    room.ball(79.5, y, size + 1, size / 1.6, BONE);
  room
    .shadow(116, 94, 42, 4)
    .limbs('128,62 136,50 134,38', 'uoY', 3, 0)
    .block('136,82 142,90 126,96 88,97 84,93 122,90', BONE)
    .shape('88,84 134,80 124,91 88,93', 'k')
    .limbs('136,66 152,58 154,40', 'uoY', 4, 0)
    .block('80,76 84,70 91,70 94,73 108,69 114,60 130,58 142,66 148,76 138,84 124,82 82,84', BONE)
    .shape('113,71 118,65 131,64 127,73 119,74', 'k')
    .lines('121,70 123,70', 'R')
    .shape('100,76 110,73 113,78', 'd')
    .lines('136,68 133,74 137,79 / 112,67 117,62 131,61', 'd')
    .ellipse(87, 75, 2, 1, 'k')
    .curves('87,73 82,64 92,56 84,48 90,40', dither('d', 'l'), 0, 1.3);
  for (let x = 84; x < 122; x += 6) room.block(`${x},83 ${x + 4},83 ${x + 2},90`, 'lWW');
  return room.figure(skull(), 40, 87);
}
