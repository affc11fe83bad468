import {
  BLUE,
  BONE,
  DUSK,
  FIRE,
  FUR,
  GOLD,
  ICE,
  IRON,
  JADE,
  LEAF,
  MOSS,
  PINK,
  PURPLE,
  RED,
  SILVER,
  SOOT,
  STONE,
  TAN,
  WOOD,
} from '../palette.ts';
import type { Drawing } from './puppet.ts';

export const villain: Drawing = (on) =>
  on
    .slab(
      PURPLE,
      '12,15 22,15 25,24 26,42 22,40 19,42 15,39 12,42 10,38 4,42 5,36 0,37 4,32 1,30 8,25',
    )
    .trace('p', '12,23 7,34', '14,25 12,37')
    .trace('D', '10,30 9,37')
    .slab(SOOT, '18,18 22,18 24,42 16,42')
    .trace('r', '17,21 15,39')
    .belt(17, 28, 6, 'c')
    .pixels(18, 30, '.Y. Y.Y .Y. .Y. .YY')
    .horn(BONE, '13,8 5,6 10,0', 1.7)
    .horn(BONE, '21,7 27,5 23,0', 1.6)
    .slab(DUSK, '12,15 23,15 27,21 22,20 19,23 15,21 11,23 7,21')
    .slab(PURPLE, '9,16 11,8 14,5 18,3 22,5 25,9 26,15 22,18 14,18')
    .fill('k', '14,12 16,9 19.5,7 23,9 25,12 24,16 20,18 15,16')
    .pixels(15, 11, '..M...M.. .Mw...wM. MMM...MMM .u.......')
    .pixels(18, 18, '.y. yry .y.')
    .pole('32,12 31,41')
    .arm(PURPLE, '24,23 27,26 31,24', BONE)
    .pixels(
      28,
      0,
      '....Y.... ...Y.Y... ...dYy... .ddYYYyy. ..dmMMY.. ..dMwMY.. ..dMwwY.. ..dMwwY.. ..dmMMY.. .ddYYYyy. ...dYY... ....d....',
    );

export const skeleton: Drawing = (on) =>
  on
    .limb(BONE, '15,31 12,35 11,41 14,41', 0.7)
    .limb(BONE, '18,31 21,35 20,41 24,41', 0.7)
    .ellipse(16, 24, 4, 4, '1')
    .pixels(
      12,
      21,
      'ABBBBBBBw ....B.... ABBBBBBw. ....B.... .ABBBBw.. ....B.... ....B.... ..ABBBw.. .ABB.BBw. ..A...B..',
    )
    .slab(RED, '12,18 21,18 19,21 11,21 4,20 7,18 4,15')
    .ball(BONE, 17, 12, 6, 5)
    .pixels(
      14,
      10,
      '.kkk..kk. kkMk.kMk. .kkk.kkk. ......... a...kk... aa......a aBkBkBkBa aAkBkBkB. .ABBBBB..',
    )
    .trace('A', '15,7 16,8 15,9')
    .limb(BONE, '21,22 24,26 28,24', 0.7)
    .slab(SILVER, '27,21 30,7 33,4 34,8 30,22')
    .pole('25,20 32,22', GOLD)
    .ball(BONE, 28, 24, 1.4)
    .ball(IRON, 8, 27, 5)
    .ball(TAN, 8, 27, 3.5)
    .ball(SILVER, 9, 27, 1);

export const imp: Drawing = (on) =>
  on
    .horn(RED, '13,35 4,42 3,31', 1, 0.5)
    .fill('o', '0,32 3,26 7,32')
    .slab(PINK, '14,29 9,18 2,20 5,22 4,26 8,26 9,30')
    .limb(RED, '14,35 12,38 12,41 14,41')
    .limb(RED, '18,35 20,38 19,41 22,41')
    .ball(RED, 16, 32, 4)
    .ellipse(17, 33, 2, 2, 'o')
    .limb(RED, '20,30 25,31 28,28')
    .flame(17, 19)
    .horn(BONE, '13,20 9,17 11,13', 1.2)
    .horn(BONE, '21,20 25,17 23,13', 1.2)
    .ball(RED, 17, 23, 6, 5)
    .pixels(14, 20, 'kk.....kk .yyk..yy. .yyk..yk. ......... k.......k .kwkkkwk. ..kkRRk..')
    .flame(29, 26);

