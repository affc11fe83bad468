import {
  BLUE,
  FIRE,
  GOLD,
  IRON,
  LINEN,
  PINK,
  RED,
  SILVER,
  SKIN,
  SOOT,
  STEEL,
  STRAW,
} from '../palette.ts';
import type { Drawing } from './puppet.ts';

export const cleric: Drawing = (on) =>
  on
    .slab(LINEN, '11,19 21,19 24,42 5,42')
    .slab(BLUE, '16,21 20,21 21,38 16,38')
    .pixels(17, 30, '.y. yyy .y. .y.')
    .trace('Y', '6,40 23,40')
    .slab(LINEN, '10,11 13,8 19,8 23,12 22,22 7,24')
    .head(17, 15, 'pious')
    .pixels(13, 10, '.YYyyyYy. YYy...Yyy Yd.......')
    .pixels(11, 3, '..yyyyyy.. yy......yy ..YYYYYY..')
    .pole('30,12 30,41', GOLD)
    .pixels(
      25,
      2,
      '.....y..... .y...y...y. ..y.YYy.y.. ...Yywyy... ...Ywwwy... yyyYwwwyyyy ...YYyyy... ..y.YYY.y.. .y...Y...y. .....Y.....',
    )
    .slab(LINEN, '21,21 29,24 28,32 22,28')
    .ball(SKIN, 30, 25, 1.5)
    .arm(LINEN, '11,24 10,28 15,26');

export const paladin: Drawing = (on) =>
  on
    .slab(LINEN, '8,19 16,19 14,39 0,40')
    .legs(GOLD, GOLD, 15, 32, 5, 2)
    .slab(GOLD, '8,19 23,19 21,29 22,34 8,34 10,29')
    .pixels(14, 22, '..w.. ..w.. wwwww ..w.. ..w..')
    .belt(10, 29, 11, 'r')
    .ball(STRAW, 14, 12, 5.5)
    .head(16, 14, 'grin')
    .horn(STRAW, '11,11 15,5 21,11 23,6', 2, 0.7)
    .pole('29,35 31,10')
    .slab(SILVER, '25,5 38,6 37,15 24,14')
    .limb(GOLD, '31,5 31,14')
    .arm(GOLD, '22,23 25,27 30,25', STEEL, 2)
    .arm(GOLD, '7,23 4,28 8,31', STEEL, 1.7)
    .ball(GOLD, 7, 21, 4, 3);

export const inquisitor: Drawing = (on) =>
  on
    .legs(SOOT, IRON, 15, 35, 3, 1)
    .slab(RED, '10,21 19,21 18,39 12,37 8,40 2,38')
    .slab(IRON, '13,22 20,22 22,38 12,38')
    .belt(13, 31, 8, 'c')
    .slab(RED, '7,16 14,21 22,19 20,25 10,25')
    .head(16, 18, 'stern', 'aABB')
    .pixels(15, 22, '.kkk. w.k.w ww.ww')
    .slab(IRON, '11,13 13,0 19,0 21,13')
    .belt(11, 9, 10, 'r')
    .limb(IRON, '6,13 25,13', 0.6)
    .pole('29,30 31,16')
    .slab(STEEL, '28,15 35,15 33,19 29,19')
    .slab(FIRE, '27,12 29,6 30,8 32,1 34,7 36,6 36,12 34,15 29,15')
    .flame(31, 14)
    .arm(IRON, '20,26 25,28 29,25', RED)
    .pixels(8, 28, 'bbbbb bbybB byyyB bbybB bbbbB');

export const monk: Drawing = (on) =>
  on
    .limb(FIRE, '14,31 9,35 6,38', 3, 2)
    .limb(FIRE, '17,31 24,33 24,38', 3, 2)
    .limb(SKIN, '4,41 8,41')
    .limb(SKIN, '23,41 28,41')
    .limb(SKIN, '20,22 31,21', 2, 1.5)
    .ball(SKIN, 33, 21, 2.6)
    .trace('w', '29,20 29,22')
    .slab(SKIN, '10,20 22,20 20,30 12,30')
    .slab(FIRE, '10,20 14,20 21,28 21,32 11,32')
    .limb(RED, '21,30 11,30 4,33', 0.8)
    .head(17, 14, 'stern')
    .dots('O', '18,10 20,10 19,9')
    .dots('b', '14,20 15,22 17,23 19,23 21,21')
    .limb(SKIN, '10,22 5,24 7,18', 1.8)
    .ball(SKIN, 7, 16, 2.5)
    .trace('w', '5,20 7,20');

export const bishop: Drawing = (on) =>
  on
    .pole('6,16 6,57', GOLD)
    .horn(GOLD, '6,18 7,12 -5,8 8,-4 17,12 6,9', 1, 1)
    .slab(PINK, '16,27 32,27 41,58 8,58')
    .slab(LINEN, '22,28 30,28 35,58 19,58')
    .limb(GOLD, '21,29 18,57', 1.3)
    .limb(GOLD, '31,29 36,57', 1.3)
    .pixels(24, 37, '..y.. ..y.. YYryy ..Y.. ..Y.. ..Y..')
    .trace('6', '24,47 23,56', '29,47 30,56')
    .ball(GOLD, 24, 30, 10, 3.5)
    .ball(SKIN, 25, 27, 5, 3)
    .head(25, 23, 'smug')
    .pixels(19, 20, 'ww w9 96')
    .slab(LINEN, '19,19 16,10 19,5 25,0 31,5 33,10 31,19')
    .trace('Y', '19,18 16,10 19,5 24,0 30,5 32,10 30,18')
    .rect(19, 17, 12, 2, 'Y')
    .rect(24, 3, 2, 14, 'Y')
    .rect(21, 8, 8, 2, 'y')
    .rect(24, 8, 2, 2, 'r')
    .slab(PINK, '16,31 8,34 9,45 16,40')
    .ball(SKIN, 6, 35, 2)
    .slab(PINK, '33,30 40,27 41,38 35,39')
    .ball(SKIN, 42, 28, 2)
    .trace('Y', '43,30 47,41')
    .horn(LINEN, '50,40 56,30 44,24 50,17', 0.5, 1.6)
    .ball(LINEN, 48, 15, 3, 2)
    .ball(GOLD, 48, 45, 4)
    .pixels(45, 43, '.k.k.k. ....... rororor ....... ....... ....... ...Y... ..YYY..');
