import { Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { points, solid } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { assemble, edged, type Placed } from '../../puppet.ts';

const MOUND = grid(`
  .........eee......
  .......eeedeee....
  .....eedeeedddd...
  ...eeedddNddeddC..
  .eeddddedddddCddC.
  eddCdddddCddddCCdC
  .CCbCCCbCCCCbCCCb.
`);

const RIM = grid(`
  ..ee..............ed..
  .eedde..ee...ee.eeddC.
  eddddeeeddeeeddeddCddC
  ddCddddCddNddCddddCCdC
  .CCbCCCbCCCCbCCCCbCCb.
`);

const CLOD = grid('ee dC');
const PROLEGS = grid('.oo.............oo. O.................O');
const FEELERS = grid('y.......y .o.....o. .O.....O.');
const CHEWING = grid('www.www wwk.wwk wwk.wwk ....... .kkkkk. .kwkwk. ..kkk..');
const GAPING = grid(`
  kr.....rk
  ..RRRRR..
  .RwkwkwR.
  RwkkkkkwR
  RkkxxxkkR
  RwkxxxkwR
  .RkwkwkR.
  ..RRRRR..
`);

function ring(radiusX: number, radiusY: number): Bitmap {
  const flesh = new Bitmap(radiusX * 2 + 1, radiusY * 2 + 1);
  solid(flesh, 'glfw', (mask) => mask.ellipse(radiusX, radiusY, radiusX, radiusY, 'w'), '.');
  return flesh;
}

const RING = ring(6, 3);
const HEAD = ring(6, 5).recoloured({ g: 'd', l: 'O', f: 'o', w: 'y' });

/** `spine` runs through the middle of each ring, and ends at the head. */
function reared(spine: string, face: Bitmap): Bitmap {
  const joints = points(spine);
  const [x, y] = joints.pop() ?? [0, 0];
  return assemble([
    ...joints.map(([ringX, ringY]) => edged([RING, ringX - 6, ringY - 3], 'G')),
    ...joints.slice(1).map(([ringX, ringY]): Placed => [PROLEGS, ringX - 9, ringY - 1]),
    [FEELERS, x - 3, y + 5],
    edged([HEAD, x - 6, y - 5]),
    [face, x + 6 - face.width, y - 4],
    edged([RIM, -11, 0], 'a'),
  ]);
}

function burrowing(frame: number): Bitmap {
  const thrown = [0, 2].map((offset): Placed => {
    const age = (frame + offset) % 4;
    return [CLOD, 1 - age * 4, [8, 10, 8, 4][age] ?? 0];
  });
  const heaved = new Bitmap(MOUND.width, MOUND.height - (frame % 2)).stamp(MOUND, 0, 0);
  return assemble([[heaved, -8, 0], ...thrown]);
}

export function grub(): Figure {
  const limp = [-9, -5, -1].map((x) => edged([ring(3, 3), x + 4, 1], 'G'));
  return {
    idle: ['0,4 -2,7 -2,11 1,16', '0,4 -1,7 -1,10 2,15'].map((spine) => reared(spine, CHEWING)),
    walk: [0, 1, 2, 3].map(burrowing),
    windUp: reared('0,4 1,8 0,12 -2,16 -5,22', GAPING),
    strike: reared('0,4 0,8 3,11 7,12 13,10', GAPING),
    remains: assemble([
      [RIM, -14, 0],
      ...limp,
      edged([ring(4, 3), 6, 0], 'G'),
      [grid('k.k .k. k.k'), 10, 2],
    ]),
  };
}
