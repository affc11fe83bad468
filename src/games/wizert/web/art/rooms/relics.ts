import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, flecks, noise } from '../../../../../ui/pixels/patterns.ts';
import { CHEQUER, cave, fringe, hall, vault } from '../backdrops.ts';
import { Canvas } from '../canvas.ts';
import { BONE, GOLD, HIDE, STEEL, STONE } from '../palette.ts';
import { candle, column, skull, symmetric } from '../props.ts';

/** Beam, bell and the ripples of its hum, with bats asleep in its mouth and awake around it. */
export function belfry(): Bitmap {
  const room = cave({ wall: 'knnbB', floor: 'knnd', horizon: 82, light: [70, 40] });
  const bat = symmetric(
    '..MM...... .MmmM...m. MmmmmM..mm MmpmmmMmYm m.p.pmmmmm ....p.pmWm ........mm',
  );
  const sleeper = symmetric('..l. .mmm Mmpm Mmpm Mmmp .mmm .mYm .mmm .m..');
  fringe(room, 'knd', 22)
    .shadow(80, 92, 46, 5)
    .slab(34, 3, 92, 7, 'kuo')
    .slab(72, 1, 16, 14, 'ndl')
    .mass('34,68 34,68 52,54 54,18 68,12 92,12 106,18 108,54 126,68 126,68', 'uuooY')
    .curves('56,26 80,31 104,26 / 51,52 80,58 109,52', 'u', 0.7)
    .curves('56,24 80,29 104,24 / 52,50 80,56 108,50', 'Y')
    .patch('92,30 104,28 108,54 118,64 98,60', flecks('c', 0.3))
    .lines('88,62 85,52 89,46 86,39', 'k')
    .ball(80, 68, 46, 8, GOLD)
    .ellipse(80, 69, 42, 6, 'k')
    .curves(
      '28,44 22,56 24,68 / 20,42 13,56 16,72 / 132,44 138,56 136,68 / 140,42 147,56 144,72',
      dither(CLEAR, 'C'),
    );
  for (let x = 42; x < 116; x += 8) room.figure(sleeper, x, 65 + Math.round(noise(x, 3) * 6));
  for (const [x, y] of points('10,26 32,18 126,24 142,34 124,80 14,80')) room.figure(bat, x, y);
  return room;
}

/** Niches, tomb and the king on his shifted lid, then the candles and slippers. */
export function crypt(): Bitmap {
  const room = hall({ wall: 'knndd', floor: 'knndl', light: [80, 56], span: 90 });
  for (const x of [44, 70, 96]) {
    room
      .mass(`${x},38 ${x},38 ${x},14 ${x + 20},14 ${x + 20},38 ${x + 20},38`, 'k')
      .stamp(skull().recoloured({ W: 'l', l: 'd' }), x + 6, 29);
  }
  vault(room, 'knd')
    .slab(28, 84, 104, 9, 'ndl')
    .slab(42, 63, 76, 20, 'dll')
    .shape('43,63 117,63 113,59 47,59', 'k')
    .glow(110, 60, 9, 'G', 0.7);
  for (let x = 46; x < 114; x += 12)
    room.mass(`${x},80 ${x},80 ${x},70 ${x + 4},65 ${x + 8},70 ${x + 8},80 ${x + 8},80`, 'dnn');
  room
    .slab(32, 57, 72, 5, 'dlW')
    .slab(36, 53, 14, 3, 'dlW')
    .mass('50,57 50,57 52,45 68,44 80,50 96,51 96,57 96,57', STONE)
    .block('94,56 95,45 99,44 100,56', STONE)
    .ball(46, 48, 5, 4, STONE)
    .block('45,45 47,41 49,45', 'lW')
    .block('49,45 58,43 50,51', 'lWW')
    .block('42,44 42,53 34,54 38,51 33,48 38,46 34,43', GOLD)
    .limbs('56,53 66,53 66,43', STONE, 1.6, 1)
    .curves('72,52 92,54 / 44,46 45,47', 'd');
  for (const x of [20, 140]) {
    room
      .limbs(`${x},56 ${x},88`, GOLD, 1)
      .ball(x, 89, 6, 2, GOLD)
      .ball(x, 70, 2, 2, GOLD)
      .glow(x, 32, 20, 'u');
    candle(room, x, 34, 20);
    room.ball(x, 56, 5, 1, GOLD);
  }
  const slipper = grid('......WW.. .....RWWR. rkkkRRRRRR rrrrrrrrrr');
  return room.figure(slipper, 108, 83).figure(slipper, 116, 86);
}

