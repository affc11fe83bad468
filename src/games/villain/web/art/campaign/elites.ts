import type { Drawing } from '../figures/puppet.ts';
import {
  BLUE,
  BONE,
  FIRE,
  GINGER,
  GOLD,
  ICE,
  IRON,
  JADE,
  LINEN,
  MOSS,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SKIN,
  SOOT,
  STEEL,
  STONE,
  TAN,
  WOOD,
} from '../palette.ts';
import { COPPER, SNOW } from './materials.ts';

export const bailiff: Drawing = (on) =>
  on
    .limb(WOOD, '6,30 4,6', 1, 3.4)
    .dots('9', '2,6 6,5 4,9 7,11 2,12')
    .legs(SOOT, IRON, 21, 40, 6, 3)
    .slab(RED, '8,18 15,14 29,14 35,19 34,31 35,43 8,43 10,31')
    .ball(TAN, 24, 30, 7, 9)
    .dots('y', '26,26 26,29 26,32')
    .belt(10, 35, 24, '0')
    .pixels(13, 37, '.88. 8..8 .88. 8.8. 8.8. 9.99')
    .ball(SKIN, 23, 16, 7, 4.5)
    .head(23, 11, 'stern')
    .pixels(
      18,
      10,
      'aa......... aa......... aaa.......a aaa.......a .a.bbbbbb.. ...w....w.. ....S.S.S..',
    )
    .slab(SOOT, '17,7 18,1 28,1 29,7')
    .belt(18, 4, 10, 'q')
    .limb(IRON, '15,7 31,7', 0.6)
    .arm(RED, '12,21 9,30 6,27', SKIN, 3)
    .arm(RED, '33,21 37,23 40,17', SKIN, 2.8)
    .slab(BONE, '35,18 46,18 45,35 36,34')
    .trace('a', '38,21 43,21', '38,22 43,22')
    .trace('c', '38,25 43,25', '38,27 42,27')
    .pixels(39, 30, '.rr. rRRr .rr. .rr. .r.r .r.r')
    .ball(SKIN, 40, 17, 2.4, 1.6);

export const stag: Drawing = (on) =>
  on
    .limb(STEEL, '11,34 13,41 12,48', 2.4, 0.8)
    .limb(STEEL, '29,33 36,36 34,42', 2, 0.8)
    .horn(SNOW, '6,29 3,29 2,26', 1.6, 0.8)
    .ball(SNOW, 18, 32, 13, 6.5)
    .limb(SNOW, '9,33 8,39 5,42 5,48', 3.6, 0.6)
    .limb(SNOW, '26,34 26,48', 2.6, 0.8)
    .pixels(4, 48, 'YYy....dYY...........YYy. YYyy...dYYY..........YYyy')
    .rect(33, 42, 3, 2, 'Y')
    .horn(SNOW, '27,31 32,26 32,19', 5, 3.6)
    .slab(BLUE, '11,26 23,26 23,39 17,41 11,39')
    .trace('y', '11,38 17,40 22,38')
    .pixels(15, 30, '..y.. .YYy. .ywy. .ywy. .YYy.')
    .limb(STEEL, '28,20 25,25', 1.4)
    .slab(GOLD, '23,25 28,26 35,27 34,33 30,37 24,33')
    .ball(RED, 31, 31, 1.4)
    .trace('e', '31,15 25,11 20,10 16,6 15,1', '25,11 24,5', '20,10 20,2', '18,8 12,7')
    .trace('B', '30,13 25,10 21,9 17,6 16,1', '26,10 25,4')
    .trace('e', '33,14 36,10 41,7 42,1', '36,10 34,4', '39,8 38,1', '40,8 45,6')
    .trace('B', '34,14 37,10 42,7 43,1', '35,9 33,3')
    .slab(SNOW, '30,16 23,14 25,18 30,20')
    .slab(SNOW, '28,16 32,14 36,15 43,20 42,23 35,24 29,22')
    .limb(GOLD, '33,14 40,18', 0.8)
    .pixels(32, 18, 'kkk....... .uk....... .........kk .........k. .....444..');

