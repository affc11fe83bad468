import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, flecks, noise } from '../../../../../ui/pixels/patterns.ts';
import { BOARDS, BRICKS, CHEQUER, cave, hall, vault } from '../backdrops.ts';
import { banded, Canvas } from '../canvas.ts';
import { HIDE, IRON, STEEL, STONE, VELVET, WOOD } from '../palette.ts';

/** Hearth, cauldron and the eye on its stalk, between pans, jars, a sack and a broom. */
export function kitchen(): Bitmap {
  const room = hall({
    wall: 'knuur',
    floor: 'knnd',
    facing: BRICKS,
    paving: CHEQUER,
    span: 90,
    horizon: 76,
    reach: 135,
  });
  room.block('48,0 112,0 122,22 38,22', 'ndd').rect(42, 22, 76, 55, 'k').glow(80, 52, 34, 'e', 1);
  for (let y = 27; y < 76; y += 10) room.slab(36, y, 9, 9, 'ndl').slab(115, y, 9, 9, 'ndl');
  room
    .slab(32, 21, 96, 5, 'uoY')
    .ellipse(80, 88, 28, 4, dither('d', 'l', 0.3))
    .limbs('58,90 96,84 / 66,84 102,91', 'knu', 2)
    .limbs('64,76 60,87 / 96,76 100,87', IRON, 2)
    .ball(80, 67, 25, 16, 'knndl')
    .ball(80, 55, 25, 5, 'ndl')
    .ellipse(80, 55, 21, 3, dither('g', 'G', 0.3))
    .curves('66,58 65,68 / 72,59 72,63', 'g', 1.4, 0.8)
    .limbs('88,55 94,46 88,40', HIDE, 2.4, 1.6)
    .ball(86, 37, 6, 6, 'lWW')
    .ellipse(84, 38, 2.5, 2.5, 'r')
    .rect(83, 37, 2, 3, 'k')
    .mass('79,35 82,29 91,29 94,36 86,33', HIDE);
  for (const [x, y] of points('68,52 73,44 65,38 77,54'))
    room.stamp(grid('.GG. GW.G G..g .gg.'), x, y);
  room.slab(0, 18, 29, 2, 'uoo').slab(131, 36, 29, 2, 'uoo').slab(131, 58, 29, 2, 'uoo');
  room
    .limbs('8,21 8,36 / 22,21 22,50', STEEL, 0.6)
    .ball(8, 42, 6, 6, 'uoRY')
    .ellipse(8, 42, 4, 4, 'u')
    .ball(22, 52, 3, 2, STEEL);
  for (const [x, y] of points('138,30 151,30 141,52'))
    room.ball(x, y, 4, 5, y > 40 ? 'bBC' : 'uoY').slab(x - 2, y - 7, 5, 2, 'dlW');
  return room
    .mass('4,94 2,76 14,68 10,62 22,62 18,68 30,78 28,94', 'uoo')
    .lines('13,68 19,68', 'Y')
    .limbs('154,62 142,86', 'uo', 0.7)
    .block('140,82 146,85 145,97 130,93', 'oYY');
}

