import type { Drawing } from '../figures/puppet.ts';
import {
  BLUE,
  BONE,
  GINGER,
  GOLD,
  IRON,
  JADE,
  LINEN,
  PURPLE,
  RED,
  SKIN,
  SOOT,
  STEEL,
  STRAW,
  TAN,
  WOOD,
} from '../palette.ts';

export const baker: Drawing = (on) =>
  on
    .ball(TAN, 4, 15, 1.6, 6)
    .ball(STRAW, 8, 17, 1.6, 5)
    .dots('B', '4,11 5,12 4,14 5,15 8,14 9,15')
    .slab(WOOD, '1,20 10,20 10,31 3,31')
    .trace('d', '2,23 8,23', '3,26 8,26')
    .legs(WOOD, SOOT, 16, 35, 4)
    .ball(BLUE, 16, 28, 8, 7)
    .slab(LINEN, '14,23 21,23 25,30 23,37 12,37')
    .trace('9', '9,30 13,30')
    .head(17, 17, 'grin')
    .dots('R', '14,19 22,19')
    .slab(LINEN, '12,13 12,10 8,9 10,5 16,4 22,5 24,8 22,10 22,13')
    .trace('6', '13,10 20,10', '14,7 14,9', '18,7 18,9')
    .pole('30,41 31,15', TAN)
    .slab(WOOD, '26,4 28,1 35,1 37,4 37,14 32,18 26,14')
    .ball(STRAW, 31, 8, 3.4, 5)
    .trace('c', '30,6 32,5', '30,9 33,7', '30,11 33,10')
    .arm(BLUE, '23,25 26,28 30,26', SKIN, 1.8)
    .arm(BLUE, '10,25 8,29 12,31', SKIN, 1.8);

export const beekeeper: Drawing = (on) => {
  on.legs(BONE, WOOD, 14, 35, 3)
    .slab(BONE, '9,21 19,21 22,37 6,37')
    .belt(8, 30, 13, 'c')
    .slab(IRON, '6,10 23,10 22,20 18,23 10,23 7,20')
    .head(15, 15, 'lady')
    .rect(8, 11, 14, 10, (x, y) => ((x + y) % 2 === 0 && on.at(x, y) === 's' ? 'A' : '.'))
    .ball(STRAW, 14, 7, 5, 3)
    .limb(STRAW, '3,10 25,10', 0.8)
    .trace('h', '10,8 19,8')
    .dots('F', '11,7 12,8 11,8 10,7')
    .arm(BONE, '9,24 5,28 7,32', TAN)
    .arm(BONE, '19,25 23,32 29,33', TAN);
  for (const [y, half] of [
    [30, 6],
    [27, 6],
    [24, 5],
    [21, 3],
  ] as const)
    on.limb(GOLD, `${31 - half},${y} ${29 + half},${y}`, 1.4);
  on.pixels(29, 28, '.k. kkk kkk');
  for (const [x, y] of [
    [28, 12],
    [33, 5],
    [25, 2],
  ] as const)
    on.pixels(x, y, '.vv. ykyy ykyk');
  return on;
};

export const squire: Drawing = (on) =>
  on
    .pole('27,41 27,3', TAN)
    .ball(GOLD, 27, 1, 1)
    .slab(BLUE, '27,4 19,3 12,5 4,3 9,8 3,13 12,14 19,12 27,14')
    .pixels(17, 5, '..y.. .YYy. .ywy. .ywy. .YYy.')
    .legs(RED, WOOD, 16, 37, 3, 1)
    .slab(BLUE, '12,29 21,29 22,38 11,38')
    .rect(16, 31, 2, 7, 'y')
    .belt(12, 34, 9)
    .ball(SKIN, 17, 27, 4.5, 3.5)
    .pixels(15, 27, 'R.....R ..kk... ..kk...')
    .horn(RED, '14,18 8,14 6,23', 1.8, 0.6)
    .slab(STEEL, '8,29 9,21 12,17 18,16 22,18 24,22 25,25 14,27')
    .trace('w', '14,26 25,24')
    .pixels(16, 21, '....kkk kkkkkwk kwkkk.. kkk....')
    .arm(STEEL, '21,31 27,30', SKIN, 1.3)
    .arm(STEEL, '12,32 9,35', SKIN, 1.3);

