import { type Bitmap, grid, paint } from '../../../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../../../ui/pixels/patterns.ts';
import { TILE, type TileSet, wallTop } from '../../tiles/tile-set.ts';
import { cisternCover, VALVE_WHEEL } from './cover.ts';

const DRAIN = grid(`
  ..22222..
  .2k2k2k2.
  22k2k2k22
  22k2k2k22
  22k2k2k22
  .2k2k2k2.
  ..22222..
`).outlined('1');

const SEEP = grid(`
  ....B.....
  .BBBBBB...
  ....B.....
  ....B.....
  ..........
  .......BB.
`);

const SLIME = grid(`
  ...hh....
  .hhhhhh.h
  hhh.hhhh.
  .h...hh..
`);

const OUTFALL = grid(`
  ...eeeee...
  ..eSdddde..
  .eSkkkkkdd.
  .ekkkkkkkd.
  .ekkkkkkkd.
  .ddkiIikdb.
  ..ddiIidb..
  ...biIib...
  ....iIi....
  ....Iii....
  ....iiI....
  ..I.iIi.I..
  ...IIwII...
`).outlined('1');

const FISH_BONES = grid('....m.m.mm. m.m.m.m.mmm .mmmmmmmm1m m.m.m.m.mmm ....m.m.mm.');
const SNAIL = grid('.ddd..U.U dCCCd.U.U dCdCd..U. .ddCdUUU. UUUUUUU..');
const BOTTLE = grid('hGGGGh... GUUGGGGGd hGGGGh...');
const CHAIN = grid('333...333... 3.33333.3333 333...333...');
const RIPPLE = grid('..BBBBB.. BB.....BB B...B...B .BB...BB. ...BBB...');

/** Pairs of bricks in a basket weave, which no other wing's floor has. */
function weave(salt: number): Bitmap {
  return paint(TILE, TILE, (x, y) => {
    const isUpright = x < 10 !== y < 10;
    const [along, across] = isUpright ? [y % 10, x % 5] : [x % 10, y % 5];
    if (along === 0 || across === 0) return '1';
    const isWet = noise(Math.floor(x / 5), Math.floor(y / 5), salt + 20) < 0.16;
    return isWet && across === 1 && along < 4 ? 'B' : 't';
  });
}

/** Small glazed bricks that darken below an old tide mark. */
function brickWall(salt: number): Bitmap {
  const wall = paint(TILE, TILE, (x, y) => {
    const course = Math.floor((y + 2) / 4);
    const across = (x + course * 5) % 10;
    if (y % 4 === 2 || across === 0) return '1';
    if (y > 14 + noise(x >> 1, 0, salt) * 3) return 'h';
    const isGlinting = y % 4 === 3 && across < 3 && noise(x >> 2, course, salt) < 0.5;
    if (isGlinting) return 'i';
    return y % 4 === 1 ? 'T' : 'B';
  });
  return wall.rect(0, 0, TILE, 1, '4').rect(0, 1, TILE, 1, '3').rect(0, 19, TILE, 1, 'k');
}

/** Every face carries the pipe at one height, so that it runs on unbroken. */
function pipedWall(salt: number): Bitmap {
  return brickWall(salt).rect(0, 6, TILE, 5, (_, y) => 'kedbk'.charAt(y - 6));
}

export function cistern(): TileSet {
  const collar = grid('Se ed ed db db').outlined('k');
  return {
    floors: [
      weave(0),
      weave(1),
      weave(2),
      weave(3).stamp(DRAIN, 5, 6),
      weave(4).stamp(SEEP, 6, 10),
      weave(5).stamp(SLIME, 5, 8),
    ],
    wallFaces: [
      pipedWall(0),
      pipedWall(1).stamp(collar, 8, 5),
      pipedWall(2).stamp(VALVE_WHEEL, 4, 3),
      pipedWall(3).stamp(OUTFALL, 3, 4),
    ],
    wallTop: wallTop(),
    cover: cisternCover(),
    decals: [FISH_BONES, SNAIL, BOTTLE, CHAIN, RIPPLE],
  };
}
