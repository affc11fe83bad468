import type { Drawing } from '../figures/puppet.ts';
import {
  BLUE,
  BONE,
  FIRE,
  GOLD,
  IRON,
  JADE,
  LINEN,
  MOSS,
  PINK,
  PURPLE,
  RED,
  SOOT,
  STEEL,
  STONE,
  STRAW,
  TAN,
  WOOD,
} from '../palette.ts';
import { COPPER } from './materials.ts';

export const pedlar: Drawing = (on) =>
  on
    .legs(WOOD, SOOT, 27, 50, 4)
    .slab(JADE, '19,35 28,32 35,38 35,52 19,52')
    .slab(TAN, '7,24 25,22 27,32 22,47 8,46 5,36')
    .slab(WOOD, '9,34 18,34 18,42 9,42')
    .dots('y', '13,36 14,36')
    .limb(RED, '8,21 27,20', 3)
    .ball(PINK, 28, 20, 2, 2.6)
    .trace('e', '12,18 12,32', '22,17 22,31')
    .slab(BLUE, '9,9 22,8 23,17 9,18')
    .trace('Y', '10,12 21,11', '16,12 16,14')
    .ball(COPPER, 15, 5, 4, 2.6)
    .pixels(12, 0, '.4444.... 4....4..o .......o.')
    .limb(BONE, '25,15 27,7', 1.2)
    .trace('e', '6,24 3,27 3,31')
    .ball(IRON, 3, 35, 3)
    .trace('c', '27,15 37,11 42,12 42,15')
    .pixels(39, 15, '..454.. 3444455 .4oyy5. .4ywy5. .4oyo5. 3444455')
    .head(34, 33, 'grin')
    .slab(LINEN, '29,35 33,38 39,37 37,43 34,45 30,40')
    .dots('R', '36,34 37,34')
    .slab(RED, '27,32 28,27 33,25 38,26 41,30 32,30')
    .pole('45,57 45,37', TAN)
    .arm(JADE, '37,44 41,45 45,42')
    .arm(JADE, '25,39 25,45 30,47');

export const campfire: Drawing = (on) =>
  on
    .limb(BLUE, '4,54 15,54', 3)
    .ball(LINEN, 4, 54, 3)
    .pixels(3, 53, 'nnn ..n .nn')
    .trace('d', '10,51 10,57', '14,51 14,57')
    .pole('19,57 21,24')
    .pole('51,57 49,24')
    .pole('18,26 53,26', TAN)
    .slab(FIRE, '26,54 24,46 27,48 27,40 31,44 35,37 39,43 44,39 43,47 46,45 44,54')
    .fill('y', '30,54 30,47 33,49 35,44 38,49 41,46 40,54')
    .fill('w', '33,54 35,49 38,54')
    .trace('6', '35,27 35,29 30,34', '35,29 40,34')
    .ball(IRON, 35, 38, 6.5, 4.5)
    .limb(STONE, '29,35 41,35', 0.6)
    .trace('o', '31,34 39,34', '32,42 38,42')
    .limb(WOOD, '27,56 41,53', 1.4)
    .limb(WOOD, '30,53 43,56', 1.4)
    .ball(STONE, 24, 56, 2.4, 1.6)
    .ball(STONE, 35, 57, 2.4, 1.2)
    .ball(STONE, 46, 56, 2.4, 1.6)
    .sweep('6', '32,23 29,20 35,19 32,15')
    .sweep('6', '39,23 36,21 41,19 39,17')
    .dots('y', '25,37 45,33');