/** Spears, swords, shield and suit are painted bright, then rusted all at once. */
export function armoury(): Bitmap {
  const room = hall({
    wall: 'knndd',
    floor: 'knuu',
    light: [80, 34],
    span: 70,
    horizon: 72,
    reach: 135,
  });
  const rust = (x: number, y: number): string =>
    'lW'.includes(room.at(x, y)) && noise(x >> 1, y >> 1) < 0.3 ? 'o' : CLEAR;
  room.slab(8, 42, 44, 3, 'uoo').slab(8, 76, 44, 5, 'uoo');
  for (const [x, top] of points('14,12 24,6 35,16 45,10')) {
    room
      .limbs(`${x},${top + 10} ${x},76`, 'uo', 0.6)
      .block(
        `${x + 0.5},${top} ${x + 4},${top + 11} ${x + 0.5},${top + 15} ${x - 3},${top + 11}`,
        STEEL,
      );
  }
  room.slab(56, 52, 46, 3, 'uoo');
  for (const [x, tip] of points('62,80 74,68 86,80 97,76')) {
    room
      .block(`${x - 2},50 ${x + 2},50 ${x + 2},${tip - 4} ${x},${tip} ${x - 2},${tip - 4}`, STEEL)
      .slab(x - 1, 42, 2, 6, 'urY')
      .slab(x - 4, 48, 8, 2, 'oYY');
  }
  room
    .limbs('64,6 96,34 / 96,6 64,34', STEEL, 0.8)
    .mass('69,9 69,9 91,9 91,9 91,26 80,36 80,36 69,26', VELVET)
    .lines('71,24 80,15 88,24 / 71,25 80,16 88,25 / 72,26 80,17 87,26', 'Y')
    .shadow(134, 94, 18, 3)
    .limbs('129,64 127,90 122,92 / 139,64 141,90 146,92', STONE, 3.6, 2)
    .ball(128, 77, 3, 2, STEEL)
    .ball(140, 77, 3, 2, STEEL)
    .block('126,56 142,56 146,68 122,68', STONE)
    .lines('124,62 143,62', 'k')
    .limbs('146,42 151,54 147,64 / 122,42 119,55 109,54', STONE, 2.8, 2)
    .mass('121,36 147,36 143,59 125,59', STONE)
    .lines('134,40 134,56', 'W')
    .ball(122, 40, 4, 3, STEEL)
    .ball(146, 40, 4, 3, STEEL)
    .limbs('134,19 140,10 148,16 148,24', VELVET, 2.6, 1)
    .mass('127,36 127,36 126,18 142,18 141,36 141,36', STONE)
    .lines('128,26 139,26 / 128,27 139,27 / 131,30 131,33 / 134,30 134,33 / 137,30 137,33', 'k')
    .figure(grid('W.....W.. WW...WWll .WWWWWlll ..llllld.'), 101, 51);
  return room.rect(0, 0, 160, 100, rust);
}

/** A dotted arc carries the pebble from the green hand that threw it back. */
export function well(): Bitmap {
  const room = cave({ wall: 'kneec', floor: 'kneeg', horizon: 70 });
  for (let x = 3; x < 160; x += 7) {
    const length = Math.abs(x - 80) * (0.2 + noise(x, 5) * 0.6);
    room.curves(`${x},0 ${x + 2},${length / 2} ${x},${length}`, flecks('g', 0.6), 1.5, 0);
  }
  const stones = banded(
    'kndlW',
    (x, y) => 0.6 - (x - 60) / 130 + BRICKS(x, y + Math.round((x - 80) ** 2 / 160)),
  );
  const wall = '52,64 52,64 108,64 108,64 108,90 80,95 52,90';
  return room
    .shadow(84, 89, 38, 6)
    .mass(wall, 'k')
    .patch(wall, stones)
    .ball(80, 64, 29, 6, STONE)
    .ellipse(80, 64, 22, 3, 'k')
    .patch('50,66 68,70 62,80 56,74 52,90', flecks('g', 0.7))
    .patch('84,92 98,76 108,70 108,90', flecks('g', 0.5))
    .slab(54, 28, 4, 36, 'uoo')
    .slab(102, 28, 4, 36, 'uoo')
    .limbs('58,39 112,39 112,39 112,47 112,47 118,47', WOOD, 1.2)
    .slab(72, 36, 12, 6, 'oYY')
    .lines('74,36 74,41 / 77,36 77,41 / 80,36 80,41', 'o')
    .lines('74,42 74,50', 'Y')
    .block('69,50 80,50 78,58 71,58', WOOD)
    .lines('70,53 78,53', 'l')
    .block('60,10 100,10 118,30 42,30', 'u')
    .shape('60,10 100,10 118,30 42,30', (x, y) =>
      y % 4 === 1 || (x + 3 * ((y + 2) >> 2)) % 6 === 0 ? 'u' : y % 4 === 0 ? 'R' : 'r',
    )
    .curves('90,62 96,46 122,46 134,62', (x) => (x % 3 ? CLEAR : 'W'))
    .ball(136, 66, 2, 2, STONE)
    .figure(grid('G.G.G. G.G.G. GGGGgG .GGgg. .Ggg.. .Ggg..'), 87, 60)
    .figure(grid('YkG.YkG. GGGGGGg. kkkkGggg .YYGGggg GG.Gg.gg').mirrored(), 26, 84);
}

