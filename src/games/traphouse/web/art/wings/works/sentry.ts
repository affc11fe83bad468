import { grid } from '../../../../../../ui/pixels/bitmap.ts';
import { symmetric } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, type Placed, type Pose } from '../../puppet.ts';

const BASE = symmetric(
  grid(`
    ......344
    ......233
    ....5.5.5
    ....45444
    .....3322
    ...yyyyyy
    ..yYYYYYY
    .yYfYYdfY
    54444d333
  `),
  { y: 'Y', Y: 'd', f: 'y' },
);

const DOME = grid(`
  ......yY......
  ....yffyyY....
  ..yffyyyyYYY..
  .yffyyyyYYYYd.
  .yfyyyyYYYYYd.
  yyyyyYYYYYYYdd
  yYyYYYYYYYYYdd
  YYYYYYYYYYYddd
  ddddddddddddCC
  YfYYfYYyYYyddd
  .ddddddddCCCC.
`);

const LENS = grid(`
  .2222.
  2IwIi2
  2IkkB2
  2ikkB2
  .2BB2.
`);

const BARREL = grid(`
  ........yf
  5ww5y5w5yy
  4444Y444Yk
  3322d332YY
  ........dd
`);

const GLARE = grid(`
  ...r...
  r..p..r
  .p...p.
`);

const SMOKE = grid('.55. 5w54 .44.');

/** The barrel slides out as it takes aim, and kicks back as it fires. */
function turret({ action, bob }: Pose): Placed[] {
  const isAiming = action === 'windUp';
  const rise = isAiming ? 4 : 0;
  const kick = action === 'strike' ? -2 : 0;
  const hot = { I: 'p', i: 'r', B: 'r', k: 'w', '2': 'R' };
  const lens = LENS.recoloured(action === 'rest' ? { w: bob < 0 ? 'I' : 'w' } : hot);
  const extras: Record<Pose['action'], Placed[]> = {
    rest: [],
    windUp: [[GLARE, -4, 23]],
    strike: [
      [SMOKE, 12, 13],
      [SMOKE, 13, 7],
    ],
  };
  return [
    [grid('543 322 543 322 543'), -1, 8],
    [BASE, -9, 0],
    [BARREL, (isAiming ? 6 : 4) + kick * 2, 9 + rise],
    edged([DOME, -7 + kick, 8 + rise]),
    [lens, -1 + kick, 11 + rise],
    ...extras[action],
  ];
}

export function sentry(): Figure {
  const tarnished = { f: 'Y', y: 'e', Y: 'd', d: 'C' };
  const remains = assemble([
    [BASE.recoloured(tarnished), -9, 0],
    [grid('..55. 55... ..54. 54... ..4..'), -2, 9],
    edged([BARREL.recoloured(tarnished), 3, 0]),
  ]);
  const figure = animate(turret, remains);
  return { ...figure, walk: figure.idle };
}