export const chest: Drawing = (on) =>
  on
    .fill('o', '10,43 10,35 44,33 44,43')
    .fill('y', '13,43 16,36 40,35 43,43')
    .pixels(
      14,
      38,
      '.....ww......RR......ww.... ..w.YYyw..w.rRRw..w.YYy.uv. .YYyyYYyyYYyyrrYYyyYYyyYtuy YddYYddYYddYYddYYddYYddYYdd',
    )
    .slab(RED, '8,42 46,42 44,57 10,57')
    .trace('Q', '11,48 43,48', '11,52 43,52')
    .slab(RED, '8,37 8,30 13,25 39,22 44,26 46,33')
    .trace('Q', '10,31 43,28')
    .limb(GOLD, '9,36 45,33', 0.8)
    .limb(GOLD, '16,35 15,29 17,25')
    .limb(GOLD, '37,33 37,27 35,23')
    .limb(GOLD, '16,43 16,56')
    .limb(GOLD, '37,43 37,56')
    .limb(GOLD, '9,43 45,43', 0.8)
    .limb(GOLD, '10,56 44,56', 0.8)
    .slab(GOLD, '23,43 31,43 31,49 27,52 23,49')
    .pixels(26, 45, 'kk kk .k .k')
    .ball(JADE, 26, 29, 1.6)
    .pixels(46, 54, '.Yyw... .dYy... Yyy.Yyw dYY.dYy')
    .trace('y', '48,36 52,34', '48,39 53,40', '5,39 1,38')
    .sparkle(48, 25, 'y')
    .sparkle(5, 27, 'y')
    .sparkle(24, 19, 'y');

export const signpost: Drawing = (on) =>
  on
    .limb(WOOD, '25,56 27,41 24,28 26,17', 2, 1.6)
    .slab(TAN, '15,21 38,18 44,21 39,26 16,28')
    .trace('a', '19,24 23,24', '26,23 30,23', '33,22 37,22')
    .slab(TAN, '34,31 34,38 13,36 7,31 14,29')
    .trace('a', '14,32 20,33', '23,33 25,33', '28,34 31,34')
    .slab(WOOD, '24,39 38,44 40,50 34,49 22,44')
    .trace('e', '29,44 35,47')
    .dots('9', '25,21 25,31 26,42')
    .ball(MOSS, 25, 57, 10, 2)
    .ball(STONE, 17, 56, 3, 2)
    .pixels(30, 52, '.i..j .i.i. i.ii. ihih.')
    .trace('Y', '25,13 25,16', '28,13 28,16')
    .slab('k234', '15,14 22,7 27,5 31,7 30,12 26,14')
    .ball('k234', 30, 5, 3)
    .trace('t', '27,8 24,11 21,11')
    .pixels(30, 4, 'y..66.. ...5566 ...55..');

export const well: Drawing = (on) =>
  on
    .limb(WOOD, '13,42 13,20', 1.2)
    .limb(WOOD, '40,42 40,20', 1.2)
    .ball(STONE, 27, 42, 16, 3.4)
    .ellipse(27, 42, 12, 2, 'N')
    .trace('u', '23,43 26,43', '30,42 32,42')
    .slab(STONE, '11,43 18,45 36,45 44,43 44,56 36,58 18,58 11,56')
    .trace(
      '2',
      '11,48 18,50 36,50 43,48',
      '11,52 18,54 36,54 43,52',
      '18,46 18,49',
      '27,46 27,49',
      '36,46 36,49',
      '14,50 14,52',
      '22,51 22,53',
      '32,51 32,53',
      '40,50 40,52',
      '19,55 19,57',
      '28,55 28,57',
      '37,55 37,57',
    )
    .pixels(11, 44, 'ij.... hii.j. .hiih. .h.i.. .i.... ih....')
    .limb(TAN, '14,27 43,27')
    .trace('8', '44,27 46,27 46,32 49,32')
    .pixels(24, 26, 'BABABA BABABA BABABA ...B.. ...B.. ..8.8. .8...8')
    .slab(TAN, '23,33 32,33 31,39 24,39')
    .trace('4', '24,36 30,36')
    .slab(RED, '5,23 14,11 40,11 49,23')
    .trace('Q', '12,15 41,15', '9,19 44,19')
    .dots('Q', '19,13 27,13 35,13 15,17 23,17 31,17 39,17 11,21 19,21 27,21 35,21 43,21')
    .limb(WOOD, '13,11 41,11', 0.7);