/** The rat lies to the right, under the tap, so that he sleeps through any fight. */
export function cellar(): Bitmap {
  const room = hall({
    wall: 'kknpp',
    floor: 'knndd',
    facing: BRICKS,
    span: 40,
    horizon: 66,
    light: [80, 66],
  });
  for (const [x, y] of points('68,60 92,60 80,42'))
    room.stamp(barrel(11).recoloured({ o: 'u', u: 'k', l: 'd' }), x - 12, y - 12);
  for (const [x, y] of points('28,20 132,20 12,45 44,45 116,45 148,45 -2,70 28,70 132,70 162,70'))
    room.stamp(barrel(14), x - 15, y - 15);
  const rat = grid(`
    .........R..R....R..R.......
    .........l..l....l..l.......
    ..........lWWWWWWWl.........
    ....lll.llWWWWWWWWWld.......
    R.llWkkllllWWWWWWllldd....RR
    Rllllllllllllllllllddd...R..
    ..dlkllkldlllllllddddRRRR...
    ....dkkRRddddddddddd........
    .......RR...................`);
  return vault(room, 'kur')
    .ellipse(128, 92, 25, 5, 'p')
    .ellipse(127, 92, 22, 4, 'm')
    .lines('110,94 118,94 / 136,95 143,95', 'M')
    .figure(rat, 122, 85)
    .figure(grid('..YYY ...Y. YYYYo Yo... Yo...'), 124, 72)
    .lines('124,78 124,79 / 124,82 124,84', 'M');
}

function barrel(radius: number): Bitmap {
  const middle = radius + 1;
  const staves = banded('kuoo', (x, y) => (x % 5 ? 1 - (x + y) / (radius * 6) : 0.2));
  return new Canvas(2 * middle + 1, 2 * middle + 1)
    .ball(middle, middle, radius, radius, WOOD)
    .ball(middle, middle, radius - 2, radius - 2, 'ndl')
    .ellipse(middle, middle, radius - 4, radius - 4, staves)
    .ball(middle, middle + 4, 1, 1, 'uo');
}

/** Rafters and webs, then the sock on its needles, with a thread down to the ball of wool. */
export function webs(): Bitmap {
  const room = hall({
    wall: 'kknnb',
    floor: 'kuuo',
    facing: BOARDS,
    paving: BOARDS,
    span: 90,
    horizon: 76,
  });
  const frame = new Canvas(80, 100).block('0,46 68,0 80,0 0,56', 'kuuo').slab(8, 16, 7, 68, 'kuo');
  room.slab(0, 12, 160, 6, 'kuo').pair(frame, 0, 0);
  cobweb(room, 36, 40, 38);
  cobweb(room, 156, 4, 44);
  const knit = (x: number, y: number): string => (y % 10 < 2 ? 'W' : (x + (y % 2)) % 2 ? 'l' : 'd');
  const sock = '112,36 112,36 126,36 126,36 125,66 128,82 108,86 98,84 100,75 113,72';
  return room
    .patch(
      '60,18 60,18 104,18 104,18 94,36 80,44 68,34',
      dither(CLEAR, 'l', (_, y) => (y - 12) / 60),
    )
    .lines('112,18 112,32 / 126,18 126,32', 'l')
    .mass(sock, 'l')
    .patch(sock, knit)
    .limbs('104,38 134,29 / 104,29 134,38', 'oY', 0.5)
    .ball(134, 29, 1.5, 1.5, 'rR')
    .ball(104, 29, 1.5, 1.5, 'rR')
    .curves('126,38 138,56 130,76 142,86', 'W')
    .ball(143, 88, 7, 7, STEEL)
    .curves('138,84 144,85 149,91 / 137,88 142,89 146,94 / 142,82 147,83 149,86', 'd');
}

function cobweb(room: Canvas, x: number, y: number, radius: number): void {
  const at = (spoke: number, reach: number): string =>
    `${x + Math.cos(spoke * 0.628 + 0.2) * reach},${y + Math.sin(spoke * 0.628 + 0.2) * reach}`;
  for (let spoke = 0; spoke < 10; spoke++) {
    for (let reach = 6; reach < radius; reach += 6) {
      room.lines(
        `${at(spoke, reach)} ${at(spoke + 0.5, reach * 0.88)} ${at(spoke + 1, reach)}`,
        reach % 12 ? 'l' : 'd',
      );
    }
    room.lines(`${x},${y} ${at(spoke, radius + 4)}`, 'l');
  }
}
