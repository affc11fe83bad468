import { type Bitmap, grid, type Point, paint } from '../../../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../../../ui/pixels/brushes.ts';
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

const WIG = symmetric(
  grid(`
    .......wwww.
    .....wwwnnww
    ....wwnwwwnw
    ...Nwwwnwwww
    ..wwwnNwwNNw
    .wnNwn......
    .NwwnN......
    ..NNN.......
    .wwwwn......
    wnNwwn......
    NwwnnN......
    .NNNN.......
    .wwwwn......
    wnNwwn......
    NwwnnN......
    .NNNN.......
  `),
  { w: 'n' },
);

const RAPT = grid(`
  iIIIIIIIIIII
  iIBBIIIIIBBI
  iIIIIIIIIIII
  iIkIIkIIkIIk
  iIIkkIIIIkkI
  iIIIIIIwIIII
  ippIIIiiIIpp
  iIIkIIIIIIkI
  iiIIkkkkkkII
  .iiIIIIIIII.
  ..iiiIIIIi..
`);

const SINGING = grid(`
  iBBIIIIIIIBB
  iIIBBIIIBBII
  iIkkkkIIkkkk
  iIkyykIIkyyk
  iIIkkIIwIkkI
  iIIIIIiiIIII
  iIIIkkkkkkII
  iIIkwwwwwwkI
  iiIkkkkkkkkI
  .iIkkkBBkkkI
  .iiIkkBBkkI.
  ..iiIkkkkI..
  ...iiIIIi...
`);

const FROCK_COAT = symmetric(
  grid(`
    ...jjvvww
    .jjvvvy5w
    jvvvvVyww
    VvvvvVy5w
    .VvvvVyVw
    ..VvvVyVV
    ..iVviIii
    .iIiIIiII
    iIIIIIIII
  `),
);

const CLAWED_FOOT = grid(`
  eeeddC..
  .eeddC..
  ..eedC..
  ..yyYY..
  ..edC...
  .edC....
  .eddCC..
  yyYyYyY.
  y.Yy.Yy.
`);

const HAND = grid('.III. IwwII IIIII I.I.I');
const NOTE = grid('..MM. ..M.M ..M.. MMM.. MMP..');
const CANDLE = grid('.o. oyo .f. .n. .n. .N. YyY');
const PIPE_HEIGHTS = [16, 21, 26, 30, 27, 24, 27, 30, 26, 21, 16];

function pipe(height: number, isSounding: boolean): Bitmap {
  return paint(3, height, (x) => 'fyY'.charAt(x))
    .rect(0, 0, 3, 1, 'd')
    .rect(0, 1, 3, 1, 'w')
    .stamp(grid(isSounding ? 'PMP MwM' : '.k. kkk'), 0, 5);
}

/** The keyboard is its upper teeth, and the case drops open beneath them by `gape`. */
function organCase(gape: number): Bitmap {
  const wood = paint(42, 14, (x, y) => {
    if (y === 0 || x === 0) return 'e';
    return y === 13 || x === 41 ? 'b' : 'd';
  });
  wood.rect(3, 2, 36, 7 + gape, 'k').rect(5, 8, 32, gape, 'x');
  wood.rect(4, 2, 35, 5, (x, y) => {
    if (x % 3 !== 0) return y === 6 ? 'N' : 'w';
    return y < 5 && x % 12 !== 0 ? 'k' : '4';
  });
  for (const x of [5, 35]) wood.stamp(grid('ww wn n.'), x, 7);
  wood.rect(2, 9 + gape, 38, 1, 'Y');
  return wood.rect(4, 11 + gape, 34, 1, (x) => (x % 4 < 2 ? 'y' : '.'));
}

function arms({ action, bob, near }: Pose, waist: number): Placed[] {
  return [-1, 1].flatMap((side): Placed[] => {
    const isLifted = side < 0 ? bob < 0 : near[1] > 0 || bob === 0;
    const route = {
      rest: `7,6 13,4 13,${isLifted ? 3 : -1}`,
      windUp: '7,9 16,14 19,24',
      strike: '7,4 13,3 16,-2',
    }[action];
    const joints = points(route).map(([x, y]): Point => [1 + side * x, waist + y]);
    const [x, y] = joints.at(-1) ?? [0, 0];
    const hand: Placed =
      action === 'windUp' ? [turned(HAND, 2), x - 2, y + 1] : [HAND, x - 2, y - 3];
    return [edged(limb(joints, 2, 'Vvj')), edged(hand)];
  });
}

function virtuoso(pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const top = 21 + bob;
  const face = action === 'rest' ? RAPT : SINGING;
  const rise = { rest: 0, windUp: 4, strike: -2 }[action];
  const brow = top + 19 + rise;
  const pipes = PIPE_HEIGHTS.map((height, index): Placed => {
    // The pipes duck to draw breath, and leap on the chord.
    const stretch = { rest: index % 2 === 0 ? -bob : 0, windUp: -6, strike: 3 }[action];
    return [pipe(height + stretch, action !== 'rest'), -22 + index * 4, top];
  });
  const notes = action === 'strike' ? points('-28,43 -19,51 16,52 24,43 26,29') : [];
  return [
    ...legs(CLAWED_FOOT, 20, pose),
    [paint(41, 13, 'a'), -21, top],
    ...pipes,
    edged([organCase({ rest: 0, windUp: 1, strike: 3 }[action]), -21, top - 14]),
    [CANDLE, -25, top - 4],
    [CANDLE, 22, top - 4],
    [paint(14, 6, (x) => (x % 3 === 0 ? 'i' : 'I')), -6, top - 1],
    edged([FROCK_COAT, -8, top - 1 + Math.max(0, rise)], 'q'),
    ...arms(pose, top),
    edged([WIG, -10 + lean, brow - 11]),
    edged([face, -4 + lean, brow - face.height], 'B'),
    ...notes.map(([x, y]): Placed => [NOTE, x, y]),
  ];
}

export function organist(): Figure {
  const stumps = [5, 10, 4, 0, 0, 0, 0, 8, 13, 6].flatMap((height, index): Placed[] =>
    height === 0 ? [] : [[pipe(height, false), -20 + index * 4, 14]],
  );
  const remains = assemble([
    ...stumps,
    edged([organCase(2), -21, 0]),
    edged([WIG, -12, 6]),
    edged([turned(pipe(16, false), 1), 12, 0]),
  ]);
  return animate(virtuoso, remains);
}