export const wolf: Drawing = (on) =>
  on
    .slab(FUR, '9,30 3,28 0,23 1,17 5,13 5,18 8,20 7,22 10,25')
    .limb(IRON, '12,31 12,36 13,41 15,41', 2, 1)
    .limb(IRON, '24,31 28,36 29,41 31,41', 2, 1)
    .ball(FUR, 15, 29, 9, 5)
    .limb(FUR, '9,30 8,35 5,37 5,41 8,41', 3, 0.8)
    .limb(FUR, '21,31 21,41 24,41', 2.5, 1)
    .slab(FUR, '12,25 15,22 13,20 18,19 17,16 24,16 29,25 28,32 26,30 24,35 21,31 18,32 17,28')
    .fill('w', '24,26 29,26 28,32 26,30 24,35')
    .slab(IRON, '26,17 29,10 31,18')
    .slab(FUR, '20,20 21,10 26,15 30,16 32,19 38,20 38,23 35,24 36,27 28,27 21,25 23,23')
    .fill('E', '22,13 24,16 22,18')
    .pixels(26, 17, 'kk.. .yyk .yyk')
    .pixels(
      27,
      20,
      '.........kk ..........k k.......... .kkwkkwkw.. ..kqqqqk... ...wRRw.... ....RR..... ....RR.....',
    );

export const slime: Drawing = (on) =>
  on
    .slab(
      JADE,
      '5,42 2,39 1,34 3,28 7,23 13,19 17,16 18,12 21,15 24,19 30,22 35,28 37,34 36,39 33,42',
    )
    .ball(JADE, 3, 40, 3, 1.5)
    .ball(JADE, 33, 40, 4, 1.5)
    .sweep('w', '25,22 30,24 32,28', 0.6)
    .pixels(7, 32, 'BB...BB .BBBBB. AB...BA')
    .pixels(
      16,
      26,
      '.kkk.....kkk. kkwwk...kkwwk kkwwk...kkwwk kkkkk...kkkkk .kkk.....kkk. FF.........FF ...k.....k... ...kkkkkkk... ....kRRRk.... .....kkk.....',
    )
    .pixels(10, 25, '.M. M.M .M.')
    .dots('M', '14,37 30,37 20,39 15,22 7,38');

export const bat: Drawing = (on) =>
  on
    .slab(PINK, '16,22 9,9 2,13 0,25 4,22 7,28 10,25 15,30')
    .slab(PINK, '22,22 30,8 36,12 38,24 34,21 31,27 28,24 23,30')
    .trace('4', '15,21 9,9 2,13 0,23', '23,21 29,8 35,12 37,22')
    .trace('Q', '8,11 4,21', '9,12 9,24', '30,10 33,20', '29,11 28,23')
    .trace('6', '17,30 16,34', '21,30 21,34')
    .ball(STONE, 19, 27, 4)
    .slab(STONE, '14,19 13,9 19,15 21,15 26,9 26,19')
    .trace('F', '14,12 16,15', '24,12 23,15')
    .ball(STONE, 20, 20, 5.5, 4.5)
    .pixels(17, 18, 'wwr..wwr wrr..wrr ...FF... .k....k. ..wkkw.. ..w..w..')
    // Its shadow is what stands on the bottom row, and so keeps it in the air.
    .rect(14, 41, 11, 1, 'k');

export const zombie: Drawing = (on) =>
  on
    .limb(WOOD, '13,31 10,36 5,39', 2)
    .limb(LEAF, '4,39 6,41')
    .limb(WOOD, '16,31 19,35 18,39', 2)
    .limb(LEAF, '18,41 22,41')
    .limb(LEAF, '21,21 32,20 34,22')
    .slab(BLUE, '10,20 15,17 23,20 21,33 18,31 16,34 13,31 9,33')
    .pixels(12, 27, 'hBBh .hhh hBB.')
    .limb(LEAF, '17,24 29,26 31,29')
    .limb(BLUE, '14,23 19,24', 2)
    .ball(LEAF, 20, 14, 6, 5.5)
    .pixels(14, 7, '..FFF.. .FEFFF. FFFEFEF EFFFE.. .EE....')
    .pixels(18, 12, '.www.... .wwk..wk .www..hh ........ ..kwkkk. ..kkkwk. ....M...')
    .trace('g', '15,15 17,17', '15,17 17,15');

