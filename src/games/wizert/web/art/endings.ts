import { type Bitmap, CLEAR, grid } from '../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../ui/pixels/brushes.ts';
import { dither, flecks, ramp } from '../../../../ui/pixels/patterns.ts';
import { blank, hall, ROCK, vault } from './backdrops.ts';
import { banded, Canvas } from './canvas.ts';
import { foePicture } from './foes.ts';
import { GOLD, HIDE, ROBE, WOOD } from './palette.ts';
import { glaringEyes, sparkle } from './props.ts';
import { fireballPicture, wizertPortrait } from './things.ts';

const ENDINGS = { escaped, slain, stranded };

export function endingPicture(ending: 'escaped' | 'slain' | 'stranded'): Bitmap {
  return ENDINGS[ending]();
}

export function titlePicture(): Bitmap {
  const picture = hall({ wall: 'kknpm', floor: 'knpro', light: [72, 48], span: 50, reach: 120 });
  return vault(picture, 'knp')
    .stamp(foePicture('banshee', 'strike'), 72, 1)
    .stamp(foePicture('orc', 'idle').mirrored(), 98, 23)
    .stamp(foePicture('goblin', 'strike'), 66, 54)
    .glow(62, 34, 22, 'r', 0.9)
    .shadow(30, 96, 28, 3)
    .stamp(hero(), -3, 0)
    .stamp(fireballPicture(), 48, 19);
}

/** The Wizert at full height, his staff planted and his casting hand held out. */
export function hero(): Bitmap {
  const picture = new Canvas(76, 100)
    .limbs('9,30 7,60 9,97', WOOD, 1.2)
    .glow(9, 24, 10, 'c')
    .block('9.5,17 13,24 9.5,31 6,24', 'cCW')
    .limbs('24,96 18,97 / 42,96 50,97', WOOD, 2)
    .block('24,42 42,42 45,66 54,94 40,96 28,94 14,95 21,66', ROBE)
    .curves('28,70 24,92 / 35,72 36,93 / 41,70 47,92', 'n')
    .lines('15,93 28,92 40,94 52,92', 'Y')
    .limbs('22,67 33,70 44,67', GOLD, 0.8)
    .block('25,42 26,56 16,68 11,52', ROBE)
    .block('40,42 50,50 60,46 58,66 42,58', ROBE)
    .lines('59,47 57,64 / 12,53 16,66', 'Y')
    .figure(grid('.RRRR. RRRRRr rrrRRr RRRRrr .rrrr.'), 6, 51)
    .figure(grid('..R.......R ..RR...R.RR RRRRRRRRRR. RRRRRRRrr.. rrrrrr.....'), 60, 45)
    .mass('22,26 42,26 44,44 20,46', 'dlW')
    .ball(34, 32, 7, 7, 'rRRR')
    .mass('25,34 25,34 34,39 43,34 43,34 43,50 36,58 38,68 38,68 26,54', 'llWW')
    .curves('30,44 30,52 34,58 / 35,45 35,54 / 39,44 39,50', 'l')
    .stamp(grid(FACE), 27, 27)
    .block('23,24 28,10 26,5 16,7 24,1 33,3 38,12 43,24', ROBE)
    .limbs('25,21 33,22 41,21', GOLD, 0.8)
    .mass('12,28 22,22 44,22 54,25 44,27 24,27', 'bbB');
  for (const [x, y] of points('30,11 22,80 39,78 29,85 49,53')) picture.stamp(star(), x, y);
  return picture;
}

function star(): Bitmap {
  return grid('..Y.. YYYYY .YYY. .Y.Y.');
}

const FACE = `
  ...............
  WWWW......WWWW.
  .kWWWW..WWWWk..
  ..kkkkRRkkkk...
  ..WWCkRRWWCk...
  ...rrrRRRrrr...
  ......RRRR.....
  .....rRRRRr....
  ...WWWrrrrWWW..
  .WWWWWWWWWWWWWW
  WWlllkkkkklllWW
  Wl....kRRk...lW`;

/** Sky, sun, mountains, fields and road, seen past the mouth of the cave. */
function escaped(): Bitmap {
  const picture = blank()
    .rect(
      0,
      0,
      160,
      100,
      ramp('bBMRYW', (x, y) => y / 58 - Math.abs(x - 104) / 330),
    )
    .glow(104, 52, 30, 'Y', 1)
    .ellipse(104, 52, 10, 10, 'W')
    .curves('52,24 66,22 84,24 / 112,16 128,14 146,16 / 120,32 150,32', 'R', 0.6, 2)
    .curves('54,26 84,26 / 114,18 146,18 / 122,34 150,34', 'Y')
    .shape('0,60 30,42 44,48 60,38 84,54 104,58 124,52 142,40 160,48 160,70 0,70', dither('m', 'B'))
    .lines('45,47 60,38 84,54 / 124,52 142,40', 'M')
    .patch('-20,100 0,56 60,58 110,70 150,54 190,60 170,100', dither('e', 'g', 0.3))
    .patch(
      '-20,120 10,70 70,72 120,80 180,66 180,120',
      ramp('Gge', (_, y) => (y - 64) / 50),
    )
    .curves('104,68 92,72 112,78 76,86 60,102', dither('o', 'Y', 0.7), 0, 9)
    .rect(20, 82, 140, 18, flecks('W', 0.012))
    .stamp(grid('.R...... .n...... nnn...n. nYn..nnn nnnnnnYn nnnnnnnn nnn.nnnn'), 124, 55)
    .limbs('146,88 145,70', WOOD, 2)
    .limbs('145,78 139,70', WOOD, 1);
  for (const [x, y] of points('147,54 139,60 154,61 136,68 146,65 155,70')) {
    picture.ball(x, y, 6, 5, HIDE).ellipse(x - 1, y - 1, 4, 3, flecks('G', 0.2));
  }
  for (const [x, y] of points('88,30 98,22 78,14')) picture.stamp(grid('kk.kk ..k..'), x, y);
  const rock = banded('knnpm', (x, y) => Math.min(x / 70, 0.3) + 0.2 + ROCK(x, y));
  return picture
    .shape(
      '0,0 110,0 84,4 80,11 76,5 58,8 54,18 50,10 36,16 34,28 26,32 27,48 20,58 24,76 22,86 34,100 0,100',
      rock,
    )
    .stamp(heroFromBehind(), 44, 42);
}

