import { grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose, turned } from '../../puppet.ts';

const CAN = grid(`
  ....5w554....
  ..5ww555543..
  .5w222222243.
  .5w2Il22Il43.
  .5w2II22II43.
  .55522222443.
  5ww55p55p5443
  5w5nnnnnnn443
  5w5nnngnnn443
  555nngggnN443
  455nnngnnN433
  yyyyYYYYYYddd
`);

const CAP = grid(`
  wwwwgwwwn
  .wwgggwn.
  .nwwgwnN.
`);

const HANDLE = grid(`
  .yyy
  yY..
  y...
  Y...
  Yd..
  .ddd
`);

const ROTORS = [grid('....Y.... 5w55Y4554'), grid('....Y.... ...5Y4...')] as const;
const DRIP = grid('.l. lfg .g.');
const SPARKLE = grid('..l.. ..l.. llwll ..l.. ..l..');

/** The spout rises as the can fills, and dips to pour. */
function spout(action: Pose['action'], lift: number): Placed[] {
  const tip = lift + { rest: 11, windUp: 17, strike: 4 }[action];
  const reach = { rest: 12, windUp: 9, strike: 15 }[action];
  return [
    limb(
      [
        [5, lift + 3],
        [8, lift + 5],
      ],
      1,
      'dYy',
    ),
    limb(
      [
        [8, lift + 6],
        [reach - 1, tip],
        [reach + 1, tip],
      ],
      0,
      'yyy',
    ),
    limb(
      [
        [9, lift + 6],
        [reach, tip - 1],
      ],
      0,
      'YYY',
    ),
    [DRIP, reach + 1, action === 'windUp' ? tip + 2 : tip - 5],
  ];
}

function nurse({ action, bob, near, far }: Pose): Placed[] {
  const isFilling = action === 'windUp';
  const lift = (isFilling ? 9 : 7) + bob;
  const glowing = { '5': 'l', '4': 'g', '3': 'G', I: 'w' };
  const sparkles: Placed[] = [
    [SPARKLE, -13, lift + 11],
    [SPARKLE, 9, lift - 4],
  ];
  return [
    // Keeps the floor in the picture, so that it hovers.
    [grid('.'), 0, 0],
    [ROTORS[bob < 0 || near[1] > far[1] ? 1 : 0], -4, lift - 2],
    [HANDLE, -9, lift + 3],
    ...spout(action, lift),
    [isFilling ? CAN.recoloured(glowing) : CAN, -6, lift],
    edged([CAP, -4, lift + 12], '3'),
    ...(isFilling ? sparkles : []),
  ];
}

export function mender(): Figure {
  const oil = grid('...GGggGGG.. GGgglggggGGG ..GGGGGGG...');
  const can = turned(CAN.recoloured({ I: '3', l: '3' }), 1);
  return animate(nurse, assemble([[oil, -1, 0], [can, -10, 0], edged([CAP, 3, 2])]));
}
