import {
  BONE,
  GINGER,
  GOLD,
  JADE,
  LEAF,
  LINEN,
  MOSS,
  RED,
  SOOT,
  STEEL,
  STONE,
  STRAW,
  TAN,
  WOOD,
} from '../palette.ts';
import type { Drawing } from './puppet.ts';

export const archer: Drawing = (on) =>
  on
    .limb(WOOD, '7,19 10,29', 2)
    .pixels(3, 13, 'w.w. rwrw .r.r .e.e')
    .legs(TAN, WOOD, 15, 32, 6, 1)
    .slab(LEAF, '11,20 20,20 21,34 18,32 15,35 13,32 9,34')
    .belt(10, 28, 11)
    .ball(STRAW, 12, 16, 3, 4)
    .head(16, 15, 'smug')
    .slab(LEAF, '8,13 12,5 19,8 25,12')
    .horn(RED, '13,9 10,3 5,3', 1.2)
    .trace('6', '26,9 19,23 26,37')
    .arm(LEAF, '20,23 30,24')
    .horn(TAN, '26,8 37,23 26,38', 0.8, 0.8)
    .trace('B', '18,22 35,22')
    .pixels(35, 21, '9.. 99w 9..')
    .arm(LEAF, '12,22 10,25 18,23');

export const druid: Drawing = (on) =>
  on
    .trace(
      'B',
      '12,10 8,6 6,1',
      '8,6 3,5',
      '10,7 11,2',
      '19,10 22,6 24,1',
      '22,6 26,5',
      '20,7 19,2',
    )
    .trace('A', '11,10 7,6', '20,10 23,6')
    .slab(WOOD, '10,20 21,20 24,42 6,42')
    .slab(MOSS, '9,17 22,18 25,27 21,26 19,31 15,28 12,34 9,30 4,34')
    .dots('j', '9,24 12,27 7,29 22,23')
    .ball(MOSS, 15, 14, 6.4)
    .head(16, 15, 'pious')
    .slab(LINEN, '12,17 17,18 22,17 21,24 17,31 13,24')
    .trace('4', '16,20 18,20')
    .pixels(11, 9, '.ijiRjijiR. ij.hi.hi.ji')
    .belt(8, 35, 15, 'i')
    .horn(TAN, '30,41 31,18 27,8 41,4 34,15', 0.8, 0.8)
    .sparkle(32, 13, 'M')
    .pixels(32, 19, '..jj .jji ii..')
    .arm(MOSS, '23,24 26,28 30,26');

export const boar: Drawing = (on) =>
  on
    .trace('S', '4,27 1,26 0,23 2,22 2,24')
    .limb(SOOT, '12,35 13,41', 1.5)
    .limb(SOOT, '24,35 27,41', 1.5)
    .slab(GINGER, '5,25 6,20 9,22 10,17 13,19 15,14 18,18 21,14 23,18 26,17 26,26')
    .ball(WOOD, 16, 29, 12, 8)
    .limb(WOOD, '8,33 6,40', 3, 1.4)
    .limb(WOOD, '19,34 19,40', 2.6, 1.4)
    .trace('5', '5,41 8,41', '18,41 21,41')
    .trace('a', '9,26 11,28', '13,25 15,28', '12,31 14,33')
    .slab(WOOD, '21,24 20,18 26,22 30,24 35,29 35,35 27,37 21,33')
    .ball('qSSs', 35, 31, 1.6, 3)
    .dots('k', '35,30 35,32')
    .pixels(26, 25, 'kk.. .kkk .wrk')
    .trace('k', '26,34 33,35')
    .horn(BONE, '29,35 32,32 30,28', 1.2);

export const trapper: Drawing = (on) =>
  on
    .legs(WOOD, STONE, 13, 33, 4, 2)
    .ball(TAN, 13, 27, 8, 7)
    .belt(6, 29, 15)
    .limb(BONE, '7,34 19,34')
    .limb(BONE, '7,21 19,21', 2)
    .head(14, 16, 'grin')
    .pixels(10, 18, 'aa.......aa aab.....baa .abb...bba. ..abbbbba.. ...aabaa...')
    .horn(STONE, '9,10 2,11 3,21', 1.4, 2)
    .trace('1', '3,13 5,14', '2,17 4,17', '2,20 4,20')
    .ball(STONE, 14, 9, 6, 3)
    .trace('8', '27,23 29,27 29,33')
    .arm(TAN, '20,24 23,26 27,22')
    .horn(STEEL, '29,36 21,35 24,26', 0.9, 0.9)
    .horn(STEEL, '30,36 39,35 36,26', 0.9, 0.9)
    .pixels(25, 27, 'ww.......ww w.........w ww.......ww w.........w .ww.....ww. .w.......w.')
    .limb(STEEL, '25,38 34,38', 0.7)
    .rect(28, 35, 4, 2, 'r');

export const huntress: Drawing = (on) =>
  on
    .slab(STONE, '16,19 26,20 24,51 19,48 15,54 11,49 5,53 5,47 0,47 8,31')
    .trace('3', '12,32 7,45', '15,36 13,47')
    .horn(GINGER, '20,11 10,4 12,20 3,16', 3, 1)
    .legs(BONE, WOOD, 24, 40, 7, 2)
    .limb(WOOD, '18,49 17,54', 2)
    .limb(WOOD, '30,49 31,54', 2)
    .slab(JADE, '18,22 30,22 28,32 33,44 26,42 24,37 21,43 15,44 20,32')
    .trace('y', '16,43 21,42 24,36 26,41 31,43', '25,23 25,31')
    .belt(20, 32, 9)
    .ball(GINGER, 23, 13, 6)
    .head(25, 15, 'lady')
    .slab(GINGER, '18,16 19,9 25,7 31,11 24,11')
    .pixels(21, 4, 'y..y..y.. Y.yMy.y.y YYYYYyyyy')
    .slab(LINEN, '2,26 9,23 11,20 14,20 17,15 19,23 18,30 12,32 3,30')
    .pixels(
      2,
      23,
      '........kkk. .........k.. ............ kk.......... kk.......... ............ ..kkkkkkk... ..w..w......',
    )
    .trace('B', '38,2 27,26 38,53')
    .arm(JADE, '29,24 36,27 44,28', TAN, 2)
    .horn(GOLD, '45,27 47,10 34,7 40,0', 1.6, 0.6)
    .horn(GOLD, '45,29 47,45 34,49 40,56', 1.6, 0.6)
    .limb(RED, '45,25 45,31', 1.5)
    .trace('w', '26,25 50,25')
    .fill('M', '49,22 54,25.5 49,29')
    .arm(JADE, '20,26 20,30 27,26', TAN, 1.7);
