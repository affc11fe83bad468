import { type Bitmap, grid, paint } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { assemble, edged, type Placed } from '../../puppet.ts';

const HOVER = 3;
/** Rows below this one ripple, while the face holds still. */
const HEM = 10;

const SHROUD = grid(`
  ..........wwww...
  ........wwwwwwI..
  .......IwwwIIIII.
  ......IwwIIIIIII.
  ......IwIIIIIIIII
  .....iIwIIIIIIIII
  .....iIIIIIIIIIII
  ....iIIwIIIIIIIII
  ...iIIiwIIIIIIIi.
  .iiIIiIwIIIIIIIi.
  iI.iIiIIiIIIIIi..
  ..iIiIIIiIIiIIi..
  .iIiiIIiIIIiIi...
  iIi.iI.iIIiIIi...
  i..iIi.iIi.iI....
  ..iIi..iI..iI....
  ..ii..iIi..i.....
  .B....ii..B......
  .....B...........
`);

const MOURNFUL = grid('..k.k.. .kk.kk. kyk.kyk kkk.kkk ....... ...k... ..kkk.. ..kBk..');
const WAILING = grid('kk...kk krk.krk .kk.kk. ....... .kkkkk. .kkkkk. .kkBkk. .kBBBk. ..kkk..');
const DANGLING_ARM = grid('IIwww. iiIIww i.i.Iw ....I.');
const REACHING_ARM = grid('........ww. IIIwwwwww.. iiIIIIIIwww i.iI.i..I.. ..i......II');
const RAISED_ARM = grid(`
  w.w.w...
  w.w.w...
  .www....
  .IwI....
  .IwwI...
  .iIwwI..
  .iIIwwI.
  .i.iIIwI
  ...iIiII
  ...i..iI
`);

/** `trail` drags the hem behind, as if in a wind. */
function rippled(phase: number, trail: number): Bitmap {
  const margin = 10;
  return paint(SHROUD.width + margin, SHROUD.height, (x, y) => {
    const depth = Math.max(0, y - HEM);
    const sway = Math.sin(y * 0.7 + (phase * Math.PI) / 2) * Math.min(1, depth / 3);
    return SHROUD.at(x - margin + Math.round(sway + depth * trail), y);
  });
}

function body(face: Bitmap, lift: number, phase: number, trail: number): Placed[] {
  return [
    [rippled(phase, trail), -20, lift],
    [face, -1, lift + 16 - face.height],
  ];
}

function drifting(phase: number, trail: number): Bitmap {
  const lift = HOVER + (phase >> 1);
  return assemble([...body(MOURNFUL, lift, phase, trail), edged([DANGLING_ARM, 4, lift + 4], 'B')]);
}

export function wraith(): Figure {
  const rag = grid(`
    ......wwwI.......
    ....IwwIIIII.....
    ..iIwIkkIkkII..I.
    .iIIiIIIIIIiIIIi.
    ii.iiIi.iiIi.ii.i
  `);
  return {
    idle: [0, 2].map((phase) => drifting(phase, 0)),
    walk: [0, 1, 2, 3].map((phase) => drifting(phase, 0.3)),
    windUp: assemble([
      [RAISED_ARM, -12, HOVER + 14],
      [RAISED_ARM.mirrored(), 6, HOVER + 14],
      ...body(WAILING, HOVER + 3, 1, -0.2),
    ]),
    strike: assemble([
      [REACHING_ARM, 6, 11],
      ...body(WAILING, 1, 0, 1),
      edged([REACHING_ARM, 3, 3], 'B'),
    ]),
    remains: assemble([[rag, -8, 0]]),
  };
}