export const chorister: Drawing = (on) =>
  on
    .slab(RED, '8,26 18,26 20,42 6,42')
    .slab(LINEN, '9,24 18,24 21,37 4,37')
    .dots('6', '6,35 8,35 10,35 12,35 14,35 16,35')
    .ball(LINEN, 13, 24, 7, 1.6)
    .dots('6', '8,24 10,25 12,25 14,25 16,25 18,24')
    .head(14, 17, 'shout')
    .slab(GINGER, '8,19 8,13 11,10 17,10 20,13 20,14 12,14 11,19')
    .slab(PURPLE, '20,21 28,24 37,20 37,39 28,42 20,39')
    .slab(BONE, '21,19 28,22 28,39 21,37')
    .slab(BONE, '29,22 36,18 36,36 29,39')
    .trace(
      'c',
      '22,24 26,25',
      '22,28 26,29',
      '22,32 26,33',
      '30,25 34,23',
      '30,29 34,27',
      '30,33 34,31',
    )
    .dots('k', '23,23 25,28 24,32 31,24 33,26 32,31')
    .trace('r', '28,23 28,41')
    .arm(LINEN, '10,28 14,31 19,30')
    .pixels(23, 8, '..yy. ..y.y ..y.. yyy.. yy...')
    .pixels(30, 3, '..yyyy ..y..y ..y..y .yy.yy .yy.yy');

export const lampboy: Drawing = (on) => {
  on.pole('1,40 5,4', TAN).pole('8,41 12,5', TAN);
  for (let rung = 0; rung < 7; rung++)
    on.line(5 - rung * 0.55, 7 + rung * 5, 11 - rung * 0.55, 7 + rung * 5, 'd');
  return on
    .legs(WOOD, SOOT, 17, 33, 4, 1)
    .slab(JADE, '13,24 22,24 22,34 12,34')
    .dots('y', '19,28 19,31')
    .slab(RED, '13,23 22,23 21,26 16,27 15,31 13,30')
    .head(18, 18, 'grin')
    .dots('5', '14,20 15,21')
    .slab(IRON, '11,17 11,13 15,11 22,11 23,13 27,15 15,15')
    .pole('28,39 32,9', GOLD)
    .trace('Y', '32,12 35,12 36,10')
    .flame(32, 8)
    .arm(BONE, '22,26 25,29 29,27')
    .arm(BONE, '13,27 11,29 9,25');
};

export const scribe: Drawing = (on) =>
  on
    .limb(BONE, '6,26 2,15', 1.4)
    .limb(BONE, '8,26 7,13', 1.4)
    .dots('r', '2,19 3,19 4,19 6,17 7,17 8,17')
    .slab(PURPLE, '8,22 14,19 21,22 23,42 5,42')
    .belt(8, 31, 13, 'c')
    .ball(LINEN, 13, 16, 3)
    .head(17, 16, 'stern')
    .pixels(14, 14, '.YYY.YYY YYvkYYvk .YYY.YYY')
    .slab(SOOT, '11,14 12,10 17,8 22,10 22,13')
    .slab(BONE, '11,28 19,28 18,36 21,39 30,39 30,42 15,42 11,38')
    .trace('c', '13,32 17,32', '13,34 16,34', '13,36 16,36', '15,38 17,38')
    .ball(BONE, 29, 40, 1.6)
    .arm(PURPLE, '10,24 8,28 13,29')
    .slab(LINEN, '28,21 27,13 30,6 36,1 36,9 33,16')
    .trace('5', '28,26 30,15 34,5')
    .arm(PURPLE, '21,24 25,27 28,24')
    .dots('t', '28,26 28,27 33,30')
    .pixels(32, 35, '.999. ..8.. .ntu. nntvu nnttu nnntt nnnnt');

export const lamp: Drawing = (on) =>
  on
    .trace('5', '12,27 26,27')
    .pixels(9, 25, '.55 5.. 5.5 .5.')
    .pixels(27, 25, '55. ..5 5.5 .5.')
    .limb(IRON, '19,22 19,38', 1.2)
    .slab(IRON, '17,35 22,35 22,39 24,40 24,42 15,42 15,40 17,39')
    .ball(GOLD, 19, 32, 2.4, 0.8)
    .slab('koyy', '10,8 29,8 26,22 13,22')
    .ellipse(19, 15, 5, 5, 'y')
    .pixels(
      14,
      10,
      'oo.......oo ooo.....ooo ...O...O... .OO.....OO. .kkk...kkk. .kwk...kwk. .kkk...kkk. .u...O..... .u......... ....OOO.... ...O...O...',
    )
    .trace('4', '10,8 13,21', '28,8 25,21')
    .limb(IRON, '13,22 25,22', 0.8)
    .slab(IRON, '7,9 9,6 15,5 18,2 21,2 24,5 30,6 32,9')
    .pixels(18, 0, '.y. YYy')
    .dots('Y', '8,6 30,6 13,7 19,7 25,7')
    // The tap that the Forgelord put in every cage.
    .pixels(21, 23, '.Y.. .Yyy ...Y')
    .sparkle(4, 15, 'y')
    .sparkle(34, 17, 'y');
