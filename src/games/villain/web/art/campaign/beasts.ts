import type { Drawing } from '../figures/puppet.ts';
import { BLUE, BONE, FIRE, GOLD, PINK, RED, SILVER, STONE, STRAW, TAN, WOOD } from '../palette.ts';
import { FLESH, PELT, PLUMAGE, SNOW, SWAMP, WAX } from './materials.ts';

export const rat: Drawing = (on) =>
  on
    .horn(FLESH, '11,38 -4,42 9,27 1,24', 1, 0)
    .limb(FLESH, '19,41 23,41', 0.6)
    .ball(STONE, 16, 33, 6, 7)
    .ellipse(19, 34, 2, 4, '6')
    .ball(STONE, 13, 37, 4, 3)
    .limb(FLESH, '12,41 17,41', 0.6)
    .slab(STONE, '14,21 23,20 31,25 30,27 22,29 15,27')
    .ball(STONE, 12, 21, 3.5)
    .ellipse(12, 21, 1.6, 2, 'F')
    .slab(SILVER, '16,21 16,13 18,11 22,11 24,13 25,21')
    .dots('7', '18,13 20,13 22,13 17,15 19,15 21,15 23,15 18,17 20,17 22,17')
    .limb(GOLD, '16,20 25,20', 0.6)
    .pixels(21, 23, 'wk.......F kk......FF .........E ..2222.... ......ww.. ......w...')
    .trace('9', '27,39 35,18')
    .dots('r', '26,40 25,40 24,39')
    .arm(STONE, '19,31 24,33 29,32', FLESH, 1.2);

export const goose: Drawing = (on) =>
  on
    .slab(STONE, '16,26 14,12 10,5 9,9 6,8 7,14 10,24')
    .trace('o', '13,35 11,40', '19,35 21,40')
    .pixels(9, 40, '.Ooo.......Ooo.. OOoooo.....Ooooo')
    .slab(SNOW, '9,34 3,30 1,25 10,27')
    .ball(SNOW, 16, 30, 9, 5.5)
    .horn(SNOW, '21,29 29,25 18,16 26,12', 3, 1.8)
    .slab(SNOW, '18,29 16,22 9,16 0,12 2,17 0,18 4,22 2,23 7,27 6,29 12,31')
    .trace('8', '4,18 11,23', '6,23 12,27')
    .ball(SNOW, 26, 12, 4, 3.5)
    .fill('q', '29,12 34,11 34,17 29,15')
    .slab(FIRE, '29,9 37,8 37,10 30,13')
    .slab(FIRE, '29,14 36,17 35,19 28,16')
    .pixels(24, 9, 'kk... .kkk. .yrkk .yy..')
    .trace('R', '31,14 34,14')
    .pixels(20, 2, '.R.R. RR.RR ..... RR.RR .R.R.');

export const toad: Drawing = (on) =>
  on
    .limb(SWAMP, '29,34 31,40 34,41', 1.8, 1)
    .ball(SWAMP, 28, 20, 3.4)
    .ball(SWAMP, 17, 31, 14, 9.5)
    .ball(SWAMP, 25, 26, 10, 5)
    .ball(STRAW, 26, 33, 7.5, 5)
    .ball(SWAMP, 19, 20, 3.8)
    .pixels(17, 19, 'hhhhh....hhhhh oyyyy....oyyyy okkky....okkky .ooo......ooo.')
    .trace('0', '16,29 18,27 32,27 35,28')
    .dots('0', '30,24 33,24')
    .ball(SWAMP, 8, 36, 6, 4.5)
    .limb(SWAMP, '6,41 14,41')
    .limb(SWAMP, '18,33 18,37 20,41 24,41', 2, 1)
    .pixels(
      5,
      23,
      '......je.. ......hc.. ..je...... ..hc...je. .......hc. je........ hc..je.... ....hc....',
    )
    .pixels(5, 34, '...je je.hc hc...')
    .pixels(8, 17, '.rRR. rwrRw qrrrr ..B.. ..B..');