export const ratcatcher: Drawing = (on) => {
  on.pole('17,28 12,5');
  for (const [x, y] of [
    [2, 7],
    [0, 19],
  ] as const) {
    on.slab(
      STEEL,
      `${x},${y + 2} ${x + 3},${y} ${x + 10},${y} ${x + 13},${y + 2} ${x + 13},${y + 11} ${x},${y + 11}`,
    ).pixels(
      x + 1,
      y + 2,
      'kk8kk8kk8kk kk8kk8Fk8kk kk8kk8dd8kk kk8dd8dR8dF Fk8dd8dd8kk kF8cc8cc8kk kk8Fk8kF8kk',
    );
  }
  return on
    .legs(WOOD, SOOT, 21, 39, 5)
    .slab(MOSS, '13,23 19,19 27,22 28,41 24,39 21,43 17,40 11,44')
    .trace('c', '16,22 26,33')
    .belt(14, 33, 13)
    .pixels(15, 37, 'ded ddd')
    .head(24, 17, 'smug')
    .pixels(26, 18, 'sssss SSSS.')
    .trace('5', '21,21 23,22 26,22')
    .slab(WOOD, '18,13 18,6 22,4 27,6 29,13')
    .horn(WOOD, '15,15 23,11 32,13', 1, 0.6)
    .trace('F', '19,10 27,10')
    .pole('31,49 37,12', TAN)
    .fill(
      (x, y) => ((x + y) % 3 === 0 || (x - y + 60) % 3 === 0 ? 'B' : '2'),
      '35,3 43,3 46,10 46,20 43,26 39,20 35,10',
    )
    .horn(TAN, '37,12 27,8 36,-9 54,6 37,12', 0.5, 0.5)
    .arm(MOSS, '26,25 30,30 34,28', TAN, 1.8)
    .arm(MOSS, '16,25 15,31 21,31', TAN, 1.8);
};

export const duellist: Drawing = (on) =>
  on
    .slab(PURPLE, '16,21 22,22 17,39 11,36 3,39 7,30')
    .limb(LINEN, '19,35 14,41 9,45', 2.4, 1.5)
    .limb(LINEN, '22,35 30,38 30,44', 2.4, 1.5)
    .slab(WOOD, '10,40 15,44 10,47 11,50 4,50 6,45')
    .slab(WOOD, '27,41 34,41 32,47 37,48 37,50 28,50')
    .slab(PINK, '16,22 27,22 24,32 27,37 15,37 18,32')
    .trace('y', '18,23 24,31')
    .belt(18, 32, 7)
    .ball(SOOT, 18, 19, 3, 4)
    .head(22, 17, 'lady')
    .pixels(22, 23, 'www w9. .w.')
    .horn(LINEN, '21,8 14,-1 9,7', 1.4, 1.8)
    .horn(RED, '20,10 12,6 11,14', 1.4, 1)
    .slab(SOOT, '17,13 18,7 25,7 27,13')
    .horn(IRON, '13,15 22,13 32,9', 1, 0.6)
    .dots('y', '19,10 20,10')
    .trace('w', '35,24 45,4')
    .trace('8', '36,24 45,6')
    .arm(PINK, '26,24 30,28 34,26', LINEN)
    .limb(GOLD, '32,22 36,23 38,26', 0.7)
    .trace('w', '6,19 1,3')
    .trace('8', '5,19 1,6')
    .arm(PINK, '17,24 11,26 7,22', LINEN)
    .limb(GOLD, '3,21 9,19', 0.7);