export const spider: Drawing = (on) =>
  on
    .trace('5', '26,28 31,16 36,22', '28,29 35,24 37,34')
    .limb(STONE, '27,32 34,31 37,41', 0.7)
    .ball(PURPLE, 12, 21, 9, 8)
    .pixels(9, 16, 'rRRRR .rRR. ..R.. .rRR. rrrRR')
    .limb(STONE, '19,31 4,26 0,41', 0.7)
    .limb(STONE, '20,33 11,30 7,41', 0.7)
    .limb(STONE, '22,34 17,33 14,41', 0.7)
    .limb(STONE, '23,34 21,37 22,41', 0.7)
    .limb(STONE, '27,33 31,36 31,41', 0.7)
    .dots('o', '4,26 11,30 17,33 34,31 35,24 31,16')
    .ball('DPVV', 26, 29, 6.5, 5.5)
    .pixels(
      22,
      25,
      '..y...y... .......... .kkk..kkk. ykwwk.kwwk .kkwk.kkwk .kkk..kkk. .......... ...DDDDD.. ...ww.ww.. ...ww.ww.. ....w.w...',
    );

export const wraith: Drawing = (on) =>
  on
    .limb(BLUE, '22,19 29,18', 2)
    .trace('v', '31,17 34,14 36,15', '31,18 36,18', '31,19 34,21')
    .slab(ICE, '13,14 24,15 24,27 20,35 17,33 14,39 7,42 10,36 3,37 8,32 1,30 8,27')
    .trace('t', '14,24 10,32', '18,27 13,37')
    .slab(SILVER, '14,7 13,1 17,4 19,0 21,4 25,1 24,8')
    .slab(ICE, '7,9 14,6 21,5 25,9 26,16 20,19 13,17 12,12')
    .ellipse(21, 12, 3.5, 4, 'N')
    .pixels(18, 10, 'vw..vw vw..vw ...... ...u.. ...u..')
    .slab(ICE, '15,20 27,23 27,31 24,28 22,31 20,27 17,28')
    .trace('w', '27,24 31,23 33,24', '27,25 32,26 33,28', '27,26 29,29')
    .sparkle(4, 19, 'u')
    .sparkle(29, 36, 'u');

export const gargoyle: Drawing = (on) =>
  on
    .slab(IRON, '24,22 29,6 36,11 38,24 34,21 31,27')
    .slab(STONE, '17,24 12,3 4,8 0,24 4,21 7,27 10,24 14,29')
    .trace('3', '11,6 4,20', '12,7 10,23')
    .horn(STONE, '12,37 0,44 2,32', 1.4, 0.6)
    .fill('5', '0,34 2,29 5,34')
    .limb(IRON, '26,26 31,32 30,39', 2.5)
    .ball(STONE, 19, 29, 7, 8)
    .ball(STONE, 13, 35, 5, 4)
    .limb(STONE, '11,40 16,40', 1.4)
    .limb(STONE, '19,26 20,33 23,39', 3, 2.4)
    .horn(BONE, '20,15 16,12 18,8', 1.4)
    .horn(BONE, '27,15 29,12 27,9', 1.2)
    .slab(STONE, '15,16 20,16 22,13 28,14 30,18 31,25 27,27 20,25')
    .pixels(21, 17, 'kkk...kk. .oyk..oy. ......... .....3.3. .w......w .wkkkkkkw')
    .trace('2', '18,28 20,30 19,32')
    .dots('i', '12,32 13,32 11,33 14,31 8,6 7,7 9,5 7,8')
    .dots('w', '22,41 24,41 26,41 17,41 15,41 30,41 32,41');

