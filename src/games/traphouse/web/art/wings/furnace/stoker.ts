import { grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, legs, limb, type Placed, type Pose } from '../../puppet.ts';

const HEAD = grid(`
  ..344433....
  .34433333...
  .2222222444.
  .SsYyyYYyyY.
  SSsyIwyyIwy.
  SFSYyyYsyyY.
  .SFFSSsssS..
  .FDDDDDDDDD.
  .FDDwwkwwDD.
  ..FDDDDDDD..
`);

const TORSO = grid(`
  ....SSsssSSS....
  ..SssnBnnnnBSS..
  .SsssnBnnnnBnSS.
  SssSnnBnNFnBnNSS
  SsFSnnynnNnynNS.
  SSSNniiiiiiiBNN.
  .SSNNiiBBBiiBBN.
  ..NNiiiB2BiiiBB.
  ..BiiiiiiiiiBBB.
  ..BBi2iiiiiBBBB.
  ...BBBBBBBBBBB..
`);

const BOOT = grid(`
  BiiB..
  BiBB..
  edddd.
  ddddd4
`);

const BLADE = grid(`
  45.......
  45555555w
  .4444443.
`);

const COALS = grid(`
  ...o....
  ..oy..o.
  .Oyfo.yO
  OoyfyoyO
  2Oy2Oy2O
  x2OxO2Ox
`);

const EMBER = grid('.oy. OyfO 2Oo2 .x2.');
const FIST = grid('.ss. sssS SsSS .SS.');

interface Grip {
  readonly butt: Point;
  readonly hand: Point;
  readonly neck: Point;
}

/** The shovel swings back over its shoulder, then flings the load. */
const GRIPS: Readonly<Record<Pose['action'], Grip>> = {
  rest: { butt: [-7, 9], hand: [-1, 8], neck: [9, 6] },
  windUp: { butt: [2, 11], hand: [-6, 17], neck: [-10, 23] },
  strike: { butt: [0, 8], hand: [7, 11], neck: [13, 14] },
};

function load(action: Pose['action'], [x, y]: Point, bob: number): Placed[] {
  if (action === 'windUp') return [edged([BLADE.mirrored(), x - 8, y]), [COALS, x - 8, y + 2]];
  const blade = edged([BLADE, x, y - 1]);
  if (action === 'strike') return [blade, [EMBER, x + 1, y + 7], [EMBER, x + 6, y + 4]];
  return [blade, [bob < 0 ? COALS.mirrored() : COALS, x + 1, y + 1]];
}

function shoveller(pose: Pose): Placed[] {
  const { action, bob, lean } = pose;
  const { butt, hand, neck } = GRIPS[action];
  return [
    ...legs(BOOT, 0, pose, { i: 'B', e: 'd', d: 'C' }),
    [TORSO, -8, 4 + bob],
    edged([HEAD, -4 + lean, 14 + bob]),
    edged(limb([butt, neck], 0, 'eee')),
    edged(limb([[-6, 13 + bob], [action === 'strike' ? 0 : -8, 10], hand], 2, 'FSs')),
    [FIST, hand[0] - 1, hand[1] - 2],
    ...load(action, neck, bob),
  ];
}

export function stoker(): Figure {
  const heap = grid(`
    ......3322......
    ....33232O23....
    ..332O223222o2..
    .3232222o232222.
    322O223222222O22
  `);
  const remains = assemble([
    limb(
      [
        [5, 3],
        [8, 13],
      ],
      0,
      'eee',
    ),
    [grid('eeeee e...d .ddd.'), 6, 13],
    [heap, -8, 0],
    edged([grid('..344433... .34433333.. .2222222444'), -8, 4]),
  ]);
  return animate(shoveller, remains);
}
