import { Bitmap, grid, type Point, paint } from '../../../../ui/pixels/bitmap.ts';
import { symmetric } from '../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { banded } from './fire.ts';

export type TrapPhase = 'idle' | 'warning' | 'active';

/** A bevelled floor plate. `shades` is edge, shadow, face and light. */
function plate(shades: string): Bitmap {
  return paint(20, 20, shades.charAt(0))
    .rect(1, 1, 18, 18, shades.charAt(1))
    .rect(1, 1, 17, 17, shades.charAt(3))
    .rect(2, 2, 16, 16, shades.charAt(2));
}

const PLATE_SHADES = { idle: 'k234', warning: 'xr2r', active: 'xR2R' };

const SPIKES = {
  idle: grid('..111.. .1kkk1. .1kkk4. ..445..'),
  warning: grid('...w... ..kwk.. .kw54k. .k543k. ..RRR..'),
  active: grid(`
    ...w...
    ...w...
    ..kwk..
    ..kw4k.
    .kww4k.
    .kw54k.
    .kw543k
    kw5543k
    .kkkkk.`),
};

const SPIKE_FEET: readonly Point[] = [
  [1, 9],
  [9, 9],
  [4, 18],
  [12, 18],
];

export function spikesPicture(phase: TrapPhase): Bitmap {
  const picture = plate(PLATE_SHADES[phase]);
  const spike = SPIKES[phase];
  for (const [x, y] of SPIKE_FEET) picture.stamp(spike, x, y - spike.height);
  return picture;
}

/** The rim and bars, then the pit from its edge to its middle. */
const VENT_SHADES = {
  idle: { frame: 'k123', bars: '43', pit: 'kkx' },
  warning: { frame: 'xr2r', bars: 'a1', pit: 'ROo' },
  active: { frame: 'RoOy', bars: 'oO', pit: 'yfw' },
};

export function ventPicture(phase: TrapPhase): Bitmap {
  const { frame, bars, pit } = VENT_SHADES[phase];
  const vent = plate(frame)
    .ellipse(9.5, 9.5, 7.5, 7.5, phase === 'active' ? 'f' : 'd')
    .ellipse(9.5, 9, 7, 7, phase === 'idle' ? 'e' : 'o')
    .ellipse(9.5, 9.5, 6, 6, pit.charAt(0))
    .ellipse(9.5, 10, 4.5, 4, pit.charAt(1))
    .ellipse(9.5, 10.5, 2.5, 2, pit.charAt(2));
  for (const left of [5, 9, 13]) {
    const inset = left === 9 ? 0 : 1;
    vent.rect(left, 4 + inset, 2, 12 - inset * 2, (x) => bars.charAt(x - left));
  }
  return vent;
}

export function flamePicture(frame: number): Bitmap {
  const turn = (frame * 2 * Math.PI) / 3;
  const shape = new Bitmap(16, 28).ellipse(7.5, 22, 6.5, 5, 'w');
  const tongues = [
    { x: 2, height: 15 + 4 * Math.sin(turn), width: 2 },
    { x: 7.5, height: 23 + Math.cos(turn), width: 4.2 },
    { x: 13, height: 16 + 4 * Math.sin(turn + 2.5), width: 2 },
  ];
  for (const { x, height, width } of tongues) {
    for (let rise = 0; rise < height; rise++) {
      const share = rise / height;
      const sway = Math.sin(rise / 3 - turn + x) * share * 2;
      shape.ellipse(x + sway, 23 - rise, width * (1 - share ** 1.6), 0, 'w');
    }
  }
  return banded(shape, 'Ooyyfw')
    .dot(1 + noise(frame, 1) * 3, 1 + frame * 2, 'y')
    .dot(12 + noise(frame, 2) * 3, 5 - frame * 2, 'o')
    .outlined('R');
}

/** `r` and `p` mark the eyes, which are dark until the trap is about to spit. */
const FACE_FRONT = symmetric(
  grid(`
    44444444
    45544444
    4k554444
    4kkk5545
    4krpkk45
    4krrrk45
    44kkk455
    3444453k
    34444555
    34445kkk
    3445kwkk
    3345kkkx
    33345kkk
    23334555`),
  { 5: '4', 4: '3', 3: '2' },
);

