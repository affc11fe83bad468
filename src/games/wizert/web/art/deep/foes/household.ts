import { type Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { flecks } from '../../../../../../ui/pixels/patterns.ts';
import { Canvas } from '../../canvas.ts';
import { GOLD, ROBE, VELVET } from '../../palette.ts';
import { candle, sparkle, symmetric } from '../../props.ts';
import type { DeepPose } from '../pose.ts';

const IMP = 'pmmM';
// Paler than a robe, which would vanish into the blue of the walls.
const COAT = 'bbBB';
const GLASS = 'bcCCW';
const PALLOR = 'ddllW';
const SLIME = 'neccC';

/** Faces right, so that it quarrels with its own reflection. */
export function squabbler(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  return new Canvas(40, 44)
    .limbs('15,35 5,39 4,31', IMP, 0.6)
    .block('1,32 4,26 7,32', 'rR')
    .limbs('16,35 14,41 18,42 / 22,35 25,38 23,42 28,42', IMP, 1.5, 1)
    .limbs(striking ? '23,27 31,25 30,17' : '23,27 28,31 33,28', IMP, 1.2)
    .ball(19, 31, 6, 6, IMP)
    .mass('19,28 23,28 23,31 27,37 21,39 15,37 19,31', 'lWW')
    .lines('14,32 24,32', 'R')
    .limbs('15,27 8,30 14,33', IMP, 1.2)
    .limbs('13,11 9,7 11,3 / 21,10 24,7 22,3', GOLD, 1.8, 0)
    .block('11,14 1,11 5,18 11,21', IMP)
    .ball(18, 17, 9, 8, IMP)
    .stamp(grid('kkk......kk .kkkk..kkk. .kYYkkkkYk. .kYYkYkYkk. ..kkkk.kk..'), 15, 12)
    .limbs('24,18 29,19', IMP, 1, 0.3)
    .stamp(
      grid(
        striking ? '.kkkkkkk kWkWkWk. kkrrrkk. kkRRkk.. .kkkk...' : '..kkkkkk .kWWkWWk kkkkkkk.',
      ),
      17,
      20,
    )
    .limbs(striking ? '28,21 37,1' : '34,30 34,4', 'rR', 1)
    .block(striking ? '28,13 33,3 39,6 34,16' : '32,9 38,9 38,23 32,23', 'uooYY')
    .ball(striking ? 29 : 33, striking ? 20 : 28, 1.6, 1.6, IMP);
}

export function porter(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const lamp = striking ? 22 : 40;
  const picture = new Canvas(60, 72)
    .limbs('27,60 27,68 19,69 / 40,60 41,68 48,69', 'kndl', 3, 2)
    .mass('14,14 28,2 50,4 53,30 50,45 52,64 52,64 17,64 17,64 19,40', COAT)
    .lines('32,34 32,63', 'k')
    .lines('18,61 50,61', 'R')
    .limbs('29,41 / 36,41 / 29,48 / 36,48 / 29,55 / 36,55', 'oY', 0.7)
    .limbs('47,17 55,30 51,41', COAT, 4.4, 3)
    .limbs('43,12 52,15', GOLD, 1.6)
    .limbs('49,44 42,46 42,56 56,56 56,46 49,44', GOLD, 0.6)
    .ball(50, 43, 3.4, 3, PALLOR)
    .limbs(striking ? '20,22 13,10 8,14' : '18,19 11,27 9,34', COAT, 4, 3)
    .glow(8, lamp + 8, 13, 'o', 0.9)
    .block(`3,${lamp + 3} 8,${lamp - 2} 14,${lamp + 3}`, 'ndl')
    .slab(3, lamp + 3, 11, 11, 'oYY')
    .ellipse(8, lamp + 9, 1, 3, 'W')
    .lines(`5,${lamp + 3} 5,${lamp + 13} / 11,${lamp + 3} 11,${lamp + 13}`, 'u')
    .slab(2, lamp + 14, 13, 2, 'ndl')
    .ball(8, lamp - 4, 3.4, 2.6, PALLOR)
    .mass('19,14 40,14 41,31 35,39 24,39 18,31', PALLOR)
    .stamp(
      symmetric('kkkkkk... kdddddk.. kkkkkkk.. .kYkYk... ..kkk.... .d...d... ..ddd....'),
      21,
      19,
    )
    .ellipse(29, 35, 3, striking ? 3 : 0, 'k')
    .limbs('27,30 22,31 20,37 / 31,30 36,31 38,37', 'lWW', 1.8, 0.4)
    .ball(29, 27, 2, 3, 'rRR')
    .block('17,7 30,4 42,7 39,15 20,15', VELVET)
    .slab(20, 13, 19, 2, 'oYY')
    .mass('17,16 42,16 37,20 22,20', 'knd')
    .figure(grid('YYY YoY .Y.'), 28, 8);
  for (const x of [41, 47, 53])
    picture.figure(grid('WWl W.l Wll .W. .W. .Wl .W. .Wll'), x, x === 47 ? 56 : 54);
  return picture;
}

export function chorister(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const picture = new Canvas(40, 46)
    .limbs('14,44 11,44 / 22,44 25,44', 'gG', 1)
    .block('11,24 25,24 30,43 25,41 22,43 18,41 14,43 10,41 6,43', VELVET)
    .limbs('24,30 30,34 34,29', VELVET, 2)
    .mass('7,24 7,9 14,3 23,0 23,0 23,4 29,10 29,24', VELVET)
    .limbs('8,24 12,27 18,28 24,27 28,24', 'lWWW', 2.4)
    .lines(
      '8,26 9,24 / 11,28 12,26 / 15,29 15,27 / 18,30 18,27 / 21,29 21,27 / 25,28 24,26 / 28,26 27,24',
      'd',
    )
    .ball(18, 16, 6, 8, 'egGG')
    .stamp(symmetric('...k.. .kkk.. kWkWk. kWWWk. .kkk.k'), 13, 10)
    .ellipse(18, 20, striking ? 3 : 1.5, striking ? 3.5 : 2, 'k')
    .dot(18, 22, 'r')
    .block('7,30 15,32 23,30 23,38 15,40 7,38', ROBE)
    .lines('7,30 14,32 22,30', 'W')
    .lines('14,33 14,39 / 18,34 20,34 / 18,36 20,36', 'Y')
    .ball(7, 35, 1, 1.5, 'gG');
  candle(picture, 34, 18, 9);
  picture.ball(34, 28, 2, 1.5, 'gG');
  const note = grid('..CC ..CCC ..C.C ..C CCC CCC');
  return striking ? picture.figure(note, 1, 8).figure(note, 30, 1) : picture;
}

export function duchess(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const [x, y] = ({ idle: [8, 22], strike: [7, 9], guard: [26, 18] } as const)[pose];
  return new Canvas(52, 72)
    .block('22,40 31,40 44,47 50,68 38,71 14,71 3,68 9,47', GLASS)
    .shape('26,43 34,70 19,70', 'c')
    .shape('31,44 41,55 38,70', 'B')
    .lines('22,43 12,55 15,69 / 10,48 12,55 4,67 / 26,43 19,69 / 12,55 22,58', 'W')
    .lines('43,48 41,55 48,67 / 22,58 31,58 41,55 / 22,58 26,69 31,58', 'b')
    .block('13,17 22,25 31,25 40,17 37,30 16,30', 'bBB')
    .limbs('34,30 43,36 43,36 32,41', GLASS, 1.5, 1)
    .block('17,29 24,27 24,22 29,22 29,27 36,29 30,41 26,45 23,41', GLASS)
    .lines('20,31 26,35 32,31 / 26,35 26,42', 'b')
    .figure(grid('.M. MWM .m.'), 25, 28)
    .block('20,16 16,9 20,3 23,5 26,0 30,5 33,3 37,9 33,16', 'bBBCW')
    .lines('20,5 23,10 26,3 29,10 33,5', 'W')
    .mass('20,9 33,9 33,21 26,28 20,21', 'cCCW')
    .stamp(
      symmetric(
        `.bb... b..b.. ...... kkkk.. .Wkb.. .....c ....bb ...... ${striking ? '...mmm ...mkk ...mkk ....mm' : '....mm ...m.M'}`,
      ),
      21,
      12,
    )
    .limbs(`18,30 ${striking ? '9,31' : '13,41'} ${x},${y + 14}`, GLASS, 1.5, 1)
    .limbs(`${x},${y} ${x},${y + 16}`, GOLD, 0.7)
    .ball(x, y, 6, 7.5, GOLD)
    .ball(x, y, 4, 5.5, striking ? 'CWW' : 'BClW')
    .lines(`${x - 2},${y + 1} ${x + 1},${y - 3} / ${x},${y + 3} ${x + 2},${y}`, 'W')
    .ball(x, y + 13, 1.5, 1.5, GLASS)
    .stamp(sparkle('C'), 43, striking ? 10 : 24);
}

export function troll(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const cup = striking ? 1 : 20;
  const picture = new Canvas(60, 70)
    .ellipse(33, 67, 24, 2, 'b')
    .limbs('26,52 22,60 25,66 17,66 / 41,52 45,60 42,66 49,66', SLIME, 4.4, 2.4)
    .limbs('47,26 55,38 53,54', SLIME, 4.4, 3.4)
    .ball(53, 56, 4, 4, SLIME)
    .lines('51,57 51,60 / 54,57 54,60', 'k')
    .mass('17,18 50,18 48,36 51,56 17,56 20,36', SLIME)
    .ellipse(34, 45, 12, 7, flecks('e', 0.1))
    .block('19,51 34,54 49,51 47,59 43,56 39,63 35,58 30,62 27,57 21,59', 'eegG')
    .limbs(striking ? '20,27 9,33 8,24' : '20,27 17,43 9,44', SLIME, 4.4, 3)
    .ball(34, 28, 18, 9, 'uuoo')
    .ellipse(34, 28, 15, 6.5, 'k');
  for (let x = 20; x < 50; x += 4)
    picture.rect(x, 22, 2, 13, (atX, y) =>
      Math.hypot((atX - 34) / 16, (y - 28) / 7.5) < 1 ? 'ld'.charAt(atX % 2) : '.',
    );
  return picture
    .limbs('26,13 19,11 / 42,13 49,11', SLIME, 2.4, 1)
    .mass('26,4 42,4 44,17 47,30 22,30 24,17', SLIME)
    .stamp(symmetric('kkkkk... .kkkkkk. .kYYkk.. ..kkk...'), 27, 11)
    .stamp(
      symmetric(
        striking
          ? 'W.kkkkkkk WkkWkkWkk Wkkkkkkkk WWkkkrrrr WWkkrRRRR kkkkkkkkk'
          : 'W........ Wk....... WWkkkkkkk WWkkkWkkk kk.......',
      ),
      26,
      21,
    )
    .mass('32,12 37,12 40,23 29,23', 'ecCC')
    .limbs(
      '34,4 26,3 23,10 22,19 / 34,4 43,4 45,12 / 34,3 31,8 / 37,4 39,9 / 48,32 47,42 / 25,35 26,44',
      'egG',
      1.5,
      0.3,
    )
    .lines(
      '36,24 36,25 / 22,23 22,24 / 47,46 47,48 / 54,63 54,64 / 33,64 / 12,68 16,68 / 31,67 36,67',
      'C',
    )
    .limbs(`8,${cup + 8} 8,${cup + 31}`, 'ooY', 1)
    .mass(
      `1,${cup} 1,${cup} 16,${cup} 16,${cup} 15,${cup + 8} 10,${cup + 9} 11,${cup + 12} 6,${cup + 12} 7,${cup + 9} 2,${cup + 8}`,
      VELVET,
    )
    .slab(1, cup, 15, 2, 'urR')
    .ball(8, cup + 23, 3.6, 3.6, SLIME)
    .lines(`5,${cup + 22} 8,${cup + 22} / 5,${cup + 24} 8,${cup + 24}`, 'k');
}