export const abbess: Drawing = (on) =>
  on
    .slab(SOOT, '12,8 24,8 27,26 5,32')
    .slab(BLUE, '12,21 25,21 31,50 4,50')
    .slab(SOOT, '17,24 24,24 26,48 16,48')
    .trace('N', '12,35 9,48')
    .ball(LINEN, 19, 21, 7, 5)
    // A starched coif, folded like a bird in flight.
    .slab(LINEN, '19,6 10,4 2,0 5,8 12,13 13,19 26,19 27,12 33,7 36,0 28,4')
    .trace('6', '6,5 14,9', '32,5 25,9')
    .head(20, 15, 'stern')
    .rect(15, 10, 11, 2, 'w')
    .pixels(18, 18, '.bbbbb b.....b')
    .pixels(18, 27, '..y.. ..y.. YYryy ..Y.. ..Y.. ..Y..')
    .arm(BLUE, '11,26 9,32 15,35', SKIN, 2)
    .dots('e', '15,38 14,40 14,42 16,43 17,41 17,39')
    .slab(BLUE, '24,23 33,22 32,33 26,31')
    .ball(SKIN, 34, 23, 1.8)
    .trace((_, y) => (y % 2 === 0 ? 'y' : 'd'), '35,25 39,36')
    .horn(LINEN, '42,36 48,27 37,22 43,15', 0.4, 1.6)
    .ball(GOLD, 40, 40, 4)
    .pixels(37, 38, '.k.k.k. ....... rororor ....... ....... ....... ...Y... ..YYY..');

export const bellringer: Drawing = (on) =>
  on
    .legs(WOOD, SOOT, 14, 39, 6, 2.4)
    .ball(GINGER, 13, 30, 9, 10)
    .trace('B', '5,36 21,36', '8,37 7,42')
    .head(14, 16, 'shout')
    // Earmuffs, which have come too late.
    .horn(RED, '9,15 9,7 19,10', 0.7, 0.7)
    .ball(LINEN, 9, 16, 2.4, 3)
    .limb(GINGER, '20,24 24,17 28,8', 2.6, 1.8)
    .horn(IRON, '31,12 28,1 38,1 35,12', 0.8, 0.8)
    .ball(SKIN, 30, 6, 2.4)
    .limb(IRON, '33,30 35,37')
    .ball(IRON, 35, 38, 2.4)
    .slab(GOLD, '20,34 24,28 25,17 27,12 33,10 39,12 41,17 42,28 46,34')
    .limb(GOLD, '21,33 44,33', 1.2)
    .trace('b', '26,17 40,17', '25,28 41,28')
    .dots('m', '26,19 27,19 26,20 25,26 26,26')
    .pixels(31, 20, '..b.. .bbb. b.b.b ..b.. .b.b.')
    .trace('w', '38,19 39,26')
    .arm(GINGER, '8,25 11,32 21,30', SKIN, 2.4)
    .sweep('y', '42,6 45,8 45,12')
    .sweep('y', '41,42 44,41 45,38');

export const drill: Drawing = (on) => {
  on.ball(LINEN, 6, 4, 3.4, 2.4)
    .ball(LINEN, 2, 1, 2, 1)
    .limb(IRON, '6,27 6,12', 1.8)
    .limb(GOLD, '3,10 9,10')
    .ball(BLUE, 18, 24, 5, 4)
    .head(18, 16, 'grin')
    .slab(GOLD, '12,13 14,9 18,8 22,9 25,13')
    .pixels(15, 14, '.aaa.aaa aavwaavw .aaa.aaa')
    .trace('8', '26,27 28,19')
    .ball(RED, 28, 18, 1.2)
    .arm(BLUE, '21,23 26,22')
    .slab(COPPER, '1,29 4,25 27,25 29,28 29,42 1,42')
    .trace('Y', '10,25 10,41', '23,25 23,41')
    .dots('y', '4,28 7,28 13,27 20,27 26,28')
    .ball(BONE, 17, 31, 2.4)
    .trace('r', '17,31 18,29')
    .pixels(3, 32, 'kkkkk kokok kykyk kkkkk')
    .slab(SILVER, '30,24 46,33 30,42')
    .trace('4', '31,33 33,26', '32,40 37,29', '37,37 40,31', '41,35 43,32')
    .limb(GOLD, '29,25 29,41', 1)
    .limb(SOOT, '5,45 26,45', 4);
  for (const x of [5, 12, 19, 26]) on.ball(STEEL, x, 45, 2.4).dot(x, 45, 'k');
  return on.pixels(
    37,
    41,
    '....d... .c...... ......c. ........ ...dd... ..cdde.. .bccdde. bbcccdde bbbccccd',
  );
};

