import { grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose, turned } from '../../puppet.ts';

const BUCKET = grid(`
  ...5w5555443...
  ...455444332...
  ..45w54443332..
  ..32222222221..
  ..45w5444d332..
  ..45544ddO332..
  .45w54444d3332.
  .3252225222421.
  .4554444443332.
  5ww555555544443
`);

const HANDLE = grid(`
  ..4554..
  .4....4.
  4......3
`);

const SHELL = grid(`
  .kkkkwwkkkwwkk.
  OkkkkwkkkkwkkkO
  ooOkkwwkkkwwkOO
  OoooooooooooOOR
  .ROOOOkkkOOORR.
  ...RRRRRRRRR...
`);

const CLAW = grid(`
  ..oooo..
  .ofoooon
  oooOO...
  ooO.....
  oOO.....
  OOOOoon.
  .ROOOR..
`);

const OPEN_CLAW = grid(`
  .on....n.
  oo.....oO
  ofn...noO
  oo.....OO
  ofon.noOR
  .oooooOR.
  ..OOORR..
`);

function scuttlers({ near, far }: Pose): Placed[] {
  return [-1, 1].flatMap((side) =>
    [0, 1].map((pair): Placed => {
      const [reach, lift] = (pair === 0) === side < 0 ? near : far;
      const foot: Point = [side * (6 + pair * 4) + Math.sign(reach), lift];
      return limb([[side * 4, 4 + pair], [foot[0] - side, 3 + pair * 2], foot], 0, 'OOo');
    }),
  );
}

function pincers({ action, bob }: Pose): Placed[] {
  if (action === 'windUp') {
    return [
      limb(
        [
          [-7, 8],
          [-11, 11],
          [-11, 17],
        ],
        1,
        'ROo',
      ),
      limb(
        [
          [7, 8],
          [11, 11],
          [11, 17],
        ],
        1,
        'ROo',
      ),
      edged([OPEN_CLAW, -15, 16]),
      edged([OPEN_CLAW, 7, 16]),
    ];
  }
  const reach = action === 'strike' ? 5 : 0;
  return [
    edged([CLAW.mirrored(), -14 + reach, 6 - bob]),
    limb(
      [
        [6, 5],
        [8 + reach, 7],
      ],
      1,
      'ROo',
    ),
    edged([CLAW, 7 + reach, 5 - bob]),
  ];
}

function bucketCrab(pose: Pose): Placed[] {
  const lift = pose.bob + (pose.action === 'windUp' ? 2 : 0);
  const lean = Math.sign(pose.lean);
  return [
    ...scuttlers(pose),
    [SHELL, -7, 3 + lift],
    [HANDLE.recoloured({ '3': '4' }), -4 + lean, 18 + lift],
    [BUCKET, -7 + lean, 8 + lift],
    ...pincers(pose),
  ];
}

export function crab(): Figure {
  return animate(bucketCrab, assemble([[turned(BUCKET, 3), -9, 0], edged([CLAW, 2, 0])]));
}
