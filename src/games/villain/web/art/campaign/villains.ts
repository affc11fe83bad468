import type { Drawing } from '../figures/puppet.ts';
import {
  BLUE,
  GINGER,
  GOLD,
  IRON,
  LINEN,
  PINK,
  PURPLE,
  RED,
  SOOT,
  STRAW,
  TAN,
} from '../palette.ts';
import { BOTTLE, SALLOW, WAX } from './materials.ts';

export const chandler: Drawing = (on) =>
  on
    .slab(PINK, '12,28 20,28 26,35 28,42 3,42 5,35')
    .ball(WAX, 4, 41, 4, 1)
    .ball(WAX, 25, 41, 4, 1)
    .slab(
      WAX,
      '13,27 19,27 24,30 27,35 27,38 25,38 24,34 22,34 22,39 20,39 19,33 17,33 17,36 15,36 14,33 12,34 12,40 10,40 9,35 7,35 6,41 3,41 4,34 7,30',
    )
    .trace('e', '13,29 11,33', '18,29 20,32')
    .dots('B', '16,38 21,41')
    .slab(PINK, '11,21 21,21 19,27 16,30 13,27')
    .ball(IRON, 9, 15, 3, 3.5)
    .ball(IRON, 15, 14, 6, 5)
    .head(16, 16, 'lady', 'beBB')
    .pixels(11, 11, '44444444444 4456......4 445........ 44......... .4......... .y.........')
    .dots('P', '15,14 16,14 19,14 20,14')
    .pixels(12, 22, 'BBwwywwww B.Bw.ww.w ..B...w.. ......w..')
    .pixels(
      8,
      0,
      '........o........ ....o..oyo..o.... ...oyo.oyo.oyo... o..oyo..w..oyo..o yo..w...a...w..oy yo..a..eBw..a..oy w..eBw.eBw.eBw..w Bw.eBw.eBw.eBw.Bw Bw.eBw.eBw.eBw.Bw eBdeBwYeBwYeBwyeB .ddYBYYYrYYYwyyy. ..ddBdYYYYYYYYY..',
    )
    .pole('30,41 30,7', GOLD)
    .horn(GOLD, '30,7 30,-1 35,0 35,5', 0.5, 0.5)
    .pixels(32, 5, '...y.. ..dYy. ..dYy. .ddYyy .dYYyy dYYYyy ...... ...6.. ....6. ....5. ...5..')
    .arm(PINK, '21,23 25,27 30,24', WAX)
    .arm(PINK, '10,23 6,26 11,28', WAX);

export const leech: Drawing = (on) =>
  on
    .legs(IRON, SOOT, 13, 32, 3, 0.6)
    .slab(BOTTLE, '7,19 18,19 19,30 14,31 9,39 7,35 1,39 6,28')
    .slab(RED, '14,20 18,20 19,31 14,31')
    .dots('y', '16,23 16,26 16,29')
    .slab(LINEN, '10,5 5,2 7,6 4,7 10,10')
    .slab(LINEN, '11,13 19,13 18,22 12,22')
    .slab(SALLOW, '9,5 11,1 16,0 20,2 21,6 20,12 19,16 16,16 10,10')
    .slab(LINEN, '9,10 15,15 15,17 11,17')
    .pixels(11, 17, '22222333 12222333 1222wr3. ....ww.. ....w9..')
    .pixels(
      10,
      4,
      '...aa.....aa. .....aa.aa... ....GGG.GGGG. aaaGMwMGMwMG. ...GmMMGmMMG. ....GGGeBGG.. ....A..eBBB.. ....A...AAeB. ....Ab....... ......bbbb...',
    )
    .slab(BLUE, '25,18 34,18 37,22 37,34 35,36 24,36 22,34 22,22')
    .rect(23, 23, 13, 12, 'm')
    .rect(23, 22, 13, 1, 'M')
    .sweep('Q', '25,25 29,22 27,31 31,27', 0.6)
    .sweep('Q', '25,32 29,35 30,29 34,32', 0.6)
    .dots('R', '25,25 34,32')
    .trace('w', '34,21 35,22 35,27')
    .limb(LINEN, '25,17 34,17', 0.6)
    .horn(RED, '29,17 27,9 33,11', 1.2, 1.6)
    .dots('w', '32,10 34,10')
    .arm(BOTTLE, '9,23 12,30 21,32', SALLOW)
    .trace('B', '22,31 24,30', '22,33 24,33');

export const mummer: Drawing = (on) =>
  on
    .slab(RED, '11,21 18,22 14,37 10,35 7,38 5,34 1,35 5,27')
    .pixels(5, 30, 'ded ddd')
    .legs(PURPLE, TAN, 17, 33, 5, 1)
    .slab(BLUE, '12,22 22,22 21,31 13,31')
    .ball(GINGER, 17, 32, 5.5, 2)
    .trace('q', '14,31 13,33', '17,31 17,34', '20,31 21,33')
    .dots('y', '18,25 18,27')
    .ball(GINGER, 15, 14, 6, 5)
    .head(17, 14, 'smug')
    .dots('R', '14,16')
    .ball(LINEN, 17, 22, 8, 1.8)
    .pixels(10, 21, '.6.6.6.6.iji.6. 6.6.6.6..iii6.6')
    .slab(STRAW, '10,11 8,3 12,6 14,1 17,5 21,1 22,9')
    .pixels(12, 5, '.......... .BB....... BBB.r...u. .B........')
    .pole('29,28 28,16', GOLD)
    .pixels(
      25,
      9,
      'y...........y Yy.rRRRRRR.yy qrrrrrrrrrrRR qrkkrrrrrkkrR qrkkkkrkkkkrR qrrkkrrrkkrrr .qrrrrRrrrrr. ..YYY.R.yyy..',
    )
    .arm(BLUE, '22,25 26,28 29,25')
    // The blade has been sat on.
    .trace('9', '5,23 3,10 0,5')
    .trace('7', '4,22 2,10')
    .arm(BLUE, '12,25 9,28 5,26')
    .limb(GOLD, '2,24 8,23', 0.6);
