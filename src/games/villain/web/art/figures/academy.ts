import {
  BLUE,
  BONE,
  FIRE,
  GINGER,
  GOLD,
  ICE,
  JADE,
  LINEN,
  PINK,
  RED,
  SKIN,
  SOOT,
  TAN,
  WOOD,
} from '../palette.ts';
import type { Drawing } from './puppet.ts';

export const apprentice: Drawing = (on) =>
  on
    .slab(RED, '11,29 20,29 23,42 5,42 9,38')
    .belt(10, 35, 11)
    .ball(GINGER, 12, 25, 3)
    .head(16, 25, 'grin')
    .slab(BLUE, '8,22 11,13 9,9 3,12 6,6 12,5 17,10 22,19')
    .horn(BLUE, '2,27 12,19 27,19', 1.4, 1)
    .trace('y', '9,19 20,17')
    .pixels(13, 11, '.y. yyy y.y')
    .trace('e', '27,30 32,22')
    .arm(RED, '20,32 24,33 27,30')
    .pixels(30, 16, '...y... ...y... .yywyy. ..yyy.. .y...y.')
    .dots('F', '36,24 30,13');

export const frostmage: Drawing = (on) =>
  on
    .horn(LINEN, '13,12 6,15 10,26 2,28', 3, 1)
    .slab(BLUE, '12,20 21,20 20,28 25,41 4,41 12,28')
    .fill('v', '17,28 22,40 14,40')
    .limb(LINEN, '5,40 24,40', 1.3)
    .belt(12, 27, 8, 'v')
    .limb(LINEN, '11,21 21,21', 2)
    .head(17, 14, 'lady', '7899')
    .slab(LINEN, '11,17 11,10 15,8 22,9 23,12 16,10')
    .pixels(12, 3, '.....w..... .....v..... .v..uvv..v. .uv.uvv.uv. .uvuuwvuuv. .uuuuvvvvv.')
    .pole('31,14 30,41', ICE)
    .pixels(
      26,
      2,
      '....v.v.... .....w..... .v...w...v. vww..w..wwv ...wwwww... ....wuw.... ...wwwww... vww..w..wwv .v...w...v. .....w..... ....vvv.... .....u.....',
    )
    .arm(BLUE, '21,24 25,27 30,24', LINEN);

export const illusionist: Drawing = (on) =>
  on
    .slab(JADE, '12,19 20,20 19,36 12,38 8,34 3,35 0,19 6,22')
    .trace('H', '10,23 4,31', '12,26 10,34')
    .legs(SOOT, PINK, 17, 32, 2, 1)
    .slab(PINK, '12,20 22,20 20,28 22,33 17,31 11,35 14,28')
    .fill('w', '16,20 20,20 18,27')
    .arm(PINK, '12,22 6,22 3,17', LINEN, 1.2)
    .ball(SOOT, 16, 13, 5.5)
    .ball(LINEN, 18, 15, 4.5, 5)
    .pixels(14, 12, 'YYYYYYyyyy YYkkYykkyy .YYYY.Yyy. .......... ..r....r.. ...rrrr...')
    .ball(PINK, 16, 8, 7, 2.4)
    .horn(JADE, '15,6 13,-1 6,3', 1.6, 0.5)
    .pole('31,20 31,28', GOLD)
    .ball(GOLD, 31, 14, 5, 7)
    .ball(ICE, 31, 14, 3, 5)
    .trace('w', '29,15 32,11', '31,17 33,14')
    .arm(PINK, '21,23 26,28 31,26', LINEN, 1.2)
    .sparkle(3, 11, 'F');

export const owl: Drawing = (on) =>
  on
    .slab(RED, '6,37 30,37 30,42 6,42')
    .rect(9, 38, 21, 3, 'B')
    .trace('A', '11,39 29,39')
    .slab(WOOD, '10,28 1,36 12,35')
    .slab(WOOD, '24,22 33,17 38,12 37,21 35,21 35,25 32,25 27,30')
    .ball(TAN, 18, 26, 10, 9)
    .ball(BONE, 21, 28, 5.5, 6)
    .pixels(17, 26, 'c.c..c.c .c....c. ........ ..c.c... ...c....')
    .slab(WOOD, '9,20 14,22 15,29 11,34 6,35 6,26')
    .slab(TAN, '9,14 6,6 14,9 25,9 31,6 29,15 27,21 12,21')
    .ball(GOLD, 15, 15, 4)
    .ball(GOLD, 24, 15, 4)
    .ellipse(15, 15, 3, 3, 'w')
    .ellipse(24, 15, 3, 3, 'w')
    .pixels(
      12,
      12,
      '..ccc......ccc.. .ccccc....ccccc. aaaaaaa..aaaaaaa ...kkk......kkk. ...kkk......kkk.',
    )
    .pixels(19, 17, 'ooy Ooo .O. .O.')
    .slab(SOOT, '13,5 25,5 25,9 13,9')
    .slab(BLUE, '7,4 19,1 31,4 19,7')
    .trace('y', '19,3 8,5 5,7 5,11')
    .pixels(13, 35, '.ooo....ooo. o.o.o..o.o.o');

export const archmage: Drawing = (on) =>
  on
    .slab(PINK, '12,17 22,24 34,17 32,28 44,54 4,54 16,28')
    .slab(BLUE, '18,25 32,25 38,58 30,56 24,58 17,56 9,58')
    .trace('y', '10,56 17,54 24,56 30,54 37,56')
    .belt(16, 39, 18, 'Y')
    .slab(BLUE, '19,26 8,27 7,41 17,36')
    .slab(BLUE, '31,26 42,26 44,40 33,36')
    .trace('y', '8,27 7,40', '41,26 43,39')
    .ball(SKIN, 6, 26, 2)
    .ball(SKIN, 44, 25, 2)
    .head(26, 20, 'stern')
    .slab(LINEN, '20,21 27,23 32,21 32,30 29,38 30,45 25,40 21,30')
    .pixels(23, 18, 'www..www .vv..vv.')
    .trace('4', '26,25 29,25')
    .trace('6', '25,28 26,36')
    .slab(BLUE, '19,15 22,6 17,1 24,0 28,4 32,15')
    .horn(GOLD, '14,16 25,12 37,15', 1, 0.8)
    .pixels(24, 6, '.yy. yy.. yy.. yy.y .yy.')
    .sparkle(17, 47, 'y')
    .sparkle(24, 50, 'y')
    .sparkle(32, 48, 'y')
    .sparkle(12, 32, 'y')
    .sparkle(38, 31, 'y')
    .dots('v', '14,52 21,44 28,52 34,43 19,35')
    .flame(5, 17)
    .ball(FIRE, 5, 17, 3.4)
    .ball(ICE, 47, 15, 4)
    .trace('w', '41,18 47,16 53,12')
    .ball(JADE, 49, 44, 3)
    .sparkle(50, 43, 'M')
    .sparkle(39, 5, 'F');