export const caravan: Drawing = (on) => {
  on.limb(IRON, '13,20 13,12', 1.2)
    .sweep('6', '13,9 10,6 16,5 13,2')
    .pole('43,46 53,50', TAN)
    .slab(JADE, '4,23 45,23 42,47 7,47')
    .slab(RED, '6,39 43,39 42,47 7,47')
    .trace('y', '6,38 42,38', '6,25 8,37', '43,25 41,37')
    .slab(PURPLE, '1,25 3,20 12,17 37,17 46,20 49,25')
    .rect(2, 25, 46, 1, 'Y')
    .rect(2, 26, 46, 1, (x) => (x % 3 === 0 ? '.' : 'y'))
    .pixels(
      12,
      28,
      'RrbbbbbbbRr RrboybyybRr RrbywbwybRr RrbbbbbbbRr RrboybyobRr RrboobyobRr .ddddddddd.',
    )
    .slab(TAN, '29,45 29,30 31,28 36,28 38,30 38,45')
    .pixels(32, 31, '.yy yy. yy. .yy ... ... ... ..k')
    .pixels(22, 41, '.F. FyF .F.')
    .pixels(47, 27, '..4.. .444. .oyy. .ywy. .444.');
  for (const [x, radius] of [
    [13, 7],
    [37, 6],
  ] as const) {
    const y = 57 - radius;
    on.ball(GOLD, x, y, radius).ellipse(x, y, radius - 2, radius - 2, '0');
    for (const [across, down] of [
      [5, 0],
      [0, 5],
      [3, 3],
      [3, -3],
    ] as const)
      on.line(x - across, y - down, x + across, y + down, 'e');
    on.ball(RED, x, y, 1);
  }
  return on;
};

export const shrine: Drawing = (on) =>
  on
    .slab(STONE, '21,42 33,42 34,54 20,54')
    .slab(STONE, '14,53 40,53 41,58 13,58')
    .slab(STONE, '16,21 27,12 38,21 38,41 16,41')
    .fill('N', '20,40 20,24 27,18 34,24 34,40')
    .ellipse(27, 26, 4, 4, 'Y')
    .ellipse(27, 26, 3, 3, 'n')
    .slab(LINEN, '25,28 30,28 32,40 23,40')
    .ball(BONE, 27, 27, 2)
    .dots('b', '26,27 28,27')
    .dots('e', '27,32 27,33')
    .limb(BLUE, '13,23 27,10 41,23', 1.4)
    .pixels(25, 3, '..y.. ..y.. YYyyy ..Y.. ..Y.. ..Y..')
    .limb(STONE, '13,41 41,41')
    .pixels(14, 33, '.o oy yw .b BB BB AB')
    .pixels(38, 34, '.o oy yw .b BB AB')
    .trace('3', '25,45 27,47 26,50')
    .pixels(19, 44, '..ij. .hi.. ..hij .ih.. hii.. .hij. ijh.. hi...')
    .pixels(35, 48, '.F...w. FyF.wyw .F...w. .i..i.. ..ii... ..h....');

export const cage: Drawing = (on) => {
  on.horn(STEEL, '22,18 14,8 30,8 22,18', 0.6, 0.6).slab(
    STRAW,
    '9,54 13,50 18,52 23,49 28,52 32,50 36,54',
  );
  for (const x of [7, 13, 19, 37]) on.limb(STONE, `${x},30 ${x},54`, 0.6);
  for (const x of [7, 13, 19, 26, 32, 37]) on.horn(STONE, `22,18 ${x},19 ${x},30`, 0.5, 0.5);
  return on
    .ball(IRON, 22, 18, 3, 1.2)
    .limb(STEEL, '6,30 38,30', 0.8)
    .trace('7', '7,42 19,42')
    .slab(IRON, '4,54 41,54 42,58 3,58')
    .dots('8', '7,55 15,55 22,55 29,55 37,55')
    .trace('8', '39,33 50,36 50,57 39,52', '43,34 43,53', '47,36 47,55')
    .trace('9', '39,32 51,35 51,57')
    .pixels(49, 43, '.yy.. .y.y. .y... YYyy. YkYy. YYYy.')
    .dots('O', '7,47 13,35 19,48 37,38');
};
