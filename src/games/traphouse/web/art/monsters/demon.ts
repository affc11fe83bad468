import { Bitmap, grid, type Point } from '../../../../../ui/pixels/bitmap.ts';
import { symmetric } from '../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose, turned } from '../puppet.ts';

const SHADOW = { p: 'r' };

const HORN = grid(`
  ....n....
  ...nn....
  ..nnN....
  .nnN.....
  .nwN.....
  nnwN.....
  nnnN.....
  NnnnN....
  mNNmnn...
  Nnnnnmnn.
  .NNnmnnnN
  ..mNNNnNm
  ....mmNm.
`);

const BROW = symmetric(
  grid(`
    .....RRrrr
    ....Rrpppr
    ...Rrpprrr
    r..Rrrrrro
    rr.Rxxrrry
    RrRRkkxxro
    .RxRyfkkxr
    .RRRoywfkR
    ..RRroyykr
    ...RrrRRrp
    ...RRrrrxr
  `),
  SHADOW,
);

const GRIN = symmetric(
  grid(`
    ...Rkrrrrr
    ...Rkwkkkk
    ...xRwnknk
    ....RnkOoo
    ....xRknkn
    .....xRrrr
    .......xRR
    ........21
    .........1
  `),
);

const ROAR = symmetric(
  grid(`
    ...Rkkkkkk
    ...Rkwnknk
    ...Rkwkxxx
    ...RknxOOo
    ...RkxOoyy
    ...xkxOyff
    ....Rwxoyf
    ....xwnknk
    .....xRrrr
    .......xRR
    ........21
  `),
);

const TORSO = symmetric(
  grid(`
    .....xRRRRRRR
    ..RrrrrRRRRRR
    .RrppprrrRRRR
    RrpprrrrrrrRR
    RrrrRrpprrrrR
    RRrRrpprrrrrO
    xRRRrrrrrrrOo
    .xRRrrrrrrOoy
    ..xRRrrrrOoyf
    ...xxRRRRxOoy
    ...xRxxxxRROo
    ....xRRrrrrxO
    ....xRRRRRRxO
    .....xRrrrrrx
    .....xRRRRRRx
    ....YyyyyYNnn
    ....dYYYYdnkn
    ....2332222nn
    ...23322kYqNk
    ...2222.kYqqq
    ........kYqqv
    ........kYqvj
    ........kYqqv
    ........kYqqq
    .........YYYY
  `),
  SHADOW,
);

const GOAT_LEG = grid(`
  ...2333322
  ..23443322
  .234333322
  .233333221
  .23333221.
  ..2233221.
  ...2RRR2..
  ...xRrR...
  ...RrrR...
  ..YyyyYd..
  ..344332..
  .3443132..
  .3332122..
`);

const TAIL = grid(`
  ..o.........
  .oyo........
  ooyoO.......
  OoooO.......
  O.r.O.......
  ..rR........
  ..rR......rr
  ..Rrr...rrRR
  ...RRrrrRR..
  .....RRR....
`);

const CLAW = grid(`
  .YyyyY.
  .dYYYd.
  Rrpprr.
  Rrrrrrr
  RrRrRrR
  nxnxnxn
  n.n.n..
`);

const PAULDRON = grid(`
  n.........
  nn...n....
  .nN..nN...
  .NN3444433
  .344332222
  3432222221
  3222222211
  Y22221YYYY
  .YyyyYd...
`);

const FLAME = grid(`
  .....O......
  .....OO.....
  ..O..OoO....
  ..O.OooO..O.
  .OO.OoyoO.O.
  .OoOooyoOOO.
  OOoooyyooOoO
  OooyoyfyoooO
  OoyyyffyyyoO
  OoyyffffyyoO
  .OoyffffyoO.
  ..OoyyyyoO..
`);

const BURST = grid(`
  ...O.......O..
  O..oO..O..Oo..
  oO.OoO.oO.oO.O
  OoOOyoOyoOyOOo
  .OooyyoyyoyooO
  .OoyyffffyyoO.
  OoyyffwwffyyoO
`);

