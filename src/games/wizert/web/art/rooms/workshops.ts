import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, flecks, noise } from '../../../../../ui/pixels/patterns.ts';
import { BRICKS, cave, hall, RIPPLES } from '../backdrops.ts';
import { banded, Canvas } from '../canvas.ts';
import { GOLD, STEEL, VELVET, WOOD } from '../palette.ts';
import { candle, skull, symmetric } from '../props.ts';

/** The talking book has a speech bubble that holds only three dots. */
export function library(): Bitmap {
  const room = hall({
    wall: 'kknne',
    floor: 'knnbc',
    paving: RIPPLES,
    span: 90,
    horizon: 64,
    light: [80, 66],
  });
  const dim = { R: 'r', r: 'u', o: 'u', Y: 'o', g: 'e', c: 'e', B: 'b', m: 'p', l: 'd' };
  room
    .pair(bookcase(28, 5).recoloured(dim), 44, 8)
    .stamp(bookcase(42, 7), 0, -4)
    .stamp(bookcase(42, 7).mirrored(), 118, -4);
  // The water repeats the shelves, darkened and broken by ripples.
  const reflection = (x: number, y: number): string =>
    y % 2 ? CLEAR : room.at(x + Math.round(Math.sin(y) * 2), 151 - y);
  for (const left of [0, 118]) {
    room.rect(left, 77, 42, 8, reflection).rect(left, 75, 42, 1, dither('c', 'C'));
  }
  room.lines('80,0 80,18', 'd');
  candle(room, 80, 24, 5);
  room.lines('80,17 74,22 75,31 85,31 86,22 80,17', 'Y');
  const book = grid(`
    ..WWWWW...WWWWW..
    .WWddWWWlWWdddWW.
    .WWWWWdWlWWWWWWW.
    WWdddWWWlWddWWWWW
    rllllllWlWllllllr
    .rrrrrrrrrrrrrrr.`);
  for (const [x, y] of points('20,88 56,72 86,82 126,90')) {
    room
      .ellipse(x + 8, y + 6, 13, 2, dither(CLEAR, 'c'))
      .figure(book.recoloured({ r: x > 60 ? 'm' : 'r' }), x, y);
  }
  return room
    .ball(106, 70, 9, 4, 'W')
    .lines('101,70 102,70 / 105,70 106,70 / 109,70 110,70', 'k')
    .lines('100,75 98,78', 'W');
}

function bookcase(width: number, shelves: number): Bitmap {
  const picture = new Canvas(width, shelves * 11 + 3).slab(
    1,
    1,
    width - 2,
    shelves * 11 + 2,
    'uoo',
  );
  for (let shelf = 0; shelf < shelves; shelf++) {
    const foot = 12 + shelf * 11;
    picture.rect(3, foot - 9, width - 7, 9, 'k');
    for (let x = 4; x < width - 5; x += 3) {
      const height = 5 + Math.floor(noise(x, shelf) * 4);
      if (noise(x, shelf, 2) < 0.12) continue;
      picture
        .rect(x, foot - height, 2, height, 'rrgcBmlR'.charAt(noise(x, shelf, 1) * 8))
        .rect(x, foot - height + 1, 2, 1, 'Y');
    }
  }
  return picture;
}

/** Cogs, pendulum and dial. The thirteenth hour is the red one. */
export function clockwork(): Bitmap {
  const room = hall({ wall: 'kknuu', floor: 'knnd', facing: BRICKS, span: 90, horizon: 80 });
  cog(room, 44, 54, 13, 'ndl');
  cog(room, 146, 52, 17, 'ndl');
  cog(room, 20, 24, 24, 'uooY');
  cog(room, 124, 16, 20, 'uooY');
  cog(room, 14, 72, 14, 'uoR');
  room
    .curves('52,86 80,96 108,88', dither(CLEAR, 'l', 0.3), 2)
    .limbs('80,40 112,80', GOLD, 1.5)
    .ball(114, 82, 10, 10, GOLD)
    .ball(114, 82, 5, 5, 'YYo')
    .glow(132, 90, 10, 'l')
    .curves('88,80 94,80 100,78 / 86,86 94,86 100,84', 'l')
    .ball(80, 31, 29, 29, GOLD)
    .ball(80, 31, 24, 24, 'lWWW');
  for (let hour = 0; hour < 13; hour++) {
    const [across, up] = [Math.sin((hour * 2 * Math.PI) / 13), Math.cos((hour * 2 * Math.PI) / 13)];
    room.curves(
      `${80 + across * 19},${31 - up * 19} ${80 + across * 22},${31 - up * 22}`,
      hour ? 'k' : 'r',
      hour ? 0.6 : 1.4,
    );
  }
  return room
    .curves('82,36 72,14', 'k', 1.2, 0)
    .curves('80,34 79,19', 'k', 1.6, 0.6)
    .shape('76,21 79.5,14 83,21', 'k')
    .ball(80, 31, 2, 2, GOLD);
}

