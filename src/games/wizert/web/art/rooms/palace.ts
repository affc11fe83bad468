import { type Bitmap, CLEAR, grid, paint } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, noise, ramp } from '../../../../../ui/pixels/patterns.ts';
import { BOARDS, BRICKS, blank, CHEQUER, hall, STRIPES, vault } from '../backdrops.ts';
import { Canvas } from '../canvas.ts';
import { GOLD, ROBE, VELVET, WOOD } from '../palette.ts';
import { candle, column, smallWizert, sparkle, symmetric, torch } from '../props.ts';

const SORCERER = `
  .........x
  ........xx
  .......xxx
  .......xxY
  ......xxxx
  .....xxxxx
  ..xxxxxxxx
  ....hkkRRR
  ....hRkkkR
  ....hRWkRR
  ....hRRRRR
  ....hRRRrR
  ....hhhhhr
  ....hhhkkk
  ..xxhhkhhh
  .xxxxhhhhh
  xxxxxhhhhh
  xxYxxxhhhh
  xxxYxxxhhh
  xxxxYxxxhh
  xxxxxYxxxh`;

/** One sitter in three sets of colours, and an empty frame over the only bright plate. */
export function gallery(): Bitmap {
  const room = hall({
    wall: 'kuurr',
    floor: 'kuuo',
    facing: STRIPES,
    paving: BOARDS,
    span: 90,
    horizon: 78,
    reach: 160,
  });
  for (let x = -4; x < 160; x += 14) room.slab(x, 64, 13, 14, 'kuo').slab(x + 3, 68, 7, 7, 'ouu');
  room
    .shape('14,85 146,85 160,97 0,97', 'o')
    .shape('16,86 144,86 155,96 5,96', (x, y) => ((x + 2 * y) % 8 && (x - 2 * y) % 8 ? 'e' : 'g'));
  const sitters = [
    { x: 'g', h: 'W', ground: 'nb' },
    { x: 'm', h: 'd', ground: 'ec' },
    { x: 'B', h: 'o', ground: 'kp' },
    null,
  ];
  sitters.forEach((sitter, index) => {
    const left = 6 + index * 39;
    room
      .rect(left + 2, 18, 32, 39, room.dimmed())
      .lines(`${left + 6},15 ${left + 15},6 ${left + 24},15`, 'l')
      .slab(left, 15, 31, 38, 'ooY')
      .rect(left + 1, 16, 29, 36, dither('o', 'Y', 0.4))
      .slab(left + 5, 20, 21, 28, 'nnn')
      .ball(left + 15, 14, 4, 2, GOLD)
      .slab(left + 8, 56, 15, 5, sitter ? 'uoo' : 'YYW')
      .lines(`${left + 10},58 ${left + 13},58 / ${left + 15},58 ${left + 20},58`, 'u');
    for (const [x, y] of points('1,16 29,16 1,51 29,51')) room.ball(left + x, y, 2, 2, GOLD);
    if (!sitter) return;
    room
      .rect(
        left + 5,
        20,
        21,
        28,
        ramp(sitter.ground, (_, y) => (y - 20) / 28),
      )
      .figure(symmetric(SORCERER).recoloured({ x: sitter.x, h: sitter.h }), left + 6, 27);
  });
  return room.stamp(sparkle('W'), 144, 54);
}

/** Three sooty reflections, then the armchair, the teacup and the crack over the fourth. */
export function mirrors(): Bitmap {
  const room = hall({
    wall: 'knppm',
    floor: 'kndlW',
    facing: STRIPES,
    paving: CHEQUER,
    span: 90,
    horizon: 74,
    reach: 130,
  });
  const sooty = smallWizert().recoloured({ W: 'l', l: 'd' });
  room
    .stamp(mirror(), 5, 12)
    .stamp(mirror(), 43, 12)
    .stamp(mirror(), 81, 12)
    .stamp(mirror(), 119, 12);
  for (const x of [17, 55, 93])
    room.figure(sooty, x, 46).rect(
      x - 6,
      79,
      24,
      14,
      dither(CLEAR, 'c', (_, y) => (93 - y) / 30),
    );
  const sessionOn = paint(11, 17, (x, y) => smallWizert().at(x, y));
  return room
    .mass('136,46 149,44 150,66 134,66', VELVET)
    .figure(sessionOn, 134, 45)
    .limbs('140,62 131,61 130,68', ROBE, 2)
    .slab(137, 62, 12, 6, 'urR')
    .figure(grid('WWWWW. WWWl.W WWWlW. lllll.'), 127, 54)
    .curves('128,51 130,49 127,47 129,44', 'W')
    .lines(
      '140,28 132,20 / 140,28 149,30 / 140,28 143,20 / 140,28 133,34 124,36 / 140,28 143,35 141,41',
      'k',
    )
    .lines('139,28 133,33 / 141,29 144,35', 'W');
}