export const moth: Drawing = (on) =>
  on
    .slab(RED, '18,21 6,22 2,28 4,32 3,37 9,33 14,32 19,26')
    .slab(RED, '21,21 32,21 36,27 34,31 35,36 29,32 25,31 20,26')
    .slab(FIRE, '18,19 11,8 1,4 0,12 3,21 9,24 18,23')
    .slab(FIRE, '21,19 29,7 37,4 38,12 36,20 30,23 21,23')
    .trace('q', '1,5 0,11 3,20', '37,5 37,12 35,19')
    .pixels(4, 11, '.qqq. qyywq qykyq qyyyq .qqq.')
    .pixels(30, 11, '.qqq. qyywq qykyq qyyyq .qqq.')
    .pixels(7, 26, '.o. oyo .o.')
    .pixels(29, 25, '.o. oyo .o.')
    .horn(TAN, '20,22 19,28 17,33', 3, 1)
    .trace('a', '17,26 21,26', '17,29 20,29')
    .ball(BONE, 20, 20, 4, 3)
    .ball(BONE, 21, 15, 4, 3)
    .pixels(19, 14, 'kw..kw kk..kk kk..kk')
    .pixels(
      15,
      5,
      'eB........Be .eBB....BBe. eeB......Bee ..eBB..BBe.. .eeB....Bee. ....B..B.... ....B..B....',
    )
    .dots('o', '11,37 26,36 8,2 30,1')
    // Its shadow is what stands on the bottom row, and so keeps it in the air.
    .rect(13, 41, 13, 1, 'k');

export const candle: Drawing = (on) =>
  on
    .limb(WAX, '15,35 12,38 10,41 13,41')
    .limb(WAX, '20,35 23,37 23,41 26,41')
    .limb(WAX, '23,28 27,29 29,25')
    .slab(WAX, '11,19 14,21 21,21 24,19 24,34 26,37 10,37 11,34')
    .limb(WAX, '12,20 12,27', 1, 1.2)
    .limb(WAX, '15,21 15,23 15,21 23,20 24,24', 0.8)
    .limb(WAX, '11,30 7,31 6,34')
    .pixels(16, 26, 'kw..kw. kk..kk. kk..kk. R.....R .kkkk.. ..kR...')
    .slab(FIRE, '14,15 15,10 17,8 16,3 21,8 23,14 21,18 16,18')
    .fill('y', '16,16 19,9 21,14 20,18 17,18')
    .pixels(18, 14, 'w. ww ww a. a. a.')
    .trace('R', '31,17 29,25')
    .ball(RED, 31, 17, 1.2)
    .trace('e', '31,19 29,27');

export const bloodworm: Drawing = (on) =>
  on
    .horn(PINK, '12,37 3,42 2,32', 4, 1.2)
    .ball(RED, 12, 36, 5.5, 5)
    .ball(RED, 19, 35, 7, 6)
    .ball(RED, 23, 29, 7, 6)
    .horn('qRFF', '27,27 28,35 21,39', 2.4, 1.6)
    .trace('E', '25,31 29,31', '24,34 28,35', '22,37 24,39')
    .ball('QrRF', 24, 20, 8, 7)
    .pixels(
      20,
      15,
      '........... .kw....kw.. .kk....kk.. .kk....kk.. F.........F Fkk.....kkF ..kwkkkwk.. ...kFFFk... ....kkk....',
    )
    .dots('o', '17,22 17,27 18,28 14,32 13,33 9,33 8,34 4,36')
    // A bandage serves for a napkin.
    .pixels(16, 26, 'ww.............. 9www..........ww .99wwwwwwwwwwww. ...999wwwwww99..')
    .pixels(32, 8, 'RR.RR RRRRF .RRR. ..R..');

export const marionette: Drawing = (on) =>
  on
    // The crossbar hangs by the one string that was missed.
    .trace('A', '17,8 17,3')
    .limb(TAN, '8,4 27,0', 0.6)
    .limb(TAN, '14,0 21,4', 0.6)
    .trace('A', '8,5 8,9 7,10', '27,2 27,6 28,7', '32,17 34,21 33,25 35,29', '5,32 3,35 4,38 2,40')
    .limb(TAN, '14,31 13,35 8,40 11,41')
    .limb(TAN, '18,31 23,33 21,40 25,41')
    .ball(WOOD, 13, 35, 1.2)
    .ball(WOOD, 23, 33, 1.2)
    .limb(TAN, '12,22 7,24 6,30')
    .limb(TAN, '20,22 27,24 30,18')
    .ball(WOOD, 7, 24, 1.2)
    .ball(WOOD, 27, 24, 1.2)
    .ball(TAN, 6, 31, 1.6)
    .ball(TAN, 30, 17, 1.6)
    .slab(PINK, '13,27 19,27 23,32 19,31 17,33 14,31 9,32')
    .slab(BLUE, '11,21 21,21 19,28 13,28')
    .dots('y', '17,23 17,26')
    .ball('aAeB', 18, 14, 6, 5.5)
    .slab(RED, '11,17 10,12 13,8 19,7 23,10 17,11 14,13')
    .pixels(
      15,
      12,
      'k.k...kk. .k...kwwk k.k..kwkk ......kk. R...c...R .akkkka.. .a....a.. .a....a..',
    );

