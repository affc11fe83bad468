import { Bitmap, CLEAR, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { solid } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, type Placed, type Pose } from '../../puppet.ts';

const EYE = grid(`
  .jvv.
  vVVVv
  vykky
  .yyY.
`);

const WIDE_EYE = grid(`
  .fyy.
  fykky
  yykky
  .yyY.
`);

const HAUNCH = grid(`
  ..jjvv...
  .jvvlvv..
  vvvvvvV..
  vlvvvVV..
  VvvVVV...
  .VVvvvvv.
  ..VVlVlVl
`);

const FORELEG = grid(`
  jv...
  vvV..
  .vV..
  .vvv.
  lVlVl
`);

const WARTS = grid(`
  ....lg..
  ....g...
  lg.....l
  gG..l...
`);

const UPTURNED_MOUTH = grid(`
  .jjjjjj.
  jkkkkkkv
  vkkRRkkv
  .vRrrRv.
  ..vvvV..
`);

const FROWN = grid(`
  ..kkkkkkkkkkk
  .kjjjjjjjjjv.
  k............
`);

function swelling(width: number, height: number, shades: string): Bitmap {
  const picture = new Bitmap(width, height);
  const [x, y] = [(width - 1) / 2, (height - 1) / 2];
  solid(picture, shades, (mask) => mask.ellipse(x, y, x, y, 'w'), CLEAR);
  return picture;
}

/** The throat balloons before it spits, and the spit goes straight up. */
function bloatedToad({ action, bob, near, far }: Pose): Placed[] {
  const hop = action === 'rest' ? Math.max(near[1], far[1]) : 0;
  const height = { rest: 16 + bob, windUp: 20, strike: 19 }[action];
  const top = height + hop;
  const eye = action === 'rest' ? EYE : WIDE_EYE;
  const back = action === 'strike' ? -4 : 0;
  const throat: Placed =
    action === 'windUp'
      ? edged([swelling(17, 14, 'Yyffw'), -1, 2], 'V')
      : [swelling(13, 8 - bob, 'Nnff'), -2, 1 + hop];
  return [
    [FORELEG.recoloured({ j: 'v', v: 'V' }), 7 + Math.sign(far[0]), hop],
    [swelling(22, height, 'Vvvj'), -11, hop],
    throat,
    [WARTS, -9, top - 8],
    edged([eye, 5 + back, top - 3], 'q'),
    edged([eye, -2 + back, top - 2], 'q'),
    action === 'strike'
      ? edged([UPTURNED_MOUTH, 4, top - 5], 'q')
      : [FROWN, -2, top - (action === 'windUp' ? 6 : 8)],
    edged([HAUNCH, -13 + Math.sign(near[0]), 0], 'q'),
    edged([FORELEG, -2 + Math.sign(near[0]), hop], 'q'),
  ];
}

export function toad(): Figure {
  const foot = grid('l.l.l .vvv. ..vV. ..vV.');
  const remains = assemble([
    [foot, -9, 5],
    [foot, 1, 6],
    [swelling(22, 7, 'Vvvj'), -11, 0],
    [swelling(13, 4, 'Nnf'), -8, 3],
    [grid('k.k .k. k.k'), 6, 2],
  ]);
  return animate(bloatedToad, remains);
}