function mirror(): Bitmap {
  return new Canvas(36, 68)
    .mass('1,65 1,65 1,20 3,6 18,1 33,6 35,20 35,65 35,65', GOLD)
    .patch(
      '4,61 4,61 4,20 6,9 18,5 30,9 32,20 32,61 32,61',
      ramp('ecC', (x, y) => 0.3 + (y - x) / 110),
    )
    .lines('7,24 19,12 / 7,29 24,12 / 25,36 30,31', 'C')
    .ball(18, 3, 3, 2, 'pmM')
    .slab(1, 63, 34, 3, 'uoY');
}

/** Columns, banners, steps and throne, then the crown and note, tiny on the cushion. */
export function throne(): Bitmap {
  const room = hall({
    wall: 'knbbB',
    floor: 'knndl',
    paving: CHEQUER,
    light: [80, 30],
    reach: 100,
  });
  const banner = new Canvas(30, 70)
    .block('4,5 26,5 26,52 22,46 20,62 16,50 12,57 9,44 4,54', VELVET)
    .lines('6,7 6,46 / 23,7 23,42', 'o')
    .figure(
      symmetric('Y....Y YY..YY YYY.YY YYYYYk .YYYYY ..YYYY ....YY ...YYo ..YY.Y .YY..Y'),
      10,
      18,
    )
    .shape('16,36 20,34 18,43', 'k')
    .limbs('2,4 28,4', GOLD, 1);
  const side = new Canvas(30, 90)
    .slab(8, 12, 6, 44, 'uoY')
    .block('8,11 11,2 14,11', GOLD)
    .slab(4, 48, 8, 30, 'uoY')
    .ball(7, 46, 5, 4, GOLD)
    .ball(7, 77, 5, 2, GOLD);
  return room
    .pair(column(86, 'knbB'), -3, 0)
    .pair(banner, 18, 0)
    .slab(36, 84, 88, 6, 'ndl')
    .slab(44, 79, 72, 5, 'ndl')
    .shape('68,79 92,79 108,100 52,100', 'Y')
    .shape('70,79 90,79 105,100 55,100', dither('r', 'R', 0.15))
    .lines('66,84 94,84 / 62,90 98,90', 'u')
    .block('62,56 62,14 70,10 80,0 90,10 98,14 98,56', GOLD)
    .mass('66,56 66,56 66,16 80,8 94,16 94,56 94,56', 'ppmm')
    .lines('72,22 / 88,22 / 80,28 / 72,34 / 88,34 / 80,16 / 80,40', 'Y')
    .slab(60, 61, 40, 16, 'kuo')
    .rect(62, 63, 36, 3, dither('o', 'Y'))
    .pair(side, 48, 0)
    .mass('59,52 101,52 103,63 57,63', VELVET)
    .figure(grid('Y.Y.Y YYYYY YCYRY'), 72, 51)
    .figure(grid('WWWWWWW WddWddW WWWWWWW WdddWWW WWWWWWl'), 84, 53);
}

