import { grid } from '../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../figure.ts';
import { animate, assemble, edged, type Placed, type Pose } from '../puppet.ts';

const HOOD = grid(`
  vvv...........
  .Vvvvv........
  ..Vvjjvvv.....
  ..Vvjvvvvvv...
  .VVvvvvjjjjv..
  .Vvvvjjkkkkjv.
  VVvvjkkkkkkkjv
  VVvjkkkkkkkkkj
  VVvjkwwkkkwwkj
  VVvjkkIIkIIkkj
  qVVjkkkkkkkkkj
  .qVVjkkkkkkkj.
  ..qVVvjkkkjv..
`);

const ROBE = grid(`
  ..VvvvyIyvV.
  .VVvjvvyvvVV
  .VVvvvqqvvVV
  .qVvvvqqvvVq
  qVVvVvqqvVVq
`);

const HEM_TRAILING = grid(`
  .qVVvVVqqvVq
  qVVvVVqqVvq.
  VVqVVq.qVVq.
  Vq.Vq..VVq..
  ...V...V....
`);

const HEM_CURLING = grid(`
  .qVVvVVqqvVq
  .qVVvVVqqvVq
  .qVqVvVqqVV.
  .VV.qVq..Vq.
  .V...V...V..
`);

const CLAW = grid(`
  Vvj..
  VvjII
  qVj5.
  .qV.I
`);

const RAISED_CLAW = grid(`
  I.I.I
  I.I.I
  .5II.
  .jjj.
  .Vvv.
  .VvV.
  .qVVv
  ..qVV
  ...qV
`);

const VOID_SPARK = grid(`
  ...j...
  ...j...
  .vjwjv.
  jjwwwjj
  .vjwjv.
  ...j...
  ...j...
`);

const RAKE = grid(`
  jj......
  .vjw....
  ...jw...
  jw..jw..
  .jw.vww.
  ..w..ww.
  ..w..ww.
  .jw.vww.
  jw..jw..
  ...jw...
  .vj.....
`);

const EMPTY_ROBE = grid(`
  .....vv...........
  ......Vvvv........
  .....VVvjjjv......
  ....VVvjkkkjv.....
  ..VVVVvjkkkkjvvV..
  .VvvjvVVjjjjyIyvV.
  VVVvvvvVVqVvvyvVVV
  .qqVVqqqVVqqVVVqq.
`);

function claws({ action, bob }: Pose): Placed[] {
  if (action === 'windUp') {
    return [
      [RAISED_CLAW, -13, 11],
      [RAISED_CLAW.mirrored(), 5, 11],
      [VOID_SPARK, -2, 24],
    ];
  }
  if (action === 'strike') return [edged([CLAW, 6, 6], 'q'), [RAKE, 11, 2]];
  return [edged([CLAW, -4, 6 + bob], 'q'), [CLAW, 4, 6 - bob]];
}

/** It has no feet, so its hem ripples with the stride. */
function wraith(pose: Pose): Placed[] {
  const { lean, bob, near, far } = pose;
  const sway = Math.sign(near[0]);
  const isTrailing = far[1] > 0 || near[0] > 0;
  return [
    [isTrailing ? HEM_TRAILING : HEM_CURLING, -7 + Math.min(0, sway), 2 + bob],
    [ROBE, -6, 7 + bob],
    edged([HOOD, -7 + lean, 12 + bob], 'q'),
    ...claws(pose),
  ];
}

export function voidwalker(): Figure {
  return animate(wraith, assemble([[EMPTY_ROBE, -9, 0]]));
}