function cog(room: Canvas, x: number, y: number, radius: number, shades: string): void {
  const steps = Math.round(radius * 0.6) * 4;
  const at = (turn: number, reach: number): string =>
    `${x + Math.cos(turn * 2 * Math.PI) * reach},${y + Math.sin(turn * 2 * Math.PI) * reach}`;
  const teeth = Array.from({ length: steps }, (_, step) =>
    at(step / steps, step % 4 < 2 ? radius + 2 : radius - 2),
  );
  const spokes = [0, 0.2, 0.4, 0.6, 0.8].map((turn) => `${x},${y} ${at(turn, radius * 0.62)}`);
  room
    .block(teeth.join(' '), shades)
    .ellipse(x, y, radius * 0.62, radius * 0.62, 'k')
    .curves(spokes.join(' / '), shades.charAt(1), radius / 14)
    .ball(x, y, 3, 3, shades);
}

/** The snoring furnace on the left; tools, anvil and half a key on the right. */
export function forge(): Bitmap {
  const room = hall({
    wall: 'kkuur',
    floor: 'kuuro',
    facing: BRICKS,
    light: [52, 68],
    span: 90,
    horizon: 76,
    reach: 140,
  });
  const embers = banded(
    'urRYW',
    (x, y) => (y - 52) / 30 + noise(x >> 1, y >> 1) * 0.35 - Math.abs(x - 48) / 70,
  );
  const eye = new Canvas(48, 80)
    .limbs('20,24 30,18 42,24', 'ndl', 2.4)
    .ball(31, 31, 8, 4, 'ndd')
    .curves('23,31 31,38 39,31', 'k', 0.6)
    .lines('25,35 24,37 / 31,36 31,39 / 36,35 38,37', 'k')
    .ball(21, 48, 7, 6, 'rddl');
  room
    .slab(35, -2, 26, 14, 'ndd')
    .mass('8,82 8,82 8,30 22,6 74,6 88,30 88,82 88,82', 'nnddl')
    .stamp(new Canvas(96, 80).pair(eye, 0, 0), 0, 0)
    .ball(48, 66, 22, 14, 'RRrd')
    .ellipse(48, 66, 18, 11, embers)
    .mass('45,26 51,26 54,40 61,48 48,51 35,48 42,40', 'rddl')
    .lines('41,47 44,47 / 52,47 55,47', 'k')
    .slab(39, 55, 5, 4, 'dll')
    .slab(52, 55, 5, 4, 'dll')
    .ellipse(48, 88, 34, 5, dither(CLEAR, 'R', 0.25))
    .rect(24, 56, 50, 36, flecks('Y', 0.015))
    .slab(108, 18, 48, 3, 'uoo')
    .limbs('116,22 116,40 / 146,22 146,38', WOOD, 0.8)
    .slab(111, 38, 11, 6, 'ndl')
    .slab(142, 36, 9, 4, 'ndl')
    .curves('129,22 133,36 129,44 / 134,22 130,36 134,44', 'l')
    .slab(116, 84, 28, 12, 'kuo')
    .block('98,65 152,64 152,71 140,73 137,78 145,84 115,84 123,78 120,73 108,71', 'knddl')
    .lines('101,65 151,64', 'W');
  return room
    .glow(130, 58, 16, 'r')
    .limbs('132,59 114,59', 'RYY', 1.6)
    .ball(139, 56, 7, 7, 'RYY')
    .ellipse(139, 56, 3, 3, 'k')
    .lines('112,57 114,59 112,61', 'W');
}

