import { type Bitmap, grid, paint } from '../../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { FURNACE_COVER } from './furnace-cover.ts';
import { masonry, TILE, type TileSet, wallTop } from './tile-set.ts';

const EMBER_CRACK = grid(`
  .......A.....
  ......Ax.....
  ......xO.....
  .......Ox....
  A....xOoOA...
  xA..xO..xOxA.
  .xOOx....A.xA
  ..Ax.........
  ...xA........
  ...A.........
`);

const COOLING_CRACK = grid(`
  A.........
  .Ax.......
  ..xxA..A..
  ...xRxxA..
  .....xA...
  .....Ax...
  ......AA..
`);

const FIRE_DOOR = grid(`
  ...344443...
  .3432222343.
  .42kkkkkk23.
  42kkOkkkOk23
  42kOoOkOoO23
  42O1oO1oo123
  42o1yo1yo123
  42y1fy1fy123
  444444444443
  222222222222
`);

const PIPE = grid(`
  ..3432..
  ..3432..
  .455443.
  .222222.
  ..3432..
  ..RrrR..
  .R3r32R.
  .rrpprr.
  .R3r32R.
  ..RrrR..
  ..3432..
  ..3432..
  .455443.
  .222222.
  ..3432..
  ..3432..
  ..2321..
`);

const LAVA_SEAM = grid(`
  ..x...
  ..Ox..
  .xO...
  .Oo...
  ..oOx.
  ...Ox.
  ...x..
`);

const CHAIN = grid(`
  333.......
  3.3333....
  333..3.333
  ...33333.3
  .......333
`);

const COALS = grid(`
  ..AA.....
  .AFAA..A.
  AAAxRAAFA
  .AAAA.AA.
`);

const COG = grid(`
  ..3.3.3..
  .3333333.
  333AAA333
  .33AAA33.
  233333332
  .2232322.
  ..2.2.2..
`);

const SCORCH = grid(`
  ..A..A...A.
  ...AAAAA...
  A.AAAAAAAA.
  .AAAAAAAA.A
  ...AAAAA...
  .A...A..A..
`);

const ASH = grid(`
  ....FF....
  ..FFmFFF..
  FFFFFFEFFF
  ..EFFFFE..
`);

/** Two courses of slabs, the lower one shifted by half, with the same joints in every variant. */
function basaltSlabs(salt: number): Bitmap {
  return paint(TILE, TILE, (x, y) => {
    const across = (x + (y < 10 ? 0 : 10)) % TILE;
    const down = y % 10;
    const fromSide = Math.min(across, TILE - across);
    const fromEnd = Math.min(down, 10 - down);
    if (fromSide === 0 || fromEnd === 0 || fromSide + fromEnd < 3) return 'A';
    return down === 9 || noise(x >> 1, y, salt) < 0.1 ? 'D' : 'E';
  });
}

function ironPlate(): Bitmap {
  const plate = paint(TILE, TILE, 'A').rect(1, 1, TILE - 1, TILE - 1, '2');
  for (const x of [3, 16]) {
    for (const y of [3, 16]) plate.dot(x, y, '3').dot(x, y + 1, 'A');
  }
  for (const step of [0, 4, 8]) plate.line(5 + step, 12, 7 + step, 8, 'A');
  return plate;
}

function bandedWall(salt: number): Bitmap {
  const wall = masonry('aEFm', salt).rect(0, 14, TILE, 3, '2').rect(0, 14, TILE, 1, '3');
  for (const x of [2, 7, 12, 17]) wall.dot(x, 15, '4');
  return wall.rect(0, 17, TILE, 1, 'a').rect(0, 18, TILE, 1, 'x');
}

export function furnace(): TileSet {
  return {
    floors: [
      basaltSlabs(0),
      basaltSlabs(1),
      basaltSlabs(2),
      basaltSlabs(3).stamp(COOLING_CRACK, 5, 3),
      basaltSlabs(4).stamp(EMBER_CRACK, 4, 6),
      ironPlate(),
    ],
    wallFaces: [
      bandedWall(0),
      bandedWall(1).stamp(LAVA_SEAM, 8, 4),
      bandedWall(2).stamp(FIRE_DOOR.outlined('a'), 3, 5),
      bandedWall(3).stamp(PIPE.outlined('a'), 5, 1),
    ],
    wallTop: wallTop(),
    cover: FURNACE_COVER.map((drawing) => grid(drawing).outlined('k')),
    decals: [CHAIN, COALS, COG, SCORCH, ASH],
  };
}
