import { grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import {
  animate,
  assemble,
  edged,
  legs,
  limb,
  type Placed,
  type Pose,
  turned,
} from '../../puppet.ts';

const HOOD = grid(`
  ..rrr........
  .rRRrrr......
  yR..Rrprr....
  Y...Rrrpprr..
  ...RRrrrrrrr.
  ...RRrYyyyyyr
  ..xRrYkkkkkky
  ..xRrYklkklky
  ..xRrYklkklky
  ..xRRYkkkkkkY
  ...xRRYnknknY
  ....xRRNnnnR.
`);

const ROBE = grid(`
  ...RnRrrrnR..
  ..RRrnRnRnR..
  ..RRrrnrnrR..
  ..xRrrrrrrR..
  ..xeeeeedeR..
  .xRRrrRrerRR.
  .xRRrrRrerrR.
  .xRrrrRrrrrR.
  xRRrrRRrrrrRR
  YYyYyyYyyYyYY
`);

const BELL = grid(`
  ...e...
  ...d...
  ..fyY..
  .fyyyY.
  .fyyyY.
  .fyyyY.
  fyyyyYY
  YYdkdYY
  ...5...
`);

const FOOT = grid('N.. nnn');
const HAND = grid('nn Nn');
const PEAL = grid('M... .M.. ..M. M.M. M.M. ..M. .M.. M...');

function bell({ action, bob }: Pose): Placed[] {
  if (action === 'windUp') {
    return [
      edged(
        limb(
          [
            [3, 10],
            [7, 14],
            [8, 19],
          ],
          1,
          'Rrp',
        ),
      ),
      edged([turned(BELL, 2), 5, 21]),
      [HAND, 7, 20],
      edged(
        limb(
          [
            [-4, 10],
            [-9, 14],
          ],
          1,
          'Rrp',
        ),
      ),
      [grid('n.n nnn .N.'), -11, 16],
      [PEAL, 13, 23],
      [PEAL.mirrored(), 0, 24],
    ];
  }
  if (action === 'strike') {
    return [
      edged(
        limb(
          [
            [1, 9],
            [8, 8],
          ],
          1,
          'Rrp',
        ),
      ),
      edged([turned(BELL, 3), 10, 5]),
      [HAND, 9, 7],
      [PEAL, 20, 4],
    ];
  }
  return [
    edged(
      limb(
        [
          [1, 9 + bob],
          [7, 10 + bob],
        ],
        1,
        'Rrp',
      ),
    ),
    edged([BELL, 6, 2 + bob]),
    [HAND, 8, 10 + bob],
  ];
}

function summoner(pose: Pose): Placed[] {
  const { lean, bob } = pose;
  return [
    ...legs(FOOT, 1, pose),
    [ROBE, -7, 2 + bob],
    edged([HOOD, -8 + lean, 12 + bob], 'x'),
    ...bell(pose),
  ];
}

export function bonecaller(): Figure {
  const emptyRobe = grid(`
    ......rrr.......
    ..yRrrrpprr.....
    ...RRrYyyyyr....
    .RRrrYkkkkkyrR..
    xRRRRRYYYYYRrrR.
    YYyYyyYyyYyYyYYY
  `);
  return animate(summoner, assemble([[emptyRobe, -11, 0], edged([turned(BELL, 3), 4, 0])]));
}