/** The stars drip, and the painter has left his ladder and pot by the telescope. */
export function observatory(): Bitmap {
  const room = cave({ wall: 'knnbb', floor: 'knndl', horizon: 76, light: [96, 24], reach: 135 });
  const star = symmetric('...Y ...Y YYYY .YYW ..YY .YY. .Y..');
  room.lines('12,16 30,8 46,20 64,10 / 126,40 144,30 148,52', dither(CLEAR, 'C'));
  for (const [x, y] of points('12,16 30,8 46,20 64,10 88,6 20,40 126,40 144,30 148,52 118,6')) {
    room.stamp(star, x - 3, y - 3).line(x + 2, y + 3, x + 2, y + 4 + noise(x, y) * 7, 'Y');
  }
  room
    .patch('142,3 142,3 128,8 130,22 146,22 146,22 134,15', 'W')
    .shadow(72, 92, 32, 4)
    .limbs('70,56 50,92 / 70,56 92,92 / 70,56 72,86', WOOD, 2.2, 1.4)
    .limbs('24,72 42,61', GOLD, 2)
    .block('36,59 60,42 68,55 41,68', GOLD)
    .block('56,42 98,14 110,33 66,59', 'uooYW')
    .limbs('57,42 66,57 / 88,21 98,39', VELVET, 1.5)
    .mass('95,11 104,8 117,30 109,37', GOLD)
    .patch('101,12 105,12 114,29 110,31', 'C')
    .ball(71, 56, 5, 5, STEEL)
    .limbs('136,50 126,92 / 144,56 138,92', WOOD, 0.7);
  for (let y = 60; y < 92; y += 8) room.slab(Math.round(148 - y / 4.4), y, 10, 1, 'ooo');
  return room
    .slab(144, 86, 9, 9, 'dlW')
    .ellipse(148, 86, 3, 1, 'Y')
    .lines('146,87 146,92', 'Y')
    .ellipse(140, 96, 7, 1, 'Y');
}

/** Bench and glassware on the left; the scorch and the smoking boots on the right. */
export function laboratory(): Bitmap {
  const room = hall({
    wall: 'knddl',
    floor: 'kneed',
    span: 90,
    horizon: 78,
    light: [118, 44],
    reach: 150,
  });
  const blast = Array.from({ length: 18 }, (_, step) => {
    const reach = step % 2 ? 12 : 26 + noise(step, 0) * 12;
    return `${128 + Math.sin(step * 0.349) * reach},${46 - Math.cos(step * 0.349) * reach}`;
  });
  const tubes =
    '16,44 16,12 40,10 40,26 26,26 28,18 58,16 58,30 48,32 48,48 / 58,22 72,6 90,10 72,16 90,22 72,28 84,32 82,46';
  const boot = grid('...oooou ...uuuuu ....oou. ....oou. ....oYu. ..oooou. ooooouu. uuuuu.uu');
  room
    .glow(128, 46, 34, 'k', 1.3)
    .shape(blast.join(' '), 'k')
    .glow(48, 42, 44, 'e', 1)
    .slab(6, 68, 6, 24, 'kuo')
    .slab(88, 68, 6, 24, 'kuo')
    .slab(12, 82, 76, 3, 'kuo')
    .slab(1, 63, 98, 6, 'uoo')
    .limbs(tubes, 'cC', 1.2)
    .curves(tubes, (x, y) => ((x + y) % 9 < 6 ? 'G' : 'e'), 0.5)
    .ball(16, 51, 11, 10, 'ncC')
    .patch('6,50 6,50 27,50 27,50 24,61 9,61', dither('g', 'G'))
    .block('45,42 52,42 52,48 60,62 37,62 45,48', 'ncC')
    .shape('43,53 54,53 59,62 38,62', 'G')
    .ball(82, 48, 7, 7, 'egGW')
    .lines('76,54 73,62 / 88,54 91,62', 'l')
    .stamp(grid('..R.. .RYR. .YWY. ddddd'), 80, 58)
    .lines('10,46 12,44 / 14,54 / 20,56 / 47,56', 'W')
    .slab(65, 50, 4, 12, 'mMW')
    .figure(skull(), 20, 73)
    .slab(52, 78, 18, 3, 'urR')
    .slab(55, 74, 16, 3, 'nbB')
    .shadow(128, 91, 18, 3);
  return room
    .figure(boot, 117, 83)
    .figure(boot.mirrored(), 130, 83)
    .curves('122,81 119,75 124,70 121,63 / 132,81 135,75 130,69 133,60', 'l');
}