/** Tallies and skeleton behind the bars. His hands have worn two prints into the door. */
export function cells(): Bitmap {
  const room = hall({
    wall: 'knnnd',
    floor: 'kuuo',
    light: [50, 50],
    span: 90,
    horizon: 80,
    reach: 150,
  });
  for (let y = 6; y < 62; y += 8) {
    for (let x = 3; x < 100; x += 11) {
      if (noise(x, y) < 0.85)
        room.stamp(grid('l.l.l.ll l.l.lll. l.lll.l. lll.l.l. l.l.l.l.'), x, y);
    }
  }
  room
    .shadow(42, 60, 17, 22)
    .rect(4, 82, 90, 10, flecks('Y', 0.1))
    .limbs('40,58 40,80', BONE, 1)
    .limbs('34,63 40,65 46,63 / 34,67 40,69 46,67 / 35,71 40,73 45,71 / 33,60 47,60', 'WW', 0)
    .ball(40, 81, 5, 2, BONE)
    .limbs('33,60 27,72 27,72 24,84 / 47,60 53,71 53,71 61,68', BONE, 0.7)
    .limbs('43,81 58,71 58,71 64,87 64,87 70,87 / 38,83 48,89 58,91 58,91 59,86', BONE, 1)
    .figure(skull(), 37, 49);
  for (let x = 11; x < 100; x += 19) room.slab(x, 0, 2, 96, 'dlW');
  room.slab(0, 14, 160, 3, 'ndl').slab(0, 93, 160, 4, 'ndl');
  for (let x = 108; x < 152; x += 9) room.slab(x, 20, 8, 73, 'uuo');
  const sign = grid(
    'kkk.k.k.k...k.. k.k.k.k.k...k.. kkk.k.k.k...k.. k...k.k.k...k.. k...kkk.kkk.kkk',
  );
  return room
    .slab(104, 0, 4, 96, 'ndl')
    .slab(152, 0, 5, 96, 'ndl')
    .slab(109, 26, 42, 4, 'ndl')
    .slab(109, 80, 42, 4, 'ndl')
    .slab(120, 38, 21, 10, 'oYW')
    .stamp(sign, 123, 41)
    .limbs('116,58 111,62 114,68 120,67 120,61 116,58', STEEL, 0.6)
    .stamp(grid('.o.o.o .o.o.o .ooooo oooooo .oooo.'), 128, 58)
    .stamp(grid('o.o.o. o.o.o. ooooo. oooooo .oooo.'), 137, 58);
}