function heroFromBehind(): Bitmap {
  return new Canvas(44, 58)
    .limbs('38,6 36,54', WOOD, 0.7)
    .figure(sparkle('C'), 36, 2)
    .limbs('16,25 8,22 5,15 / 24,25 32,26 36,20', ROBE, 2.6, 2)
    .ball(4, 12, 1.5, 2, 'rRR')
    .ball(37, 19, 1.5, 1.5, 'rRR')
    .block('15,22 26,22 27,36 32,54 20,56 6,52 13,36', ROBE)
    .lines('14,36 26,36 / 8,51 20,54 30,53 / 17,44 / 24,47', 'Y')
    .block('15,15 26,15 28,24 25,23 24,27 21,24 18,27 16,23 12,24', 'lWW')
    .lines('17,19 16,22 / 20,19 20,23 / 24,19 24,23', 'l')
    .block('9,18 15,14 18,6 14,1 22,4 26,14 32,18', ROBE)
    .lines('16,14 25,14', 'Y');
}

/** The halves of the staff lie before the hat, and its crystal is still smoking. */
function slain(): Bitmap {
  const picture = hall({
    wall: 'kkknu',
    floor: 'knddl',
    horizon: 52,
    span: 90,
    light: [80, 76],
    reach: 88,
  });
  return picture
    .shape(
      '66,0 88,0 122,80 38,80',
      dither(CLEAR, 'B', (_, y) => 0.05 + y / 700),
    )
    .shadow(84, 80, 32, 6)
    .limbs('18,82 40,88 62,90', WOOD, 2)
    .limbs('76,94 100,89 122,88', WOOD, 2, 2.6)
    .lines('63,88 68,89 / 63,91 66,92 / 71,93 75,93 / 72,96 75,95', 'Y')
    .block('123,84 134,82 141,87 132,92 124,91', 'nbcC')
    .lines('132,82 130,87 133,91', 'k')
    .curves('134,80 130,70 138,62 132,52 136,44', dither(CLEAR, 'l'), 0, 2)
    .mass('44,76 62,66 98,66 114,76 96,83 60,83', ROBE)
    .block('63,73 69,54 74,42 84,35 98,40 104,54 94,46 87,46 91,58 96,73 80,77', ROBE)
    .limbs('64,71 80,76 95,71', GOLD, 1.5)
    .stamp(star(), 73, 56)
    .stamp(star(), 82, 62)
    .stamp(star(), 78, 44)
    .stamp(glaringEyes('r'), 16, 32)
    .stamp(glaringEyes('r'), 130, 24);
}

/** The spark lights so little that only the eyes show beyond it. */
function stranded(): Bitmap {
  const picture = hall({
    wall: 'kknbB',
    floor: 'kknbB',
    horizon: 76,
    span: 90,
    light: [90, 62],
    reach: 62,
  });
  points('12,18 38,8 8,52 28,38 22,78 118,12 138,32 124,52 140,72 96,4 122,88').forEach(
    ([x, y], index) => {
      picture.stamp(glaringEyes('RYG'.charAt(index % 3)), x, y);
    },
  );
  return picture
    .shadow(74, 88, 28, 4)
    .limbs('40,92 104,94', WOOD, 1)
    .mass('62,54 80,54 86,90 86,90 52,90 52,90 54,68', ROBE)
    .limbs('68,84 86,68 92,86', ROBE, 5, 3)
    .limbs('92,88 100,88', WOOD, 2)
    .limbs('62,62 72,76 90,64', ROBE, 3.4, 2.6)
    .stamp(wizertPortrait('well'), 60, 36)
    .block('65,43 67,32 63,26 54,30 60,21 70,24 76,34 79,43', ROBE)
    .mass('55,45 64,40 80,40 89,44 72,44', 'bbB')
    .stamp(star(), 68, 33)
    .shape('67,57 77,57 76,64 73,71 69,65', dither('l', 'W', 0.8))
    .figure(grid('...R. ...R. .RRR. RRRRr .Rrr.'), 91, 58)
    .glow(94, 54, 9, 'c')
    .stamp(sparkle('Y'), 92, 52);
}