export const bear: Drawing = (on) =>
  on
    .limb(PELT, '11,32 13,40 16,40', 3, 1.6)
    .limb(PELT, '26,29 29,39 32,40', 3.4, 1.8)
    .ball(WOOD, 2, 25, 1.8)
    .ball(WOOD, 13, 26, 11, 9)
    .limb(WOOD, '7,30 5,39 8,40', 4.5, 1.8)
    .ball(WOOD, 19, 22, 7, 8)
    .limb(WOOD, '19,27 19,39 22,40', 4, 2)
    .dots('B', '9,41 11,41 23,41 25,41 33,41 35,41')
    .trace('A', '15,16 17,15 20,15', '8,20 10,19')
    .trace('b', '8,24 10,26', '11,23 13,25')
    .horn(RED, '22,15 18,24 25,28', 1.4, 1.4)
    .dots('y', '20,19 20,23 23,27')
    .pixels(24, 29, '.8 8.8 .8 .7 8.8')
    .ball(WOOD, 32, 13, 2.2)
    .ball(WOOD, 28, 19, 6.5, 6)
    .ball(WOOD, 23, 13, 2.4)
    .dots('a', '23,13 23,14')
    .ball('a69w', 33, 22, 4, 3)
    .pixels(
      26,
      16,
      '999..99.... .kk...k.... .wk...k.... ........... ........kkk .........kk .....3...3. ......333..',
    );

export const raven: Drawing = (on) =>
  on
    .trace('5', '16,34 15,41', '20,34 21,41', '13,41 18,41', '20,41 25,41')
    .slab(PLUMAGE, '12,28 0,37 3,37 2,40 16,34')
    .horn('k234', '13,31 22,30 22,20', 4, 6)
    .slab(PLUMAGE, '20,21 22,25 19,31 11,35 4,35 9,31 6,31 13,23')
    .trace('t', '17,25 11,30', '19,27 13,32')
    .slab('k234', '17,18 15,12 19,13 19,10 23,11 27,12 29,17 28,23 29,26 26,25 25,28 23,24 20,24')
    .slab(STONE, '27,14 32,14 36,16 38,19 27,19')
    .trace('2', '28,17 35,18')
    .pixels(22, 13, 'kkkk .ywk .yyk')
    .pixels(32, 20, '.Yy. Y..y Y..y .Yy. .Y.. .Y.. .Yy. .Y.. .Yy.');

export const hedgehog: Drawing = (on) => {
  on.limb(TAN, '10,38 9,41 12,41').limb(TAN, '22,38 23,41 26,41').ball(STRAW, 18, 35, 10, 4);
  // Outer spines go first, so that each ring overlaps the roots of the last.
  for (const [reach, count] of [
    [16, 11],
    [11, 8],
    [6, 5],
  ] as const) {
    for (let spine = 0; spine < count; spine++) {
      const angle = 0.9 + (spine / (count - 1)) * 2.4;
      const place = (far: number, lean: number): string =>
        `${17 + Math.cos(angle + lean) * far},${35 - Math.sin(angle + lean) * far}`;
      on.horn(WOOD, `${place(reach - 6, 0)} ${place(reach, 0.15)}`, 2).dots(
        'B',
        `${place(reach, 0.15)} ${place(reach - 1, 0.13)}`,
      );
    }
  }
  return on
    .slab('aeBB', '21,30 25,27 29,30 35,32 35,35 28,39 21,38')
    .ball(TAN, 22, 29, 1.8)
    .pixels(25, 31, '.kw......kk .kk......kk ........... FF..b...... .....bb....')
    .ball(RED, 13, 19, 3)
    .pixels(13, 14, '.ij aj.');
};