/** The window stains the aisle, and the moths are seen from behind, as from the last pew. */
export function chapel(): Bitmap {
  const room = hall({
    wall: 'knnpd',
    floor: 'knpd',
    span: 40,
    horizon: 64,
    light: [80, 36],
    reach: 130,
  });
  const glass = (x: number, y: number): string => {
    const distance = Math.hypot(x - 79.5, y - 24);
    if (y > 41)
      return (x + y) % 6 && (x - y) % 6
        ? 'BCMB'.charAt(noise(Math.floor((x + y) / 6), Math.floor((x - y) / 6)) * 4)
        : 'k';
    const petal = (Math.atan2(y - 24, x - 79.5) / Math.PI + 1) * 6;
    if (distance < 4) return 'W';
    if ([4, 10, 16].includes(Math.floor(distance)) || (petal % 1) * distance < 1.6) return 'k';
    return (distance < 10 ? 'YY' : distance < 16 ? 'RG' : 'Bb').charAt(petal % 2);
  };
  room
    .glow(80, 30, 46, 'B', 0.5)
    .mass('57,58 57,58 55,14 80,-2 80,-2 105,14 103,58 103,58', 'ndl')
    .patch('61,55 61,55 59,15 80,2 80,2 101,15 99,55 99,55', glass)
    .shape('62,58 98,58 120,100 40,100', dither(CLEAR, 'B', 0.2))
    .shape('74,66 86,66 96,100 64,100', (x, y) =>
      (x + y) % 2 ? CLEAR : 'CMYB'.charAt(noise(x >> 2, y >> 2) * 4),
    )
    .pair(column(72, 'knpd'), 26, -2)
    .pair(column(90, 'knpd'), 0, -5);
  const moth = symmetric('...l.. WW..l. WWWW.o WoWWWo .WWWlo ..WW.o ..Wl..');
  const pews = new Canvas(80, 100);
  for (const [y, end] of points('64,68 75,60 89,50')) {
    pews.slab(0, y, end, 12, 'kuo').slab(end - 3, y - 3, 4, 16, 'uoo');
    for (let x = end - 12; x > -6; x -= 14)
      pews.figure(moth, x - 4, y - 5 - Math.round(noise(x, y)));
  }
  return room.pair(pews, 0, 0).figure(moth, 46, 26).figure(moth, 108, 38).figure(moth, 112, 16);
}

/** The far statues are darker, so that the crowd does not merge into one grey lump. */
export function statues(): Bitmap {
  const room = hall({ wall: 'kneec', floor: 'kneed', paving: CHEQUER, span: 66, horizon: 62 });
  const distant = { W: 'l', l: 'd', d: 'n' };
  room
    .stamp(statue('hat').recoloured(distant), 40, 8)
    .stamp(statue('horns').mirrored().recoloured(distant), 88, 6)
    .stamp(statue('horns'), 4, 26)
    .stamp(statue('hood'), 62, 22)
    .stamp(statue('hat').mirrored(), 118, 18);
  const skin = '158,78 140,80 160,94 134,98 122,84 108,96 90,92';
  return room
    .limbs(skin, HIDE, 4, 0.6)
    .curves(skin, (x, y) => ((x + y) % 4 || (x - y) % 4 ? CLEAR : 'Y'), 3, 0);
}

/** An adventurer on a plinth, with one arm flung across his face and his jaw dropped. */
function statue(headgear: 'hat' | 'horns' | 'hood'): Bitmap {
  const figure = new Canvas(38, 70).slab(4, 63, 29, 6, 'dlW');
  figure.limbs('15,44 11,53 11,60 7,61 / 21,44 25,52 26,60 29,61', STONE, 3, 1.6);
  const hem = headgear === 'hat' ? 60 : 48;
  figure
    .limbs('24,28 31,36 33,29', STONE, 2.4, 1.6)
    .block(`11,25 25,25 23,39 28,${hem} 8,${hem} 13,39`, STONE)
    .lines(`13,39 22,39 / 16,41 14,${hem - 1} / 20,41 22,${hem - 1}`, 'd')
    .ball(18, 19, 5, 6, 'dlWW');
  if (headgear === 'hat')
    figure.block('8,15 13,12 21,1 23,12 28,15', STONE).limbs('34,10 33,62', STONE, 0.6);
  if (headgear === 'hood')
    figure
      .block('12,15 16,8 25,9 28,14', STONE)
      .limbs('22,9 28,3', STONE, 1)
      .ball(30, 37, 6, 8, STONE)
      .ball(30, 37, 1, 1, 'W');
  if (headgear === 'horns') {
    figure
      .limbs('14,12 8,11 8,4 / 22,12 28,11 27,4', BONE, 1.4, 0)
      .mass('12,15 12,15 13,7 23,7 24,15 24,15', STONE);
    figure.block('32,27 32,9 34,5 36,9 35,27', STONE).limbs('30,27 36,27', STONE, 0.5);
  }
  return figure.rect(17, 21, 3, 3, 'k').limbs('11,28 2,22 6,17 20,16', 'dlWW', 2.2, 1.5);
}
