import { Bitmap, grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose, turned } from '../../puppet.ts';

const ROOF = symmetric(
  grid(`
    ..........pr
    ........pprr
    ......pprRrr
    ....pprrrRnn
    ..pprRrrRnyk
    pprrrrrRrRnn
    RRRRRRRRRRRR
  `),
  { p: 'r', r: 'R', R: 'x' },
);

/** The shutters slant like brows, and the porch railings make its teeth. */
const FRONT = symmetric(
  grid(`
    2333333333
    5kkk444444
    5kffkkk444
    5kffYffk44
    5kYYYYYk44
    5kyyYyyk44
    5kyoYook43
    5wwwwwww33
    4444444444
  `),
  { '5': '3' },
);

const SHUT_PORCH = symmetric(grid('544kwkwkwk 543kwkwkwk NnnnNNNNNN'), { '5': '3' });

const OPEN_PORCH = symmetric(
  grid('544kwkwkwk 544kkkkxxx 544kkxOoyy 544kxOoyff 543kwkwkwk NnnnNNNNNN'),
  { '5': '3' },
);

const CHIMNEY = grid('5544 SSd. dSd. SSd. Sdd.');
const SMOKE = grid('..55. .5w54 5544. .4...');

const CHEST = symmetric(
  grid(`
    .......343
    .yffyyyyyy
    yfyyyYYddd
    yyYYYYd222
    dYfYYd2222
    .dYYYd2222
    .dyYYd2222
    ..dYYd2222
    ..dyYYd222
    ...dYYYddd
    ....ddYYYY
    ......3445
    ......2233
  `),
  { f: 'y', y: 'Y', Y: 'e' },
);

const COGS = [
  grid('..II.. .IiiI. IikkiI IikkiI .IiiI. ..II..'),
  grid('I....I .IIII. .IkkI. .IkkI. .IIII. I....I'),
] as const;

const HINGE = grid(`
  ..yyyy..
  .yffyYY.
  yfy54YYd
  yy5224Yd
  yYY44Ydd
  .YYYYdd.
  ..dddd..
`);

const SHOULDER = grid('.yffy. yfyyYY yyY5Yd YYYYdd .dddd.');
const HAND = grid('.w55. w5454 54543 .443.');

const SCROLL = grid(`
  .wwwI.
  wBBwIi
  wBwBIi
  .wwIi.
  .IiiB.
  .IwiB.
  .IiwB.
  .IwiB.
  .prrR.
  .IiiB.
  .IiiB.
  .IiiB.
  .IiiB.
  .IwiB.
  .IiwB.
  .IwwB.
  .IiiB.
  .wwII.
`);

const OPEN_PLAN = grid(`
  wIIIIIIIIIIIIIi
  IiiiiiiiiiiiiiB
  .BBBBBBwBBBBBB.
  .BBBBwwBwwBwBB.
  .BBwwBBBBBwwBB.
  .BwwwwwwwwwwwB.
  .BBwBBBwBBBwBB.
  .BBwBIBwBIBwBB.
  .BBwwwwwwwwwBB.
  .BBwBBBwBBBwBB.
  .BBwwwBwwwwwBB.
  .BBBBBBBBBBBBB.
  wIIIIIIIIIIIIIi
  IiiiiiiiiiiiiiB
`);

function setSquare(): Bitmap {
  const picture = new Bitmap(14, 17)
    .polygon(points('0,-1 14,17 0,17'), '5')
    .polygon(points('3,7 8,14 3,14'), '-')
    .line(0, 0, 0, 16, 'w');
  for (let y = 4; y < 15; y += 2) picture.dot(1, y, '3');
  for (let x = 2; x < 13; x += 2) picture.dot(x, 16, '3');
  return picture.recoloured({ '-': '.' });
}