/** Chairs, table, places, roast and chandelier, from the floor upwards. */
export function banquet(): Bitmap {
  const room = hall({
    wall: 'kneec',
    floor: 'knnd',
    paving: BOARDS,
    span: 60,
    horizon: 58,
    light: [80, 50],
    reach: 125,
  });
  for (const [x, y] of points('14,60 112,56 0,81 126,78')) room.stamp(fallenChair(), x, y);
  room
    .block('68,48 92,48 126,84 126,97 34,97 34,84', 'ndl')
    .shape(
      '68,48 92,48 126,84 34,84',
      ramp('lW', (_, y) => (y - 44) / 36),
    )
    .shape('76,48 84,48 94,84 94,94 80,99 66,94 66,84', 'r')
    .lines(
      '42,86 41,96 / 52,86 52,96 / 108,86 108,96 / 118,86 119,96 / 66,84 93,84',
      room.dimmed(),
    );
  for (const [x, y] of points('69,54 91,54 61,64 99,64 50,78 110,78')) {
    room
      .ball(x, y, (y - 34) / 7, (y - 44) / 16, 'cCW')
      .figure(grid('YYo YYo .o. YYo'), x + (x < 80 ? 5 : -7), y - 8);
  }
  room
    .ball(80, 77, 18, 4, GOLD)
    .mass('66,78 66,66 78,60 92,66 94,78', 'nddl')
    .limbs('88,68 96,60 / 84,65 88,57', 'lW', 0.8)
    .ball(97, 59, 1.5, 1.5, 'lW')
    .ball(89, 56, 1.5, 1.5, 'lW')
    .mass('74,76 74,68 84,66 91,66 86,76', 'ddl')
    .lines('80,0 80,24', dither('o', 'k'))
    .limbs('54,22 58,32 80,32 80,22 / 106,22 102,32 80,32 / 67,22 68,30 / 93,22 92,30', GOLD, 0.7);
  for (const x of [54, 67, 80, 93, 106]) candle(room, x, 14, 6);
  candle(room, 80, 44, 7);
  torch(room, 16, 28);
  torch(room, 144, 28);
  return room;
}

/** On its back, with its legs in the air to the left. */
function fallenChair(): Bitmap {
  return new Canvas(34, 18)
    .limbs('2,2 12,2 / 2,13 12,13', 'oY', 0.5)
    .block('15,11 28,11 31,13 28,16 15,16', VELVET)
    .slab(12, 1, 4, 14, 'rRR')
    .slab(11, 1, 2, 15, 'ooY')
    .slab(12, 15, 19, 2, 'ooY')
    .ball(31, 15, 1, 1, GOLD);
}

/** The chest shows its teeth, and the pot of gold paint has been left out. */
export function treasury(): Bitmap {
  const room = hall({ wall: 'knppm', floor: 'kuo', facing: BRICKS, light: [80, 60] });
  vault(room, 'nnd');
  const heaps = [
    '-20,90 14,40 32,34 70,84',
    '88,84 124,36 142,44 180,90',
    '-20,108 10,68 50,76 84,108',
    '80,108 116,78 150,70 180,108',
  ];
  const coin = grid('..uuu.. .uYYYu. uYWYYou uoYYoou .uuuuu.');
  const coins = blank();
  for (let index = 0; index < 700; index++) {
    coins.stamp(coin, Math.floor(noise(index, 1) * 160), 30 + Math.floor(index / 10));
  }
  for (const heap of heaps) room.mass(heap, 'uuoo').patch(heap, (x, y) => coins.at(x, y));
  for (const [x, y] of points('28,54 138,60 18,84 44,88')) {
    room.figure(grid('.WRR. RRRrr .Rrr. ..r..'), x, y);
  }
  room
    .shadow(82, 86, 32, 4)
    .slab(55, 63, 50, 23, 'uoo')
    .lines('55,72 104,72 / 55,79 104,79', 'u')
    .rect(55, 58, 50, 6, 'k')
    .mass('54,59 54,59 53,38 107,38 106,59 106,59', WOOD)
    .lines('58,46 102,46 / 55,53 105,53', 'u');
  for (const x of [59, 96])
    room
      .slab(x, 41, 5, 17, 'ndl')
      .slab(x, 65, 5, 21, 'ndl')
      .lines(`${x + 2},46 / ${x + 2},54 / ${x + 2},70 / ${x + 2},80`, 'W');
  for (let x = 56; x < 102; x += 5) room.stamp(grid('WWWl WWl. .W..'), x, 60);
  for (const [x, y] of points('22,42 130,48 40,78 140,78')) room.stamp(sparkle('W'), x, y);
  return room
    .mass('85,63 85,63 94,63 94,63 95,75 87,75', 'rRR')
    .lines('90,64 90,70', 'r')
    .figure(grid('YYYYY YYkYo YYkYo .Yoo.'), 77, 66)
    .figure(symmetric('.kkkkk.... WWWWkkW... .WWWkk....'), 70, 49)
    .figure(grid('.C. CWC CCc .c.'), 105, 40)
    .slab(118, 84, 11, 11, 'dlW')
    .ellipse(123, 84, 4, 1, 'Y')
    .lines('120,85 120,91 / 124,85 124,88', 'Y')
    .limbs('125,83 132,72', 'rR', 0.7);
}
