import {
  BLUE,
  BONE,
  GOLD,
  IRON,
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
import type { Drawing } from './puppet.ts';

export const farmer: Drawing = (on) =>
  on
    .legs(BLUE, WOOD, 14, 32)
    .ball(BONE, 14, 26, 6)
    .slab(BLUE, '10,21 12,21 12,24 17,24 17,21 19,21 20,33 9,33')
    .dots('y', '11,25 17,25')
    .head(15, 15, 'smug')
    .ball(STRAW, 14, 8, 5, 3)
    .horn(STRAW, '3,13 14,8 25,11', 1)
    .trace('r', '10,8 19,8')
    .trace('y', '19,18 23,17 24,15')
    .pole('23,41 31,13')
    .trace('8', '29,4 27,11 30,13 34,13 37,6')
    .trace('9', '33,4 31,12')
    .arm(BONE, '20,24 23,27 27,26')
    .arm(BONE, '9,23 5,27 8,30');

export const watchman: Drawing = (on) =>
  on
    .limb(TAN, '7,26 3,11', 0.7, 2.6)
    .dots('9', '2,12 5,14 3,17')
    .legs(SOOT, IRON, 16, 34, 3)
    .slab(BLUE, '11,20 21,20 24,36 8,36')
    .belt(10, 29, 13)
    .dots('y', '18,23 18,26 18,33')
    .head(17, 15, 'stern')
    .pixels(15, 17, '.bbbbbb. bb....bb')
    .slab(STEEL, '9,12 12,9 13,6 17,4 21,6 22,9 26,12')
    .trace('7', '12,9 21,9')
    .arm(BLUE, '11,23 9,27 6,25')
    .arm(BLUE, '22,23 26,22 30,18')
    .pixels(28, 20, '...4... ..454.. 3444455 .4oyy5. .4ywy5. .4ywy5. .4oyo5. 3444455');

export const hound: Drawing = (on) =>
  on
    .horn(TAN, '7,30 1,27 3,21', 1.2, 0.5)
    .limb(WOOD, '10,33 11,41 13,41')
    .limb(WOOD, '22,33 27,35 26,38')
    .limb(TAN, '9,31 20,32', 3, 4.4)
    .ellipse(14, 29, 4, 1.5, 'a')
    .limb(TAN, '8,32 7,36 4,38 4,41 6,41', 2.4, 0.7)
    .limb(TAN, '20,33 20,41 23,41', 1.8, 1)
    .limb(RED, '20,27 25,30', 1.4)
    .dots('w', '20,27 22,29 25,31')
    .ball(TAN, 25, 23, 4.5)
    .slab(BONE, '27,23 35,22 35,26 33,29 27,28')
    .pixels(25, 20, 'kkk....... .wk....... ........kk ........kk .......... ..k....... ...kwkkwk.')
    .horn('0abc', '23,20 20,21 20,27', 1.2, 2);

export const crier: Drawing = (on) =>
  on
    .legs(LINEN, SOOT, 16, 33, 3, 1)
    .slab(RED, '11,20 21,20 23,28 21,34 14,33 6,37')
    .trace('y', '18,24 19,32', '8,35 14,32 20,33')
    .ball(LINEN, 11, 17, 2, 3)
    .head(16, 15, 'shout')
    .pixels(16, 21, 'wwww .w9. .9w.')
    .slab(SOOT, '7,7 12,8 16,4 21,8 26,7 22,12 10,12')
    .trace('y', '7,7 12,8 16,4 21,8 25,7')
    .arm(RED, '11,23 5,21 4,15')
    .pixels(
      0,
      5,
      '.yyyyyyy. ddYYYYyyy .dYYYyw.. ..dYYyy.. ..dYYyy.. ..dYYyy.. ...dYy... ....c.... ....c....',
    )
    .dots('6', '4,4')
    .slab(BONE, '27,19 35,19 34,33 26,33')
    .limb(BONE, '26,18 36,18')
    .limb(BONE, '25,33 34,33')
    .trace('c', '29,22 33,22', '29,24 32,24', '29,26 32,26')
    .rect(30, 28, 2, 2, 'r')
    .arm(RED, '21,23 23,26 26,24');

export const mayor: Drawing = (on) =>
  on
    .slab(RED, '14,24 34,24 40,53 4,53')
    .legs(LINEN, SOOT, 24, 48, 6, 2)
    .ball(PURPLE, 25, 38, 14, 13)
    .ball(BONE, 29, 40, 8, 9)
    .dots('b', '31,40 31,43')
    .belt(14, 45, 23)
    .horn(LINEN, '16,25 11,36 13,51', 2.4, 2)
    .dots('k', '14,29 13,35 12,41 13,47')
    .horn(GOLD, '18,26 27,42 35,26', 1, 1)
    .ball(GOLD, 28, 35, 3)
    .rect(27, 34, 2, 2, 'r')
    .ball(SKIN, 26, 23, 8, 5)
    .ball(SKIN, 26, 19, 7.5, 6)
    .pixels(
      22,
      15,
      'bbb....ddd. .kkk..dwwkd .wwk..dvvkd ....RR.ddd. a..SRR....a aaabbabbaaa .aaa...aaa. ...bwwwb... ....bbb....',
    )
    .slab(SOOT, '19,13 17,1 32,0 32,13')
    .belt(19, 9, 13, 'r')
    .horn(IRON, '15,12 25,15 36,11', 1, 1)
    .arm(RED, '37,31 42,32 46,26', SKIN, 2.4)
    .ball(STRAW, 47, 36, 6)
    .slab(STRAW, '44,28 50,28 48,31 46,31')
    .pixels(45, 34, 'b.b.b bbbbb bbbbb')
    .ball(STRAW, 7, 51, 7, 6)
    .slab(GOLD, '2,43 6,40 11,42 9,46 5,46')
    .pixels(4, 50, 'b.b.b bbbbb bbbbb')
    .pixels(42, 52, '...Yyw.... ...dYy.... ...Yyy.Yyw Yyw.dY.dYy dYyYyy.Yyy YyydYy.dYy')
    .sparkle(49, 46, 'y');
