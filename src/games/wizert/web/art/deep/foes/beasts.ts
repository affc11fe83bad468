import { type Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { flecks } from '../../../../../../ui/pixels/patterns.ts';
import { Canvas } from '../../canvas.ts';
import { GOLD } from '../../palette.ts';
import { sparkle, symmetric } from '../../props.ts';
import type { DeepPose } from '../pose.ts';

const CRUST = 'knndd';
const GLOOM = 'nnppB';

export function toad(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const swell = striking ? 3 : 0;
  const side = new Canvas(26, 44)
    .ball(7, 33, 5, 8, CRUST)
    .lines('5,27 7,31 4,35 5,38', 'R')
    .dot(7, 31, 'Y');
  const front = new Canvas(26, 44)
    .limbs('11,30 11,35 15,40', 'ndd', 2.6, 1.6)
    .limbs('14,40 9,42 / 15,40 14,42 / 16,40 19,42', 'oRY', 0.6)
    .lines('10,30 12,33 12,36', 'R')
    .ball(16, 12 - swell, 5, 5, 'nddl')
    .figure(grid('kkkk... YYYYkkk YkkkkYY RYYYYYR .RRRRR.'), 13, 10 - swell);
  const cracks =
    '26,11 24,14 27,17 / 8,21 11,18 14,19 / 44,22 41,18 37,19 / 14,28 19,30 21,34 19,38 / 19,30 25,28 30,31 36,28 / 30,31 29,35 33,38 / 21,34 29,35 / 25,35 25,40';
  const picture = new Canvas(52, 44)
    .glow(26, 26, 26, 'r', 1)
    .pair(side, 0, 0)
    .ball(25.5, 26 - swell / 2, 19 + swell, 15 + swell / 2, CRUST)
    .curves(cracks, 'r', 1)
    .lines(cracks, 'R')
    .lines(cracks, flecks('Y', 0.6))
    .curves('9,26 14,22 26,21 37,22 42,26', 'k', 1)
    .curves('10,26 14,23 26,22 37,23 41,26', 'Y')
    .pair(front, 0, 0);
  if (!striking) return picture;
  return picture
    .ball(25.5, 22, 12, 5, 'kur')
    .shape(
      '19,20 32,20 39,28 36,28 44,39 36,36 36,44 29,39 25,44 21,39 14,44 15,36 7,38 15,28 12,28',
      'R',
    )
    .shape('21,21 30,21 37,35 32,33 32,40 26,36 19,40 20,33 14,35', 'Y')
    .shape('23,22 28,22 30,32 26,30 22,33', 'W');
}

export function moth(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const lift = striking ? 0 : 5;
  const wing = new Canvas(28, 52)
    .mass('26,24 6,27 5,40 11,42 9,49 9,49 23,39', 'nbBB')
    .ball(14, 34, 2.4, 2.4, 'mM')
    .mass(`27,20 14,${lift + 3} 0,${lift} 0,${lift + 12} 5,29 26,29`, 'bbBBC')
    .lines(`24,22 16,${lift + 9} / 23,25 9,26`, 'n')
    .ball(10, lift + 12, 4.5, 4.5, 'oYY')
    .ball(10, lift + 12, 2, 2, 'kn')
    .dot(9, lift + 11, 'W')
    .block('25,13 20,9 17,1 23,4', 'oYY')
    .lines('24,11 19,3 / 20,7 / 22,5', 'o');
  return new Canvas(56, 52)
    .pair(wing, 0, 0)
    .ball(27.5, 33, 4, 9, 'nbB')
    .block('19,17 36,17 39,23 35,24 36,29 31,27 28,31 24,27 19,29 20,24 16,23', 'llWWW')
    .ball(27.5, 18, 6.5, 5.5, 'cCC')
    .pair(grid('kk.... kkkk.. kWkkkk kkkmkk kkmMk. .kkk..'), 21, 15)
    .limbs(`27,23 27,${lift ? 30 : 36}`, 'oY', 0.5)
    .figure(symmetric('..oo ..YY .YYY YYYk YYYk oYYo .YYo .oYo ..Yo ..Yo ...Y'), 24, lift ? 30 : 36)
    .figure(grid('.B. CBB BBb'), 26, 48)
    .stamp(sparkle(striking ? 'M' : 'C'), 34, 44);
}

export function hound(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const jaw = striking ? 43 : 37;
  const ear = new Canvas(20, 26)
    .mass('18,18 14,6 1,0 1,0 1,15 12,25', 'npBB')
    .patch('14,19 11,9 3,4 3,4 4,14 11,21', 'm')
    .lines('5,8 11,18 / 6,14 8,14', 'M');
  const head = new Canvas(40, 46)
    .pair(ear, 0, 0)
    .mass(`13,26 27,26 25,${jaw + 2} 15,${jaw + 2}`, 'npB')
    .patch(`14,28 26,28 24,${jaw} 16,${jaw}`, 'r')
    .stamp(symmetric('W.... W.W.W'), 16, jaw - 3)
    .mass('11,15 29,15 30,26 26,27 25,33 15,33 14,27 10,26', 'npBB')
    .lines('19,16 19,21', 'n')
    .mass('16,23 24,23 27,33 20,32 13,33', 'pBBl')
    .stamp(grid('kWlkkk kkkkkk .kkkk. ..kk.. ..k...'), 17, 26)
    .pair(grid('W.... WW.W. WW.W. .W...'), 14, 32)
    .lines(`23,${jaw} 23,${jaw + 4}`, 'C');
  return new Canvas(58, 58)
    .limbs('49,32 57,27 52,20 55,13', GLOOM, 1.4, 0)
    .limbs('44,36 41,45 46,49 44,56 40,56', 'nnp', 2.4, 1)
    .mass('15,26 32,25 42,29 52,29 52,40 42,37 32,45 16,46', GLOOM)
    .curves('30,27 41,30 49,30 / 31,32 33,36 31,41 / 35,32 37,35 35,39 / 39,33 40,36', 'B')
    .limbs('49,35 47,44 55,48 53,56 49,56', 'npBB', 3, 1)
    .limbs('16,39 13,48 13,56 9,56 / 26,39 28,47 26,56 22,56', 'npBB', 2.4, 1)
    .lines('7,56 / 9,56 / 20,56 / 22,56 / 47,56 / 49,56', 'W')
    .stamp(head, 0, striking ? 3 : 1);
}

export function mockbird(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const mask = striking ? 22 : 17;
  return new Canvas(54, 70)
    .mass('35,39 42,27 41,16 49,7 49,7 51,22 45,35', 'pmMM')
    .mass('36,40 45,27 53,23 53,23 52,36 44,42', 'bcCC')
    .mass('36,39 49,39 53,48 51,58 51,58 44,48', GOLD)
    .limbs('46,18 / 49,31 / 48,46', 'bB', 1.4)
    .limbs('28,46 30,57 30,57 28,68 / 22,68 33,68 / 34,46 42,56 42,56 33,58 33,62', 'oY', 0.6)
    .ball(30, 57, 1, 1, GOLD)
    .limbs('30,9 31,2 / 31,9 37,3 / 32,11 40,9', 'rRR', 0.4, 1.6)
    .ball(31, 40, 10, 7, 'pmMM')
    .limbs('25,38 22,30 32,23 29,15', 'egGG', 3.4, 1.8)
    .limbs('20,34 24,36 29,33', 'oYY', 1.2)
    .ball(29, 13, 5, 4.4, 'egGG')
    .block(striking ? '25,14 16,20 27,18' : '25,14 18,16 26,18', 'ro')
    .block(striking ? '26,10 18,7 13,9 25,14' : '26,10 19,11 15,16 25,15', GOLD)
    .figure(grid('kkkk WkWW WkWW .WW.'), 27, 11)
    .limbs(`8,${mask + 12} 11,48`, 'oY', 0.5)
    .mass('38,37 27,37 20,43 9,40 10,46 22,49 35,46', 'bcCC')
    .lines('23,46 28,43 / 28,46 33,42 / 17,45 19,46', 'b')
    .mass(
      `0,${mask - 1} 8,${mask + 1} 15,${mask - 1} 15,${mask + 11} 8,${mask + 18} 0,${mask + 11}`,
      'llWWW',
    )
    .stamp(
      symmetric(
        `.kk... kkkk.. k..k.. ...... R....l ${striking ? '...kkk ..kkkk ..kk..' : '.k.... .kkkkk ..kkrr ...kkk'}`,
      ),
      2,
      mask + 3,
    );
}

export function quillback(pose: DeepPose): Bitmap {
  const rolled = pose === 'guard';
  const picture = new Canvas(58, 50);
  const [x, y] = rolled ? [29, 27] : [30, 32];
  const reach = { idle: 24, strike: 26, guard: 20 }[pose];
  // Feathers and needles take turns round the back, or all the way round the ball.
  const bristle = (length: number, count: number, step: number): void => {
    for (let quill = 0; quill < count; quill++) {
      const angle = 0.2 - quill * step;
      const at = (share: number, turn = 0): string =>
        `${x + Math.cos(angle + turn) * length * share * 0.9},${y + Math.sin(angle + turn) * length * share}`;
      if (quill % 2) picture.limbs(`${at(0.4)} ${at(1.1)}`, 'lC', 0);
      else
        picture
          .block(`${at(0.4)} ${at(0.85, 0.16)} ${at(1.15, 0.04)} ${at(0.85, -0.14)}`, 'lWW')
          .lines(`${at(0.5)} ${at(0.9)}`, 'd')
          .lines(`${at(1)} ${at(1.08, 0.03)}`, 'B');
    }
  };
  bristle(reach, rolled ? 22 : 13, rolled ? 0.286 : 0.23);
  if (!rolled)
    picture
      .limbs('38,40 41,47 36,47 / 24,40 24,47 19,47', 'uoo', 2.6, 1.4)
      .lines('34,48 / 36,48 / 17,48 / 19,48', 'W');
  picture.ball(x, y + (rolled ? 0 : 3), 12, rolled ? 12 : 10, 'uuoo');
  for (let spine = 0; spine < 12; spine++) {
    const [left, top] = [x - 8 + (spine % 4) * 5, y - 5 + Math.floor(spine / 4) * 5 + (spine % 2)];
    picture.limbs(`${left},${top} ${left + 5},${top - 4}`, 'oYW', 0);
  }
  if (rolled)
    return picture
      .ball(25, 35, 6, 3, 'ku')
      .stamp(grid('WW...WW kW...kW'), 22, 33)
      .ball(24, 38, 2, 1.5, 'rRW');
  const striking = pose === 'strike';
  return picture
    .ball(22, 27, 2.4, 3, 'oR')
    .mass(`9,38 22,38 20,45 7,${striking ? 47 : 43}`, 'uo')
    .mass('12,26 25,28 25,42 12,40 1,40 2,35 9,33', 'uooY')
    .ball(3, 36, 2, 1.5, 'rRW')
    .stamp(grid('....kkk .kkkkk. kkWWWk. kRkWWk. .kkkk..'), 11, 30)
    .lines('6,40 15,40 18,38', 'k')
    .figure(grid('WW WW Wl'), 7, 41);
}
