import { Bitmap, CLEAR, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { solid } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, type Placed, type Pose, turned } from '../../puppet.ts';

const FORK = grid(`
  w.w.5
  w.5.5
  5.5.4
  55554
  .554.
  ..5..
  ..5..
  ..4..
  ..4..
`);

const SPOON = grid(`
  .w55.....
  w5545555w
  .444.....
`);

const KNIFE = grid(`
  ...ed
  ..edd
  .edd.
  w5d..
  54...
`);

const EYES = grid(`
  hhh......
  .wwhh..hh
  wwwkw.wwk
  wwwkw.wwk
  .www...G.
`);

const POUT = grid(`
  .hhhhhh.
  hhghhghh
`);

const MAW = grid(`
  .kgkkgk.
  kkgkkkkk
  kkkkkkkk
  kkhhkgkk
  .khhhgk.
`);

const BEAD_EYES = grid('ww.ww wk.wk');

/** A heap whose lumps shift with `slosh`, since it has no legs to show that it moves. */
function sludge(width: number, height: number, slosh: number): Bitmap {
  const heap = new Bitmap(width, height);
  const lump = (x: number, y: number, across: number, down: number): void => {
    const [radiusX, radiusY] = [across * (width - 1), down * (height - 1)];
    const draw = (mask: Bitmap): Bitmap =>
      mask.ellipse(x * (width - 1), y * (height - 1), radiusX, radiusY, 'w');
    solid(heap, 'Gggl', draw, CLEAR);
  };
  lump(0.28 - slosh / 60, 0.5, 0.18, 0.25);
  lump(0.5, 0.88, 0.5, 0.24);
  lump(0.58 + slosh / 40, 0.52, 0.31, 0.52);
  return heap.dot(width * 0.5, 2, 'f').dot(width * 0.2, height * 0.7, 'l');
}

function drainSludge({ action, bob, lean, near }: Pose): Placed[] {
  const width = { rest: 22 - bob * 2, windUp: 16, strike: 28 }[action];
  const height = { rest: 16 + bob, windUp: 24, strike: 13 }[action];
  const face = -2 + lean + Math.sign(near[0]) + (action === 'strike' ? 1 : 0);
  const mouth = action === 'rest' ? POUT : MAW;
  return [
    [FORK, -width / 2 + 2, height - 6],
    [KNIFE, face + 5, height - 2],
    [sludge(width, height, near[0]), -width / 2, 0],
    edged([SPOON, -width / 2 + 2, 2], 'G'),
    [EYES, face, height - 8],
    [mouth, face + 1, Math.max(0, height - 9 - mouth.height)],
  ];
}

function droplet({ action, bob, lean, near, far }: Pose): Placed[] {
  const width = { rest: 10, windUp: 8, strike: 12 }[action];
  const height = { rest: 8 + bob, windUp: 12, strike: 6 }[action];
  const hop = action === 'rest' ? near[1] + far[1] : 0;
  const face = -1 + Math.sign(lean);
  return [
    [sludge(width, height, near[0]), -width / 2, hop],
    [BEAD_EYES, face, hop + height - 4],
    [grid(action === 'rest' ? 'hh' : 'kkk kkk'), face + 1, hop + Math.max(0, height - 7)],
  ];
}

export function slime(): Figure {
  const remains = assemble([
    [sludge(24, 5, 0), -12, 0],
    edged([turned(FORK, 1), 1, 2], 'h'),
    edged([SPOON, -10, 1], 'h'),
  ]);
  return animate(drainSludge, remains);
}

export function slimelet(): Figure {
  return animate(droplet, assemble([[grid('...llg..... .llgggglg.. GGgGGGGGG.g'), -5, 0]]));
}