const FACE_SIDE = grid(`
  44555555....
  445444555...
  4544kkkkk...
  4544krpk4...
  4544krrk45..
  43544kk4455.
  433444444555
  343444443kk.
  344444455555
  34444kkwkwk.
  3444kxkkk...
  33444kkwkwk.
  233344455554
  .2233333333.
`);

/** From behind, only the brow, the eyes' glow and the snout show over the top of the block. */
const FACE_BEHIND = symmetric(
  grid(`
    .....5kk
    ....45kk
    ....4455
    .5554445
    5krpk445
    4krrk445
    44kk4444
    34444443`),
  { 5: '4', 4: '3', 3: '2' },
);

function block(width: number, height: number): Bitmap {
  return paint(width, height, (x, y) => {
    if (y === 0 || y === 7) return '5';
    if (y < 7) return noise(x >> 1, y, 4) < 0.12 ? '3' : '4';
    return y % 6 === 2 || (x + Math.floor((y - 2) / 6) * 4) % 9 === 0 ? '2' : '3';
  });
}

export function dartWallPicture(
  facing: 'north' | 'south' | 'east' | 'west',
  warning: boolean,
): Bitmap {
  const stone = new Bitmap(18, 24);
  if (facing === 'south') {
    stone.stamp(block(18, 24), 0, 0).stamp(FACE_FRONT.outlined('1'), 0, 8);
  } else if (facing === 'north') {
    stone.stamp(block(18, 20), 0, 4).stamp(FACE_BEHIND.outlined('1'), 0, -1);
  } else {
    stone.stamp(block(13, 24), 0, 0).stamp(FACE_SIDE.outlined('1'), 5, 6);
  }
  const eyes = warning ? { r: 'r', p: 'w', x: 'r' } : { r: '1', p: '2', x: 'k' };
  const picture = stone.recoloured(eyes).outlined(warning ? 'R' : 'k');
  return facing === 'west' ? picture.mirrored() : picture;
}

/** The place `reach` from the middle of a square picture, `turns` of the way round. */
function around(side: number, turns: number, reach: number): Point {
  const middle = (side - 1) / 2;
  const angle = turns * 2 * Math.PI;
  return [middle + Math.cos(angle) * reach, middle + Math.sin(angle) * reach];
}

const WEB_SPOKES = 9;

export function webPicture(): Bitmap {
  const web = new Bitmap(44, 44);
  const at = (spoke: number, reach: number): Point => around(44, spoke / WEB_SPOKES + 0.03, reach);
  const sheet = Array.from({ length: WEB_SPOKES * 2 }, (_, half): Point => {
    const [x, y] = at(half / 2, half % 2 === 0 ? 18 : 15);
    return [x + 0.5, y + 0.5];
  });
  web.polygon(sheet, 'H');
  for (let spoke = 0; spoke < WEB_SPOKES; spoke++) {
    web.line(...at(spoke, 0), ...at(spoke, 21.5), 'W');
    for (const reach of [9, 17.5]) {
      const sag = at(spoke + 0.5, reach * 0.83);
      web.line(...at(spoke, reach), ...sag, 'W').line(...sag, ...at(spoke + 1, reach), 'W');
    }
  }
  return web;
}

const WATCHING_EYE = grid(`
  ...MMMM...
  .MMjwwjMM.
  MjjwkkwjjM
  MjjwkkwjjM
  .MMjwwjMM.
  ...MMMM...
`);

export function markPicture(frame: number): Bitmap {
  const mark = paint(22, 22, (x, y) => {
    const reach = Math.hypot(x - 10.5, y - 10.5);
    if (reach > 9.6) return '.';
    if (reach > 8.5) return 'M';
    return reach > 7.3 ? 'X' : 'Q';
  });
  for (let ray = 0; ray < 8; ray++) {
    const inner = (ray + frame) % 2 === 0 ? 6 : 9;
    mark.line(...around(22, ray / 8, inner), ...around(22, ray / 8, 10.5), 'j');
  }
  mark.stamp(WATCHING_EYE, 6, 8);
  return frame % 2 === 0 ? mark : mark.recoloured({ j: 'w', M: 'j', X: 'M', Q: 'X' });
}
