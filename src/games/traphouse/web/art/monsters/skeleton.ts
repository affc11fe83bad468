import { grid } from '../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../figure.ts';
import { animate, assemble, edged, legs, type Placed, type Pose, turned } from '../puppet.ts';

const SKULL = grid(`
  ...nnnnnn...
  .Nnwwwnnmnn.
  Nnwwnnnnnmnn
  Nnnnnnnnnnnn
  NnnkkknnkkkN
  NnnkrknnkrkN
  NNnkkknnkkkn
  .NNnnnnknnnn
  ..mNNnnnnnn.
  ....nknknkn.
`);

const JAW = grid(`
  mNknknk.
  .NNnnnn.
`);

const RIBS = grid(`
  .NnnnnnN.
  N.11n11.N
  N.nnnnN.n
  n.11N11..
  ..NnnnN..
`);

const LEG = grid(`
  .n.
  .n.
  Nn.
  .N.
  .nn
`);

const BONE = grid(`
  nw.wn
  NnnnN
  .Nn..
  .Nn..
  .Nn..
  .Nn..
  .Nn..
  NnnnN
  NN.NN
`);

const RAISED_ARM = grid(`
  ..nn...
  ..Nn...
  ..n....
  .n.....
  .n.....
  .n.....
  nN.....
  .n.....
  .Nn....
  ..Nn...
  ...Nn..
  ....Nnn
`);

const SWISH = grid(`
  55.....
  .5ww...
  ...ww..
  ....ww.
  ....ww5
  .....w5
  .....w5
`);

function boneArm({ action, bob }: Pose): Placed[] {
  if (action === 'windUp')
    return [
      [RAISED_ARM, -12, 8],
      [turned(BONE, 1), -15, 19],
    ];
  if (action === 'rest') return [edged([BONE, 4, 1 + bob])];
  return [
    [grid('Nnnn'), 4, 6],
    [turned(BONE, 1), 8, 4],
    [SWISH, 10, 10],
  ];
}

function bones(pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const gape = action === 'windUp' ? 2 : 0;
  return [
    ...legs(LEG, 1, pose, { n: 'N', N: 'm' }),
    [RIBS, -5 + Math.sign(lean), 4 + bob],
    ...boneArm(pose),
    [JAW, -3 + lean, 9 + bob],
    [SKULL, -6 + lean, 10 + bob + gape],
  ];
}

export function skeleton(): Figure {
  const heap = assemble([
    [turned(BONE, 1), -11, 1],
    edged([turned(BONE, 1), 2, 0]),
    edged([SKULL.recoloured({ r: 'k' }), -6, 0]),
  ]);
  return animate(bones, heap);
}
