import {
  BLUE,
  GOLD,
  IRON,
  JADE,
  LINEN,
  PINK,
  RED,
  SILVER,
  SOOT,
  STEEL,
  TAN,
  WOOD,
} from '../palette.ts';
import type { Drawing } from './puppet.ts';

export const knight: Drawing = (on) =>
  on
    .slab(SILVER, '3,24 2,9 4,5 6,9 6,24')
    .pole('1,24 8,24', GOLD)
    .legs(STEEL, IRON, 15, 32, 5, 2)
    .ball(STEEL, 15, 26, 7)
    .belt(9, 30, 12)
    .slab(STEEL, '11,8 16,6 23,8 23,20 11,20')
    .pixels(14, 11, '.....Y... YYYYYYyyy kkkkkYkkk .....Y... .....Y... ...k.Y.k.')
    .arm(STEEL, '10,23 8,28 4,27', IRON)
    .ball(STEEL, 10, 22, 3)
    .slab(GOLD, '18,19 27,16 36,19 36,32 33,38 27,42 21,38 18,32')
    .slab(BLUE, '20,20.6 27,18 34,20.6 34,32 31,37 27,40 23,37 20,32')
    .pixels(23, 24, 'y...y...y yy.yyy.yy yyyyyyyyy YyryyyryY YYYYYYYYY')
    .trace('w', '23,32 27,35 31,32');

export const pikeman: Drawing = (on) =>
  on
    .legs(RED, SOOT, 13, 33, 6, 1)
    .ball(GOLD, 13, 32, 6, 3)
    .trace('r', '9,31 9,34', '12,31 12,35', '15,31 15,35', '18,31 18,33')
    .slab(STEEL, '8,20 18,20 20,25 18,30 9,30')
    .head(14, 15, 'smug')
    .pixels(15, 20, 'bb .b')
    .ball(STEEL, 13, 8, 4.5, 4)
    .horn(STEEL, '5,8 14,14 22,8', 1, 0.7)
    .horn(RED, '12,4 9,0 5,4', 1.2)
    .pole('16,41 32,9')
    .slab(SILVER, '30,10 31,5 37,0 36,8 33,11')
    .slab(RED, '30,13 38,14 34,17 37,20 28,18')
    .arm(RED, '19,23 22,25 25,23')
    .arm(RED, '8,23 11,29 20,31');

export const crossbowman: Drawing = (on) =>
  on
    .limb(WOOD, '12,35 9,40 2,40', 2, 1.4)
    .limb(WOOD, '14,34 21,34 20,40 24,41', 2, 1.2)
    .slab(BLUE, '8,24 18,24 18,37 6,37')
    .fill('B', '13,24 18,24 18,31 13,31')
    .belt(7, 32, 11)
    .pixels(2, 27, 'r.r. e.e. bccd bccd bccd bccd .bc.')
    .ball(IRON, 13, 19, 6.5)
    .head(15, 20, 'stern')
    .rect(14, 19, 3, 2, 'k')
    .slab(STEEL, '8,17 9,13 14,11 19,13 21,17')
    .limb(TAN, '16,27 33,25', 1.5, 1)
    .trace('B', '28,16 22,25 28,34')
    .horn(STEEL, '28,16 38,25 28,34', 0.9, 0.9)
    .trace('w', '23,24 37,24')
    .dots('w', '36,23 36,25')
    .arm(BLUE, '10,27 15,31 22,28');

export const jester: Drawing = (on) =>
  on
    .limb(PINK, '15,31 14,41 19,41 20,39', 1.5, 0.6)
    .limb(GOLD, '18,31 25,31 25,36 30,36 31,34', 1.5, 0.6)
    .slab(PINK, '12,21 22,21 23,33 19,31 17,34 14,31 10,33')
    .fill('Y', '17,21 22,21 22,27 17,27')
    .fill('Y', '12,27 17,27 17,33 14,31 11,32')
    .arm(GOLD, '12,23 7,25 4,21', LINEN, 1.2)
    .arm(PINK, '22,23 27,24 31,20', LINEN, 1.2)
    .slab(LINEN, '11,19 23,19 24,24 20,22 17,25 14,22 10,24')
    .head(17, 15, 'grin', LINEN)
    .pixels(19, 16, 'rR')
    .horn(PINK, '14,9 7,1 5,11', 2.4, 0.5)
    .horn(GOLD, '19,9 24,0 27,9', 2.4, 0.5)
    .limb(JADE, '12,10 21,10', 0.7)
    .ball(GOLD, 5, 12, 1)
    .ball(PINK, 27, 10, 1)
    .ball(BLUE, 34, 14, 1.6)
    .ball(RED, 33, 4, 1.6)
    .ball(JADE, 15, 2, 1.6);

export const champion: Drawing = (on) =>
  on
    .slab(RED, '15,21 28,21 28,52 18,54 11,51 0,54 5,38')
    .trace('q', '11,33 6,50', '14,38 12,50')
    .legs(SILVER, STEEL, 24, 41, 7, 3)
    .ball(GOLD, 19, 48, 2)
    .ball(GOLD, 30, 48, 2)
    .slab(SILVER, '14,22 34,22 34,31 30,37 33,43 15,43 18,37')
    .slab(BLUE, '21,38 29,38 29,48 25,51 21,48')
    .belt(18, 37, 13, 'c')
    .pixels(23, 26, 'y..y..y .YyyyY. .yyryy. .YyyyY. y..Y..y')
    .horn(RED, '24,8 19,-4 8,3 5,14', 3, 1)
    .trace('R', '20,3 13,4 9,8')
    .slab(SILVER, '18,12 21,8 27,7 31,11 32,21 26,23 18,21')
    .pixels(22, 12, 'YYYYyyyyyy kkkvkkkvk. .kkkkkkkk. .....kk... .7.7.kk... .7.7.kk...')
    .slab(SILVER, '41,32 41,6 44,0 48,6 48,32')
    .trace('u', '44,7 44,30')
    .pole('44,33 44,43')
    .horn(GOLD, '37,30 44,36 51,30', 1.2, 1.2)
    .ball(RED, 44, 44, 1.5)
    .arm(SILVER, '34,27 37,36 44,38', GOLD, 2.4)
    .arm(SILVER, '14,27 10,34 16,38', GOLD, 2.4)
    .ball(GOLD, 35, 24, 3.5, 3)
    .ball(GOLD, 14, 24, 5, 4)
    .ball(SILVER, 14, 23, 3.5, 2.5)
    .sparkle(51, 7, 'v')
    .sparkle(36, 12, 'y');
