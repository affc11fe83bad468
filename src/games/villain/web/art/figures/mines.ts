import {
  BLUE,
  BONE,
  GINGER,
  GOLD,
  IRON,
  JADE,
  LINEN,
  RED,
  SOOT,
  STEEL,
  TAN,
  WOOD,
} from '../palette.ts';
import type { Drawing } from './puppet.ts';

export const miner: Drawing = (on) =>
  on
    .legs(WOOD, IRON, 14, 36, 4, 2)
    .ball(BLUE, 14, 31, 8, 6)
    .belt(6, 33, 16)
    .head(15, 21, 'stern')
    .slab(GINGER, '9,22 16,24 22,22 22,30 19,33 17,37 14,33 10,30')
    .pixels(14, 22, '..SRs.. ooSSSoo o.aaa.o')
    .slab(GOLD, '8,18 10,13 15,11 20,13 23,18')
    .pixels(17, 7, '.o. oyo .w. .B. .B. AAA')
    .pole('25,37 29,14', TAN)
    .horn(STEEL, '29,14 24,12 22,14', 1.6)
    .horn(STEEL, '29,14 35,15 37,22', 1.8)
    .arm(BLUE, '23,29 27,29')
    .arm(BLUE, '8,28 4,31 7,34');

export const sapper: Drawing = (on) =>
  on
    .ball(TAN, 6, 25, 5, 7)
    .trace('3', '2,21 10,21', '2,29 10,29')
    .limb(WOOD, '14,33 10,38 5,37 4,40', 1.7)
    .limb(WOOD, '16,33 21,35 20,40 24,41', 1.7, 1.2)
    .slab(RED, '12,23 22,24 20,35 10,34')
    .trace('a', '12,24 19,31')
    .pixels(11, 30, 'e.e.e R.R.R rarar r.r.r')
    .head(18, 19, 'grin')
    .dots('4', '15,21 14,20 21,21')
    .slab(WOOD, '12,22 11,16 14,12 21,12 24,16 15,16')
    .arm(RED, '21,26 27,27 30,23')
    .ball(IRON, 31, 16, 5.4)
    .pixels(30, 9, '554 443')
    .dots('w', '33,13 34,14')
    .trace('e', '31,8 30,6 28,5')
    .pixels(24, 1, 'o..y. .yyo. .ywyo oyy.. ...o.');

export const golem: Drawing = (on) =>
  on
    .limb(IRON, '9,12 8,5', 1.4)
    .ball(LINEN, 5, 2, 2, 1.4)
    .legs(IRON, GOLD, 18, 31, 6, 2.4)
    .limb(IRON, '28,17 32,23 33,28', 2)
    .slab(GOLD, '29,25 37,25 38,33 30,34')
    .slab(GOLD, '8,13 28,13 30,20 25,33 12,33 8,22')
    .slab(GOLD, '15,6 17,4 24,4 26,6 26,14 15,14')
    .pixels(18, 7, 'kkkkkkkk kvukkvuk ........ ........ .b.b.b.b')
    .ball(IRON, 20, 22, 4.4)
    .pixels(18, 19, '.O.O. o.o.o o.y.o y.w.y y.y.y .o.o.')
    .dots('b', '14,16 26,16 14,28 24,29 16,31 20,31')
    .dots('m', '13,25 14,26 13,26 16,6 27,21')
    .limb(IRON, '7,18 4,24 5,29', 2)
    .ball(GOLD, 7, 16, 5, 4)
    .slab(GOLD, '1,26 9,26 10,35 0,35')
    .trace('b', '3,32 3,34', '6,32 6,34', '33,31 33,33', '35,31 35,32');

export const alchemist: Drawing = (on) =>
  on
    .legs(SOOT, WOOD, 14, 34, 3, 1)
    .slab(BONE, '9,21 19,21 21,37 4,38')
    .slab(WOOD, '13,23 19,23 21,36 12,36')
    .pixels(13, 28, 'e.e.e.. R.u.y.. RauayaA')
    .slab(LINEN, '11,20 4,18 8,15 3,11 9,11 7,5 13,8 15,3 18,8 23,6 20,13')
    .head(15, 16, 'grin')
    .pixels(10, 12, '...YYY.YYY. aaYMwMYMwMY aaYmMMYmMMY ...YYY.YYY.')
    .arm(BONE, '20,24 25,27 30,24', SOOT)
    .slab(JADE, '29,11 33,11 33,15 37,21 36,23 26,23 25,21 29,15')
    .pixels(28, 10, '9wwww9 .8vv9. .8vv9. .8vv9. .8vv9. ...... ....w. ...... .w....')
    .pixels(28, 2, '...jj. ..j..j ...jj. ...... M..... ...... ...M..')
    .arm(BONE, '9,24 6,28 10,30', SOOT);

export const forgelord: Drawing = (on) =>
  on
    .limb(IRON, '10,24 9,11', 2)
    .limb(IRON, '17,22 17,9', 1.6)
    .limb(GOLD, '7,11 11,11', 0.8)
    .ball(LINEN, 6, 5, 4, 2.6)
    .ball(LINEN, 10, 3, 3, 2)
    .flame(17, 8)
    .legs(IRON, GOLD, 23, 45, 8, 4)
    .ball(IRON, 23, 36, 14, 13)
    .ball(GOLD, 23, 43, 7, 5)
    .pixels(19, 42, 'OkOkOkOkO okykykyko okykwkyko .kokykok.')
    .ball(GOLD, 25, 23, 9, 7)
    .head(26, 21, 'stern')
    .slab(GINGER, '19,22 27,24 33,22 34,31 31,39 28,34 26,38 23,34 21,38 18,30')
    .pixels(24, 22, '...SRs.. .ooSSSoo oo.www.o')
    .trace('y', '20,34 22,34', '30,35 32,35')
    .slab(GOLD, '20,18 19,10 23,13 26,8 29,13 33,10 32,18')
    .rect(25, 14, 2, 2, 'r')
    .pole('45,52 45,18', TAN)
    .slab(IRON, '36,8 54,8 54,21 36,21')
    .rect(51, 8, 3, 13, 'o')
    .rect(53, 9, 1, 11, 'y')
    .rect(36, 8, 2, 13, 'Y')
    .pixels(42, 11, '..o.. .oyo. oy.yo .oyo. ..o.. .o.o.')
    .arm(IRON, '37,31 40,37 45,35', GOLD, 3.2)
    .arm(IRON, '9,30 4,37 6,43', GOLD, 3.6)
    .ball(GOLD, 9, 28, 7, 5)
    .ball(BONE, 9, 28, 2.4)
    .trace('r', '9,28 10,26');
