import { Bitmap, grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import { points, solid } from '../../../../../../ui/pixels/brushes.ts';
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

const HAT = grid(`
  .......444433.......
  .....44333333322....
  .....43333Ne3322....
  ......3333ee322.....
  ......RrrrrRRRx.....
  ..44443333333332222.
  44333322222222222222
  322...............22
`);

const FACE = grid(`
  .GGGGGGGGGGGGG..
  GGgwwwwggGwwww..
  gGggkkwwgwwkkg..
  lGggyykglgkyyg..
  gGggGGgglllGGg..
  .GggggggllpplG..
  .5GgggggGppppG..
  .55ggggggGGGgg5.
`);

const GRIM = grid(`
  455gnggggggng555
  455knkkkkkknk554
  4555ggggggggg554
  .455w55w55w5554.
  ..455545554554..
  ...44.4554.44...
`);

const BELLOWING = grid(`
  455gkkkkkkkkg555
  455kknkkkknkk554
  455kkxxxxxxkk554
  455knxrrrrxnk554
  455knkkkkkknk554
  .455gggggggg554.
  ..455w55w55554..
  ...44.4554.44...
`);

const BOOT = grid(`
  .233332...
  .233332...
  .234332...
  .deeeed...
  .CdddCb...
  .CdddCbb..
  .Cddddeed.
  CCddddddCC
  bbbbbbbbbb
`);

const FIST = grid('.llll. lglglg gggggG GgGgGG .GGGG.');

const BLADE = grid(`
  ....454....
  www54543334
  w5554543443
  w5555454443
  w5w55444443
  w5w55444443
  w5555444443
  w555544de43
  .w5554ddd3.
  ..w55ddC3..
  ....5dC....
`);

const LANTERN = grid('..3.. .343. 3yfy3 3fwf3 3yfy3 23332');
const EARTH = grid(
  '.ee.........ed. .dC...e.....dC. .....edd.e..... ..eeeddddedde.. eddCdddCddddCdd',
);

function coffin(): Bitmap {
  const box = new Bitmap(20, 38);
  box.polygon(points('5,0 15,0 20,10 16,38 4,38 0,10'), (x) => (x < 10 ? 'p' : 'r'));
  box.polygon(points('6,1 14,1 19,10 15,37 5,37 1,10'), (x) => (x % 5 === 0 ? 'x' : 'R'));
  const lid = box.recoloured({ p: 'y', r: 'Y' });
  // Its tenant is peeping out.
  return lid.rect(4, 6, 12, 4, 'k').stamp(grid('ww..ww wk..wk'), 7, 7).rect(2, 22, 16, 2, 'e');
}

function coat(): Bitmap {
  const body = new Bitmap(31, 31);
  solid(body, 'CdeY', (mask) => mask.ellipse(15, 12, 14, 11, 'w').rect(3, 14, 25, 16, 'w'));
  body.rect(17, 8, 6, 22, (x, y) => (x === 17 ? 'b' : y % 3 === 0 ? 'm' : 'N'));
  body.rect(3, 22, 25, 3, 'a').stamp(grid('yyyy y.aY YYYY'), 18, 22);
  return body.stamp(grid('3434 4333 3334'), 8, 26);
}

const COFFIN = coffin();
const COAT = coat();

function spade(): Bitmap {
  return new Bitmap(11, 38)
    .rect(4, 4, 3, 24, (x) => (x === 4 ? 'n' : 'N'))
    .stamp(grid('nnnnnnN n.....N Nn...NN .NnnNN.'), 2, 0)
    .stamp(BLADE, 0, 27);
}

const SPADE = spade();

function arm(route: string, bob: number): Placed[] {
  const joints = points(route).map(([x, y]): Point => [x, y + bob]);
  const [x, y] = joints.at(-1) ?? [0, 0];
  return [edged(limb(joints, 3, 'Cde')), edged([FIST, x - 2, y - 3])];
}

/** What goes behind his head, and what goes before it. */
function digging({ action, bob }: Pose): [Placed[], Placed[]] {
  if (action === 'windUp') {
    return [
      [
        edged([turned(SPADE, 1), -20, 47]),
        ...arm('10,30 15,39 13,52', 0),
        ...arm('-8,29 -11,40 -4,52', 0),
      ],
      [],
    ];
  }
  if (action === 'strike') {
    return [
      arm('10,24 16,18 17,9', 0),
      [
        edged([turned(SPADE, 3), -2, 1]),
        ...arm('-6,26 -4,15 4,8', 0),
        [EARTH, 26, 0],
        [grid('e...e ..... ..e..'), 30, 13],
      ],
    ];
  }
  return [
    [edged([SPADE, 16, 0]), ...arm('10,28 15,22 20,23', bob)],
    arm('-8,28 -13,21 -11,13', bob),
  ];
}

function gravedigger(pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const jaw = action === 'rest' ? GRIM : BELLOWING;
  const x = -2 + lean * 2;
  const lip = (action === 'strike' ? 26 : 30) + bob;
  const [behind, before] = digging(pose);
  return [
    [COFFIN, -23 + lean, (action === 'windUp' ? 8 : 14) + bob],
    ...legs(BOOT, 1, pose, { d: 'C', e: 'd', C: 'b' }),
    [COAT, -15, 6 + bob],
    edged([LANTERN, 7, 7 + bob]),
    ...behind,
    edged([jaw, x, lip - jaw.height]),
    edged([FACE, x, lip]),
    [jaw, x, lip - jaw.height],
    edged([HAT, x - 2, lip + 6]),
    ...before,
  ];
}

export function sexton(): Figure {
  const remains = assemble([
    [turned(SPADE, 1), -10, 0],
    edged([turned(COFFIN, 3), -22, 0]),
    edged([HAT, -14, 16]),
  ]);
  return animate(gravedigger, remains);
}
