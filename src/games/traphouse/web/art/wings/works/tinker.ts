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

const HEAD = grid(`
  l......eeed......
  gl....edddddd...l
  gpl..gllllggg..lg
  .gplgyyyglyyyglpg
  ..ggdywkyYywkygg.
  ...GgyyygllyyG...
  ....GkggggggkG...
  .....GkwkwwkG....
  ......GGGGGG.....
`);

const APRON = grid(`
  .gdeeedg
  .Geeeed.
  .de5e4d.
  .ddYYdd.
  .CddddC.
`);

const LEG = grid('gG. gG. ggl');

const SPANNER = grid(`
  .w5...54.
  w55...544
  w54...544
  w54...443
  555555443
  .4554443.
  ..45443..
  ...w43...
  ...543...
  ...543...
  ...543...
  ...543...
  ...prR...
  ...rrR...
  ...rrR...
  ...rrR...
  ...rrR...
  ..55443..
  ..5..43..
  ..44433..
`);

const HAND = grid('llg ggG');

function spanner({ action, bob }: Pose): Placed[] {
  if (action === 'windUp') {
    return [
      limb(
        [
          [3, 6],
          [5, 17],
        ],
        1,
        'Ggl',
      ),
      edged([turned(SPANNER, 3), -11, 15]),
      [HAND, 3, 18],
    ];
  }
  if (action === 'strike') {
    return [edged([turned(SPANNER, 1), 0, 0]), [HAND, 4, 4], [grid('y..y .f.. ...f'), 17, 10]];
  }
  return [
    edged([SPANNER, 5, 3 + bob]),
    limb(
      [
        [2, 6 + bob],
        [7, 7 + bob],
      ],
      0,
      'ggg',
    ),
    [HAND, 7, 7 + bob],
  ];
}

function gremlin(pose: Pose): Placed[] {
  const { bob, lean } = pose;
  return [
    ...legs(LEG, 1, pose, { g: 'G', l: 'g' }),
    [APRON, -4, 3 + bob],
    ...spanner(pose),
    edged([HEAD, -10 + lean, 8 + bob]),
  ];
}

export function tinker(): Figure {
  const goggles = grid('.yyy.yyy. dyIwYyIwy .yyy.yyy.');
  return animate(gremlin, assemble([[turned(SPANNER, 1), -10, 0], edged([goggles, -7, 0])]));
}