export const witch: Drawing = (on) =>
  on
    .slab(WOOD, '7,22 17,22 20,42 15,40 11,42 6,40 1,42 3,29')
    .pixels(6, 33, 'eie iii eie')
    .slab(STONE, '7,14 14,14 11,27 8,24 4,27')
    .head(14, 18, 'grin', LEAF)
    .pixels(19, 17, 'jjj.. iijjj hhiij ...hi')
    .slab(DUSK, '8,12 10,6 7,4 2,7 5,2 11,0 15,4 19,12')
    .horn(DUSK, '2,15 13,10 25,13', 1)
    .belt(9, 9, 9, 'O')
    .pole('27,21 27,32', TAN)
    .arm(WOOD, '12,26 19,28 26,25', LEAF)
    .trace('4', '23,39 22,41', '33,39 34,41')
    .ball(IRON, 28, 36, 7, 4.5)
    .limb(STONE, '21,32 35,32', 0.6)
    .pixels(
      22,
      29,
      '...M....MM... .MMwM..MwMM.. mMMMMMMMMMMMm ..M.......M.. ..M.......... ..m..........',
    )
    .pixels(31, 20, '...M. ..... ..... .MM.. M..w. M..M. .MM..');

export const mimic: Drawing = (on) =>
  on
    .limb(SOOT, '8,38 7,41 10,41')
    .limb(SOOT, '23,38 24,41 27,41')
    .fill('Q', '4,30 5,24 28,17 25,24 29,31')
    .fill('q', '8,30 12,26 22,24 25,30')
    .slab(TAN, '3,30 30,30 29,39 4,39')
    .trace('b', '5,35 28,35')
    .slab(TAN, '3,27 1,20 4,15 21,8 26,10 30,17')
    .limb(GOLD, '4,26 29,17', 0.7)
    .limb(GOLD, '4,16 7,24', 0.7)
    .limb(GOLD, '6,38 6,31 27,31 27,38', 0.7)
    .pixels(
      11,
      12,
      '........kkk. .......kyyyk .kkk...kyykk kyyyk..kyykk kyykk...kkk. kyykk....... .kkk........',
    )
    .fill('w', '10,25 14,23 13,28')
    .fill('w', '15,23 19,21 19,27')
    .fill('w', '20,21 24,20 24,25')
    .fill('w', '25,20 29,18 29,24')
    .pixels(8, 27, '.......w....w......w .w....ww....ww....ww www...www..www...www')
    .horn('qrRF', '19,29 34,22 31,36 36,35', 1.8, 1.2)
    .pixels(15, 32, 'YYyy YkkY YYkY .YY.');

export const drake: Drawing = (on) =>
  on
    .horn(LEAF, '13,36 0,43 1,28', 3.4, 0.5)
    .slab(FIRE, '17,28 13,8 5,11 0,22 5,20 7,26 10,24 12,30')
    .trace('h', '16,26 12,8 5,11 0,21')
    .trace('q', '11,11 6,20', '12,12 11,23')
    .limb(MOSS, '21,36 23,40 26,41', 2, 1)
    .ball(LEAF, 17, 32, 7, 6.5)
    .horn(LEAF, '20,29 23,24 22,17', 3.6, 3)
    .horn('heBB', '24,22 25,30 20,36', 1.2, 2)
    .dots('d', '24,25 23,25 24,28 23,28 22,31 23,31 21,34 20,34')
    .ball(LEAF, 13, 36, 3.5)
    .limb(LEAF, '12,41 17,41')
    .limb(LEAF, '19,28 22,31 27,29')
    .horn(BONE, '21,11 17,9 16,4', 1.4)
    .horn(BONE, '25,10 23,7 23,4', 1.2)
    .slab(LEAF, '18,13 21,9 26,9 29,13 34,13 35,16 34,19 28,21 21,20 18,17')
    .pixels(
      23,
      12,
      '.kk........ wwkk....... wykk.....g. .yy........ ........... .g......... ..gggwgggw.',
    )
    .pixels(34, 17, '..o. .oyo oyyo .ooO ..O.');