/** The left wing. `raise` lifts the wrist and fans the fingers. */
function wing(raise: number): Bitmap {
  const root: Point = [22, 24];
  const wrist: Point = [9, 7 - raise];
  const tips: Point[] = [
    [0, 22 - raise * 2],
    [4, 32 - raise * 2],
    [13, 34 - raise],
  ];
  const picture = new Bitmap(23, 36);
  picture.polygon([wrist, [2, 12 - raise], [0, 17 - raise], ...tips, [22, 32], root], (x, y) =>
    y + raise + x / 3 > 24 ? 'v' : 'V',
  );
  for (const [x, y] of tips) {
    picture.line(wrist[0] + 1, wrist[1], x + 1, y, 'q').line(...wrist, x, y, 'R');
    picture.ellipse(x + (x === 0 ? 0 : 4), y + (x === 0 ? 5 : 3), 3, 4, '-');
  }
  picture.line(...wrist, 2, 12 - raise, 'r').line(2, 12 - raise, 0, 21 - raise * 2, 'r');
  picture.line(wrist[0], wrist[1] + 1, root[0], root[1] + 1, 'R').line(...wrist, ...root, 'r');
  picture.stamp(grid('.n nn nN'), wrist[0] - 1, wrist[1] - 3);
  return picture.recoloured({ '-': '.' });
}

/** It gathers fire overhead, then slams both fists into the floor. */
function arms({ action, bob }: Pose): Placed[] {
  return [-1, 1].flatMap((side): Placed[] => {
    const shoulder: Point = [side * 11, 27 + bob];
    const claw = side < 0 ? CLAW : CLAW.mirrored();
    if (action === 'windUp') {
      const flame = side < 0 ? FLAME : FLAME.mirrored();
      return [
        edged(limb([shoulder, [side * 19, 30], [side * 21, 37]], 3, 'Rrp')),
        edged([flame, side * 21 - 6, 41], 'x'),
        edged([turned(claw, 2), side * 21 - 3, 36]),
      ];
    }
    if (action === 'strike') {
      const x = 6 + side * 12;
      return [
        [BURST, x - 7 + side * 3, 0],
        edged(limb([shoulder, [x + side * 4, 17], [x, 9]], 3, 'Rrp')),
        edged([claw, x - 3, 1]),
      ];
    }
    return [
      edged(limb([shoulder, [side * 16, 22 + bob], [side * 16, 18 + bob]], 3, 'Rrp')),
      edged([claw, side * 16 - 3, 10 + bob]),
    ];
  });
}

function head({ action, lean, bob, near }: Pose): Placed[] {
  const jaw = action === 'rest' ? GRIN : ROAR;
  const left = -8 + lean;
  const lift = { rest: 32, windUp: 35, strike: 26 }[action] + bob;
  const flickers = bob < 0 || near[1] > 0;
  return [
    [flickers ? FLAME.mirrored() : FLAME, left + 4, lift + 9],
    edged([jaw, left, lift - jaw.height]),
    edged([BROW, left, lift], 'x'),
    [jaw, left, lift - jaw.height],
    edged([HORN, left - 3, lift + 8]),
    edged([HORN.mirrored(), left + 14, lift + 8]),
  ];
}

function fiend(pose: Pose): Placed[] {
  const { action, bob, near, far } = pose;
  const leftWing = wing({ rest: bob < 0 ? 0 : 2, windUp: 4, strike: -1 }[action]);
  return [
    [leftWing, -27, 16 + bob],
    [leftWing.mirrored(), 4, 16 + bob],
    [TAIL, -22, 3 - bob],
    [GOAT_LEG.mirrored(), 2 + far[0], far[1]],
    [GOAT_LEG, -12 + near[0], near[1]],
    edged([TORSO, -13, 8 + bob]),
    ...arms(pose),
    edged([PAULDRON, -17, 25 + bob]),
    edged([PAULDRON.mirrored(), 8, 25 + bob]),
    ...head(pose),
  ];
}

const ASHES = symmetric(
  grid(`
    ............FFFF
    ........FFFFFEFF
    .....FFFEFoFFEEE
    ...FFEEEEEOEEEyE
    .FFEEOoEEEEEDEoO
    FEEDEEEDDEODDDDD
    .DDDDDDDDDDDDAAD
  `),
);

export function demon(): Figure {
  const skull = BROW.recoloured({ r: 'n', p: 'w', R: 'N', x: 'm', y: 'k', f: 'k', w: 'k', o: 'k' });
  const remains = assemble([
    [ASHES, -16, 0],
    edged([skull, -10, 4]),
    [grid('nknknknn'), -4, 3],
    edged([HORN, -13, 12]),
    edged([HORN.mirrored(), 4, 12]),
  ]);
  return animate(fiend, remains);
}