export const proctor: Drawing = (on) =>
  on
    .legs(SOOT, SOOT, 19, 42, 3, 1)
    .slab(IRON, '12,19 25,19 28,45 20,44 13,46 2,44 8,34')
    .trace('2', '12,30 8,42', '15,33 14,43')
    .slab(RED, '16,20 19,20 20,44 16,44')
    .slab(RED, '23,20 25,20 27,44 24,44')
    .slab(PURPLE, '9,22 13,18 26,18 28,23 20,25 11,26')
    .ball(LINEN, 14, 12, 2)
    .ball(LINEN, 13, 16, 2)
    .head(20, 13, 'stern')
    .pixels(18, 19, 'wwwww ww.ww ww.ww w9.w9')
    .pixels(22, 14, 'sss SS.')
    .slab(SOOT, '15,9 15,5 25,5 25,9')
    .slab(IRON, '8,5 20,1 32,4 21,7')
    .trace('y', '19,3 10,5 10,10', '9,9 9,11')
    .horn(TAN, '5,49 5,26 6,20 0,22 2,27', 0.6, 0.6)
    .arm(IRON, '12,25 10,31 6,31', SKIN, 1.8)
    .slab(IRON, '25,23 35,27 32,37 27,33')
    .ball(SKIN, 37, 29, 2.6, 1.4)
    .pixels(
      32,
      10,
      'dYYYYYYYyyy .dddddddYY. .duvvvvvwY. .duvvvvvwY. .dooyyyyyY. .d.ooyyy.Y. .d..oyy..Y. .d...y...Y. .d..uyv..Y. .d.uvyvv.Y. .duvvyvvwY. .duvvyvvwY. .duvoyyvwY. .dooyyyyyY. .doooyyyyY. .dddddddYY. dYYYYYYYyyy',
    );

export const orrery: Drawing = (on) =>
  on
    .limb(IRON, '23,37 25,43 23,49', 1.2, 0.7)
    .limb(GOLD, '17,36 8,36 5,49', 1.4, 0.6)
    .limb(GOLD, '29,36 38,36 41,49', 1.4, 0.6)
    .limb(GOLD, '20,38 14,42 15,49', 1.2, 0.6)
    .limb(GOLD, '26,38 32,42 32,49', 1.2, 0.6)
    .ball(IRON, 8, 36, 1.6)
    .ball(IRON, 38, 36, 1.6)
    .trace('Y', '23,28 4,28 4,20', '23,26 41,26 41,15', '23,14 12,10 10,6', '23,14 32,4')
    .sweep('d', '7,17 6,-3 40,-3 39,17')
    .limb(GOLD, '23,32 23,20')
    .ball(COPPER, 23, 35, 7, 5)
    .ball(GOLD, 23, 35, 3)
    .dots('y', '23,31 23,39 19,35 27,35 20,32 26,32 20,38 26,38')
    .dots('k', '23,35 23,34 24,35')
    .pixels(
      15,
      7,
      '........y........ ...y....y....y... ....y.......y.... ................. ................. ................. ................. ................. yy.............yy',
    )
    .ball(FIRE, 23, 15, 6)
    .pixels(21, 13, 'qq...qq .wk.wk. ....... ....... ..qqq..')
    .sweep('y', '7,17 9,26 37,26 39,17')
    .ball(ICE, 4, 18, 3.4)
    .dots('i', '3,17 4,17 4,18 5,20')
    .ball(PURPLE, 41, 12, 3)
    .trace('F', '36,14 45,10')
    .ball(JADE, 10, 5, 2.4)
    .ball(STONE, 33, 3, 2);
