import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, flecks, ramp } from '../../../../../ui/pixels/patterns.ts';
import { BRICKS, blank, hall } from '../backdrops.ts';
import { banded, Canvas } from '../canvas.ts';
import { hero } from '../endings.ts';
import { ROBE, STONE, VELVET, WOOD } from '../palette.ts';
import { glaringEyes, torch } from '../props.ts';
import { sound } from './sounds.ts';
import { windingStair } from './zones.ts';

/** The hero's hat, face and beard on a shorter robe, with no arms yet. */
function wizert(): Canvas {
  const original = hero().recoloured({ c: CLEAR });
  return new Canvas(69, 90)
    .limbs('26,85 19,86 / 41,85 49,86', WOOD, 2)
    .block('22,42 44,42 45,66 52,83 34,85 15,83 21,66', ROBE)
    .lines('17,81 34,83 50,81', 'Y')
    .rect(14, 0, 44, 80, (x, y) => (y < 30 || (x > 20 && x < 45) ? original.at(x, y) : CLEAR));
}

/** A sleeve raised to the ear on the right, and the hand that comes out of it. */
function raisedArm(hand: string): Bitmap {
  return new Canvas(69, 90)
    .limbs('45,47 62,57 55,42', ROBE, 3, 3.6)
    .lines('52,41 58,39', 'Y')
    .figure(grid('RR. RrR RrR RR.'), 42, 31)
    .figure(grid(hand), 45, 28);
}

export function deepTitlePicture(): Bitmap {
  const picture = hall({ wall: 'kknpm', floor: 'k', span: 90, horizon: 99, light: [70, 30] });
  points('76,14 105,17 133,32').forEach(([x, y], index) => {
    picture
      .mass(`${x - 3},${y - 6} ${x + 22},${y - 6} ${x + 22},${y + 54} ${x - 3},${y + 54}`, 'ndl')
      .patch(`${x},${y - 3} ${x + 19},${y - 3} ${x + 19},${y + 58} ${x},${y + 58}`, 'k')
      .stamp(glaringEyes('YRG'.charAt(index)), x + 3, y + 10);
  });
  torch(picture, 146, 9);
  windingStair(picture.ellipse(92, 76, 76, 28, 'k').glow(90, 80, 22, 'm'), 88, 67, 84);
  const staff = hero();
  return picture
    .figure(sound(3), 88, 74)
    .figure(sound(1), 80, 56)
    .curves('63,41 66,36 63,31 / 67,44 71,36 67,28', 'C')
    .stamp(
      wizert()
        .rect(0, 14, 22, 74, (x, y) => (x < 13 || y < 68 ? staff.at(x, y) : CLEAR))
        .stamp(
          raisedArm(
            '..RRRR.... ...rRRRR.. .....rRRR. ......RRRr ......RRRr ......RRRr ..RR.RRRRr ...RRRRRr. .....RRRr. ......RRr. ......RRr.',
          ),
          0,
          0,
        ),
      2,
      3,
    );
}

export function deepWinPicture(): Bitmap {
  const picture = blank()
    .rect(
      0,
      0,
      160,
      100,
      ramp('nbBMRY', (_, y) => y / 62),
    )
    .glow(146, 56, 24, 'Y', 1)
    .ellipse(146, 56, 9, 9, 'W')
    .patch('-30,90 0,52 70,56 120,66 180,56 180,90', dither('e', 'g', 0.3))
    .rect(
      0,
      76,
      160,
      24,
      ramp('Gge', (_, y) => (y - 62) / 50),
    );
  for (const [x, y] of points('68,52 2,66 60,66 78,68 126,66 144,69')) {
    picture
      .slab(x, y, 13, 80 - y, 'lWW')
      .block(`${x - 2},${y + 1} ${x + 6.5},${y < 60 ? 32 : y - 8} ${x + 15},${y + 1}`, VELVET)
      .slab(x + 5, y + 4, 3, 3, 'oYY');
  }
  const jets = '108,78 104,8 80,4 66,26 / 110,78 114,6 140,2 154,30 / 106,78 98,30 86,28 80,46';
  picture
    .glow(109, 32, 34, 'C', 0.5)
    .curves(`${jets} / 112,78 120,30 136,26 142,48 / 109,78 109,2`, dither('C', 'W'), 4, 0)
    .curves(jets, 'W', 2, 0)
    .rect(64, 0, 96, 60, flecks('W', 0.01))
    .shadow(112, 96, 26, 3)
    .slab(89, 80, 41, 17, 'd')
    .rect(
      89,
      80,
      41,
      17,
      banded('ndlW', (x, y) => 0.7 - (x - 89) / 110 + BRICKS(x, y)),
    )
    .limbs('88,78 109,82 130,78', STONE, 2);
  points(
    '106,60 98,46 112,44 104,30 120,28 92,24 94,6 112,12 124,4 136,14 78,8 148,6 146,28 66,18 80,32 132,38 84,18 126,52',
  ).forEach(([x, y], index) => {
    picture.figure(sound(index), x, y);
  });
  const arm = raisedArm(
    '. . . ......RRR. RRRRRRRRRR rrrrrRRRRr ....RrRRRr ....RRRRr. ......RRr. ......RRr.',
  );
  return picture.shadow(34, 97, 22, 2).stamp(wizert().pair(arm, 0, 0), 0, 10);
}
