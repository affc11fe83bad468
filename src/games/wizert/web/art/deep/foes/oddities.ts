import { type Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { flecks } from '../../../../../../ui/pixels/patterns.ts';
import { Canvas } from '../../canvas.ts';
import { BONE, GOLD, ROBE, STEEL, VELVET, WOOD } from '../../palette.ts';
import { symmetric } from '../../props.ts';
import type { DeepPose } from '../pose.ts';

const SOCKETS = `
  .kkkk........
  kkkkkk..kkkk.
  kkRYkk.kkkRk.
  kkRRkk..kkk..
  .kkkk.k......
  .....kkk.....`;

/** An arm for a leg and a foot for a hand. The leg left over is the club, sock and all. */
export function clatterjack(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const jaw = striking ? 29 : 26;
  const hand = striking ? 26 : 39;
  const picture = new Canvas(54, 68)
    .limbs('25,50 20,57', BONE, 1)
    .limbs('20,58 23,64', BONE, 1)
    .ball(20, 57, 2, 2, BONE)
    .figure(grid('.....WWWl ..WWWWWll WkWkWllld'), 16, 64)
    .limbs('34,50 42,55', BONE, 1)
    .limbs(
      '42,56 38,62 / 38,62 33,63 32,66 / 37,63 36,66 / 39,62 40,66 / 39,62 44,63 44,66',
      'lWW',
      0.5,
    )
    .ball(42, 55, 1.5, 1.5, BONE)
    .limbs('36,33 46,38', BONE, 1)
    .limbs('46,38 48,29', BONE, 1)
    .figure(grid('..W.W.W .WWWWWl .WWWWl. WWWll.. WWl....'), 46, 24)
    .mass('24,31 35,31 41,44 19,44', 'k')
    .limbs(
      '23,35 29,31 36,34 / 21,39 29,34 38,37 / 20,43 24,40 29,39 / 31,39 36,40 39,43',
      'lWW',
      0.6,
    )
    .limbs('29,26 31,38 29,48', BONE, 1)
    .mass('21,45 29,48 38,45 37,52 29,54 23,52', BONE)
    .lines('25,49 26,50 / 34,49 33,50', 'k')
    .limbs(`22,33 ${striking ? '14,36' : '17,45'} 9,${hand}`, BONE, 1)
    .mass(`22,${jaw - 2} 35,${jaw - 2} 34,${jaw + 4} 24,${jaw + 4}`, BONE)
    .lines(`25,${jaw - 1} / 28,${jaw - 1} / 31,${jaw - 1}`, 'k')
    .mass('18,8 39,8 39,21 34,21 35,25 22,25 23,21 18,21', BONE)
    .stamp(grid(SOCKETS), 22, 14)
    .lines('25,22 25,24 / 28,22 28,24 / 31,22 31,24', 'k')
    .limbs('38,9 48,6', 'uoo', 1.2)
    .ball(50, 5, 2, 2, WOOD)
    .dot(50, 5, 'k')
    .block('17,4 19,3 37,1 39,2 40,11 18,14', 'nbBBC')
    .lines('18,13 39,10', 'W')
    .lines('21,5 21,10', 'W')
    .shape('29,4 33,4 32,7', 'n');
  const club = new Canvas(20, 36)
    .limbs('6,31 5,12', BONE, 1.4)
    .limbs('4,33 / 8,33', BONE, 1.6)
    .mass('2,17 2,17 8,17 8,17 8,6 15,7 15,1 1,0', 'rRR')
    .lines('2,15 7,15 / 2,12 7,12 / 2,9 7,9 / 13,3 14,3 14,4 13,4', 'W')
    .figure(grid('WWWWl kkkWl WWWWl kkkWl WWWl.'), 4, 24);
  return picture.stamp(club, 0, striking ? 0 : 13);
}

export function whelk(pose: DeepPose): Bitmap {
  const picture = new Canvas(60, 58);
  const hiding = pose === 'guard';
  if (!hiding) {
    picture
      .mass('13,22 27,22 29,47 48,50 60,57 60,57 6,58 6,54 14,49', 'egGG')
      .lines('11,55 52,55', 'g');
  }
  const shell = new Canvas(40, 42)
    .block('24,8 37,1 35,19', 'poRW')
    .ball(19, 23, 15, 15, 'uooYY')
    .curves('5,28 6,12 22,8 32,18 30,32 17,35 10,25 14,15 24,16 26,26 19,29 16,23 21,21', 'r', 0.9)
    .curves('9,13 13,10 18,9', 'W');
  picture.stamp(shell, 21, hiding ? 18 : 12);
  if (hiding) {
    return picture
      .ball(27, 49, 7, 7, 'knu')
      .stamp(grid('WWW.WWW kWW.kWW'), 23, 48)
      .limbs('24,44 19,36 13,41', 'mMM', 1, 2)
      .block('21,52 21,57 1,56', 'oYY');
  }
  const striking = pose === 'strike';
  return picture
    .block('24,14 26,6 30,1 37,1 42,5 44,11 40,8 40,13 36,8 35,12 32,8 28,14', 'mMM')
    .curves('27,9 31,2 39,5', 'W')
    .limbs('17,15 13,6 / 21,15 21,6', 'gG', 1)
    .figure(grid('.ggg. ggggg kkkkk WkkWW .WWl.'), 10, 2)
    .figure(grid('.WWW. WWWWW WkkWW WkkWl .WWl.'), 19, 1)
    .mass('13,32 29,32 30,45 21,49 12,45', 'ndlW')
    .block('18,37 25,37 25,42 21,46 18,42', ROBE)
    .lines('19,41 21,39 23,41', 'Y')
    .ball(20, 26, 7, 7, 'egGG')
    .mass('12,21 12,21 13,12 28,12 29,29 29,29 25,28 25,21', 'ndlW')
    .lines('15,16 15,18 / 18,16 18,18 / 21,16 21,18', 'k')
    .lines('12,20 24,20', 'Y')
    .ellipse(18, 30, 2, striking ? 2 : 0, 'k')
    .limbs('17,25 12,28 9,24 / 19,25 23,28 26,25', 'lWW', 1, 0)
    .block(striking ? '16,35 19,42 0,47' : '4,42 12,41 3,2', 'oYY')
    .lines(
      striking
        ? '6,43 7,44 / 10,40 12,43 / 14,38 16,41'
        : '4,19 5,18 / 4,25 7,23 / 4,31 8,28 / 5,37 9,34',
      'r',
    )
    .ball(striking ? 21 : 9, striking ? 38 : 46, 2, 2, STEEL)
    .limbs(striking ? '16,34 19,43' : '3,43 13,41', STEEL, 1);
}

export function crab(pose: DeepPose): Bitmap {
  const hiding = pose === 'guard';
  const bottle = new Canvas(30, 38)
    .slab(12, 1, 6, 5, 'uoY')
    .mass('11,6 19,6 19,14 29,18 29,34 1,34 1,18 11,14', 'bcCC')
    .patch('3,20 3,20 10,18 19,21 27,19 27,19 27,32 3,32', 'm')
    .curves('4,20 10,18 19,21 26,19 / 21,24 / 23,27 / 18,16', 'M')
    .curves('13,9 13,15 6,17 5,25', 'W')
    .slab(10, 6, 10, 2, 'cCW');
  const picture = new Canvas(46, 46).stamp(bottle, 8, hiding ? 11 : 0);
  const eye = grid('.WW. WWWW WkkW WkkW .ll.');
  if (hiding) return picture.ellipse(22.5, 42, 7, 3, 'k').pair(grid('.WW. WWkW WWkW'), 18, 41);
  const claw = pose === 'strike' ? 12 : 25;
  const side = new Canvas(23, 46)
    .limbs('16,37 5,38 3,44 / 17,39 10,40 9,44 / 18,40 14,44', 'rR', 1, 0)
    .limbs(`16,35 6,37 6,${claw + 6}`, VELVET, 1.4)
    .mass(
      `0,${claw + 10} 1,${claw} 5,${claw - 4} 5,${claw - 4} 5,${claw + 4} 7,${claw + 4} 10,${claw - 2} 10,${claw - 2} 12,${claw + 9}`,
      'rrRR',
    )
    .limbs('19,33 18,27', 'rR', 0.6)
    .figure(eye, 16, 24)
    .lines('16,23 20,25', 'k');
  return picture
    .pair(side, 0, 0)
    .ball(22.5, 36, 9, 4.5, 'urRR')
    .stamp(
      grid(
        pose === 'strike' ? 'kkkkkkkk kWkWWkWk kkkkkkkk .kkkkkk.' : '..kkkk.. .kWkkWk. k......k',
      ),
      19,
      35,
    );
}

export function puffball(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const picture = new Canvas(46, 46)
    .glow(22, 5, 7, 'G', 0.9)
    .mass('17,34 29,34 29,41 36,45 36,45 10,45 10,45 17,41', 'dlWW')
    .limbs('31,12 35,6 / 12,13 9,8', 'lW', 0.6)
    .mass('31,5 31,5 34,0 40,2 41,8 41,8', VELVET)
    .mass('4,9 4,9 6,4 11,3 13,6 13,6', VELVET)
    .lines('35,3 / 38,5 / 8,5', 'W')
    .ball(22.5, 24, striking ? 20 : 18, 15, 'ooYYYW')
    .ball(22, 9, 3, 1, 'ke');
  for (const [x, y, size] of [
    [10, 15, 1.7],
    [35, 14, 1.7],
    [15, 11, 1],
    [40, 20, 1],
    [5, 20, 1],
    [28, 37, 1],
  ] as const) {
    picture.ball(x, y, size, size, 'ooY');
  }
  picture
    .ball(17, 19, 3, 3, 'lWW')
    .ball(28, 18, 4, 4, 'lWW')
    .lines('18,19 18,20 / 26,18 27,18 27,19 26,19 / 13,16 19,14', 'k')
    .lines('31,19 30,20 / 15,20', 'R')
    .ball(11, 28, 7, 6, 'orRRW')
    .ball(34, 28, 7, 6, 'orRRW')
    .ball(22.5, 30, striking ? 4 : 2, striking ? 5 : 2, 'rrR')
    .ellipse(22.5, 30, striking ? 2.5 : 0.5, striking ? 3.5 : 0, 'k');
  if (striking) picture.shape('22,31 4,45 42,45', flecks('G', 0.55)).glow(23, 41, 8, 'g', 1);
  return picture;
}

export function tock(pose: DeepPose): Bitmap {
  const striking = pose === 'strike';
  const leg = new Canvas(24, 68)
    .limbs('18,48 13,56 13,56 17,65', 'ol', 0.5)
    .ball(13, 56, 1.5, 1.5, GOLD)
    .block('9,67 12,64 19,64 19,67', WOOD);
  return new Canvas(50, 68)
    .pair(leg, 0, 0)
    .limbs('36,35 44,35', GOLD, 0.6)
    .limbs('45,32 / 45,38', GOLD, 2.4)
    .lines('45,32 / 45,38', 'k')
    .block('20,7 25,3 30,7 40,48 10,48', 'uuooo')
    .lines('19,10 11,44 / 21,7 24,4', 'Y')
    .block('22,10 28,10 32,30 18,30', 'olWW')
    .lines('23,13 26,13 / 23,16 26,16 / 22,19 27,19 / 22,22 27,22 / 21,25 28,25', 'd')
    .slab(9, 47, 32, 3, 'uoY')
    .limbs(striking ? '24,31 12,21' : '25,31 35,17', GOLD, 0.7)
    .block(
      striking
        ? '11,22 15,18 12,14 14,9 18,6 9,7 3,13 1,21 4,29 6,23'
        : '33,16 37,19 42,18 45,21 46,26 49,17 46,8 39,3 30,3 35,7 36,11',
      STEEL,
    )
    .curves(striking ? '15,7 4,10 1,21 3,25' : '33,3 44,5 48,17 46,22', 'W')
    .ball(striking ? 13 : 35, striking ? 21 : 17, 1.5, 1.5, GOLD)
    .ball(24.5, 31, 1.5, 1.5, GOLD)
    .stamp(symmetric('kkk..... kWkkkk.. kWWRkWk. kWWRRWk. .kkkkk..'), 17, 34)
    .stamp(
      symmetric(
        striking
          ? 'kkkkkkk kWkWkWk kkkkkkk kkrrrrr kWkWkWk kkkkkkk'
          : '....... kkkkkkk kWWkWWk kkkkkkk',
      ),
      18,
      40,
    );
}
