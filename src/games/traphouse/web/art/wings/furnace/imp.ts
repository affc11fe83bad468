import { Bitmap, CLEAR, grid } from '../../../../../../ui/pixels/bitmap.ts';
import { solid } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, legs, limb, type Placed, type Pose } from '../../puppet.ts';

const HEAD = grid(`
  n.......n
  nn.ppp.nn
  .rrrrrrr.
  .rwwrwwr.
  .rwkrwkr.
  .Rrrrrrr.
  ..RkwwR..
`);

const BODY = grid(`
  rr.......
  rR...RrrR
  ..R..RppR
  ...RRRrR.
`);

const LEG = grid('R. r. rr');

const FUSES = [grid('..y. .yfo .No. N... Y...'), grid('.o.y ..f. .Nyo N... Y...')] as const;

const FLARE = grid(`
  y..f..y
  .o.f.o.
  ffwwwff
  .o.f.o.
  y..Y..y
`);

function bomb(radius: number, shades: string): Bitmap {
  const picture = new Bitmap(radius * 2 + 1, radius * 2 + 1);
  solid(picture, shades, (mask) => mask.ellipse(radius, radius, radius, radius, 'w'), CLEAR);
  return picture.stamp(grid('.w w.'), radius / 2, radius / 2);
}

function bomber(pose: Pose): Placed[] {
  const { action, bob, near } = pose;
  const radius = { rest: 4, windUp: 7, strike: 8 }[action];
  const shades = { rest: '2334', windUp: 'RrOoy', strike: 'oyfww' }[action];
  const squat = action === 'rest' ? bob : -2;
  const flicker = FUSES[bob < 0 || near[1] > 0 ? 1 : 0];
  const top = 13 + squat + radius * 2;
  return [
    ...legs(LEG, 1, pose, { r: 'R' }),
    [BODY, -7, 2 + Math.max(-1, squat)],
    limb(
      [
        [-2, 4],
        [-6, 7 + squat],
        [-6, 12 + squat],
        [-3, 14 + squat],
      ],
      0,
      'rrr',
    ),
    limb(
      [
        [2, 4],
        [6, 7 + squat],
        [6, 12 + squat],
        [3, 14 + squat],
      ],
      0,
      'rrr',
    ),
    [bomb(radius, shades), -radius, 12 + squat],
    action === 'rest' ? [flicker, 0, top] : [FLARE, -3, top],
    edged([HEAD, -4, 5 + squat], 'x'),
  ];
}

export function imp(): Figure {
  const soot = grid(`
    ..n.....n..
    ..nn333nn..
    ..33w3w33..
    .3332o2333.
    32222222O22
  `);
  return animate(bomber, assemble([[soot, -5, 0]]));
}
