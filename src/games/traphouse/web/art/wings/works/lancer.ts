import { grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, legs, type Placed, type Pose, turned } from '../../puppet.ts';

const HEAD = grid(`
  ....wn..
  ....rR..
  .iIiiiB.
  .iIiyyB.
  .iiiyYB.
  .BiiiBB.
  .yyYY2222
  .5ssksk.
  .4spssss
  .4Ss222.
  ..4SSS..
`);

const COAT = grid(`
  yyrrrrry
  YrwrrwrR
  RrrwwrrR
  RrwrrwrR
  RwwwyywN
  RRrrRRRR
`);

const LEG = grid(`
  wn5.
  wn5.
  wn5.
  332.
  3322
`);

const KEYS = [
  grid(`
    .yy...
    y..Y..
    y..Y..
    .yyYYY
    y..Y..
    Y..d..
    .Yd...
  `),
  grid(`
    ......
    ......
    .fy...
    .yyYYY
    .Yd...
    ......
    ......
  `),
] as const;

const SHIELD = grid(`
  5ww5554
  5iiyiB4
  5iyfyB4
  5iiyiB3
  4iiiBB3
  .4iBB3.
  ..433..
`);

const LANCE = grid(`
  ..w..
  ..w..
  ..w..
  .w54.
  .w54.
  .rrR.
  .rww.
  .wwR.
  .wrR.
  .rrw.
  .rww.
  .wwR.
  wwrRR
  yyyYd
  ..e..
  .sS..
  ..e..
  ..d..
  ..d..
`);

const WHIRR = grid('..ww .w.. w... .... .... .... .... .... w... .w.. ..ww');

/** It crouches behind a levelled lance while its key whirls. */
function soldier(pose: Pose): Placed[] {
  const { action, bob, lean } = pose;
  const isLevelled = action !== 'rest';
  const lift = action === 'windUp' ? -2 : bob;
  const whirr: Placed[] = action === 'windUp' ? [[WHIRR, -14, 2]] : [];
  return [
    ...whirr,
    [KEYS[bob < 0 ? 1 : 0], -10, 6 + lift],
    ...legs(LEG, 0, pose, { w: '5', n: '5', '5': '4' }),
    [COAT, -4, 5 + lift],
    [HEAD, -4 + Math.sign(lean), 11 + lift],
    edged(isLevelled ? [turned(LANCE, 1), lean, 7 + lift] : [LANCE, 6, 6 + lift]),
    edged([SHIELD, 1 + Math.max(0, lean), 3 + lift]),
  ];
}

export function lancer(): Figure {
  const remains = assemble([
    [KEYS[0], 5, 1],
    [turned(HEAD.recoloured({ k: 'S' }), 3), -12, 0],
    [turned(COAT, 3), -1, 0],
    edged([SHIELD, 0, 0]),
  ]);
  return animate(soldier, remains);
}