/** One leg ends in a needle and the other in a pencil, with the adjusting screw between. */
function compasses({ action, near, far }: Pose, hip: number): Placed[] {
  const spread = { rest: 10, windUp: 7, strike: 14 }[action];
  const leg = (side: number, [forward, lift]: Point, shades: string, point: string): Placed[] => {
    const x = side * spread + forward;
    return [
      limb(
        [
          [side, hip],
          [x, 8 + lift],
        ],
        1,
        'dYy',
      ),
      limb(
        [
          [side - 1, hip],
          [x - 1, 8 + lift],
        ],
        0,
        'yyy',
      ),
      [grid(`${shades} ${point}`), x - 1, lift],
    ];
  };
  return [
    limb(
      [
        [-spread, hip - 8],
        [spread, hip - 8],
      ],
      0,
      '444',
    ),
    [grid('w5 43 55 43 54'), -1, hip - 10],
    ...leg(1, far, '554 prR prR prR prR', 'snS .s. .3.'),
    ...leg(-1, near, '554 w54 w54', '.w4 .w. .5. .5. .5.'),
    edged([HINGE, -4, hip - 4]),
  ];
}

/** It unrolls the plan and brandishes the square, then rules a line along the floor. */
function arms({ action }: Pose, top: number): Placed[] {
  const arm = (side: number, elbow: Point, [x, y]: Point, tool: Placed): Placed[] => [
    edged(limb([[side * 10, top - 3], elbow, [x, y]], 1, 'dYy')),
    edged(tool),
    edged([HAND, x - 2, y - 2]),
    edged([SHOULDER, side * 10 - 3, top - 4]),
  ];
  const square = setSquare();
  if (action === 'windUp') {
    return [
      ...arm(-1, [-19, top - 2], [-22, top + 5], [OPEN_PLAN, -30, top + 6]),
      ...arm(1, [17, top - 2], [19, top + 6], [square, 16, top + 7]),
    ];
  }
  if (action === 'strike') {
    return [
      ...arm(-1, [-16, top - 5], [-19, top], [SCROLL, -22, top - 6]),
      ...arm(1, [17, top - 6], [20, top - 13], [turned(square, 1), 15, top - 28]),
    ];
  }
  return [
    ...arm(-1, [-13, top - 11], [-19, top - 9], [SCROLL, -22, top - 15]),
    ...arm(1, [13, top - 11], [18, top - 10], [square, 17, top - 11]),
  ];
}

function dollsHouse({ action, bob, lean }: Pose, neck: number): Placed[] {
  const porch = action === 'rest' ? SHUT_PORCH : OPEN_PORCH;
  const front = action === 'windUp' ? FRONT.recoloured({ f: 'w', y: 'w', o: 'f', Y: 'r' }) : FRONT;
  const eaves = neck + porch.height + FRONT.height;
  const left = -9 + lean;
  return [
    [bob < 0 ? SMOKE.mirrored() : SMOKE, left - 3, eaves + 7],
    [CHIMNEY, left + 1, eaves + 2],
    edged([porch, left, neck]),
    [front, left, neck + porch.height],
    [ROOF, left - 2, eaves],
  ];
}

function automaton(pose: Pose): Placed[] {
  const { action, bob } = pose;
  const hip = { rest: 21, windUp: 22, strike: 18 }[action] + bob;
  const top = hip + 14;
  return [
    [CHEST, -10, hip + 2],
    [COGS[bob < 0 ? 1 : 0], -3, hip + 6],
    ...compasses(pose, hip),
    ...arms(pose, top),
    ...dollsHouse(pose, top + 1),
  ];
}

export function architect(): Figure {
  const unlit = FRONT.recoloured({ f: '2', y: '2', o: '1', Y: 'd' });
  const remains = assemble([
    limb(
      [
        [-24, 2],
        [-6, 9],
      ],
      1,
      'dYy',
    ),
    limb(
      [
        [6, 3],
        [21, 13],
      ],
      1,
      'dYy',
    ),
    edged([SHUT_PORCH, -10, 0]),
    [unlit, -10, 3],
    [ROOF, -10, 12],
    edged([HINGE, -19, 0]),
    edged([turned(SCROLL, 1), 8, 0]),
  ]);
  return animate(automaton, remains);
}
