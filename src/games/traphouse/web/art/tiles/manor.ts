import { type Bitmap, grid, paint } from '../../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { MANOR_COVER } from './manor-cover.ts';
import { TILE, type TileSet, wallTop } from './tile-set.ts';

const BOARD = 5;

const KNOT = grid(`
  ..bbbb...
  bbCabCbbb
  ..bbbb...
`);

const BROKEN_BOARD = grid(`
  ..Cbaaaaab.
  bbaaaaaabC.
  .Cbaaaaaabb
  ...baaabC..
`);

const CLAW_MARKS = grid(`
  ...b..b...
  ..bC.bC..b
  ..b..b..bC
  .bC.bC..b.
  .b..b..bC.
  b..b...b..
`);

const DAMASK = grid(`
  ..U..
  .UGU.
  UG.GU
  .UGU.
  ..U..
`);

const PORTRAIT = grid(`
  yYYYYYYYYy
  Yqq5555qqd
  Yq5nnnn5qd
  Yq5rnnr5qd
  YqqnnnNqqd
  YqqqNNqqqd
  YqRRwwRRqd
  YRRRRRRRRd
  Yddddddddd
`).outlined('a');

const WINDOW = grid(`
  YYYYYYYYYYYYYY
  RrRBBBdBIIBRrR
  RrRBIBdIIBBRrR
  RrBBBBdBIIBBrR
  RRddddddddddRR
  YBBBBBdBBBBBBY
  RRBiBBdBBiBBRR
  RrRiiidiiiiRrR
  RxReeeeeeeeRxR
`).outlined('a');

const LETTER = grid(`
  ..mmmmm.
  .mNNNNNm
  .mNmmmNm
  mNNNNNm.
  mNmmNNm.
  mNNNm...
`);

const DROPPED_BOOK = grid(`
  .mmm.mmm.
  mNNNmNNNm
  mNmNmNmNm
  mNNNmNNNm
  xxxxaxxxx
`);

const WINE_STAIN = grid(`
  ...xxx....x
  .xxxxxxx...
  xxxxxxxxx..
  .xxxxxx..x.
  x..xx......
`);

const SPENT_CANDLE = grid(`
  ....a....
  ...NN....
  ...Nm....
  ...Nm..d.
  .ddNmdd.d
  deeeeeed.
  .dddddd..
`);

const COBWEB = grid(`
  F....F....F
  .F.FFFFF.F.
  ..F..F..F..
  .F.FFFFF.F.
  .F.F.F.F.F.
  FFFFFFFFFFF
  .F.F.F.F.F.
  .F.FFFFF.F.
  ..F..F..F..
  .F.FFFFF.F.
  F....F....F
`);

/** Boards run the full width, so any variant meets any other. */
function floorboards(salt: number): Bitmap {
  const floor = paint(TILE, TILE, (_, y) => (Math.floor(y / BOARD) % 2 === 0 ? 'c' : 'C'));
  for (let board = 0; board < TILE / BOARD; board++) {
    const top = board * BOARD;
    const grain = Math.floor(noise(board, 1, salt) * 14);
    floor.rect(0, top + BOARD - 1, TILE, 1, 'b');
    floor.rect(grain, top + 1 + (grain % 2), 6, 1, board % 2 === 0 ? 'C' : 'c');
    if (board === salt % 4) floor.rect(3 + ((salt * 6) % 14), top, 1, BOARD, 'b');
  }
  return floor;
}

function panelledWall(): Bitmap {
  const wall = paint(TILE, TILE, (x) => (x % 10 === 0 ? 'T' : 'h'));
  for (const left of [0, 10]) wall.stamp(DAMASK, left + 3, left === 0 ? 3 : 6);
  wall.rect(0, 0, TILE, 1, 'd').rect(0, 1, TILE, 1, 'a');
  wall.rect(0, 12, TILE, 1, 'e').rect(0, 13, TILE, 6, 'd').rect(0, 19, TILE, 1, 'a');
  for (const left of [1, 11]) {
    wall.rect(left, 14, 8, 4, 'b').rect(left + 1, 15, 7, 3, 'C');
  }
  return wall;
}

export function manor(): TileSet {
  return {
    floors: [
      floorboards(0),
      floorboards(1),
      floorboards(2),
      floorboards(3).stamp(KNOT, 5, 6),
      floorboards(5).stamp(CLAW_MARKS, 5, 8),
      floorboards(4).stamp(BROKEN_BOARD, 4, 10),
    ],
    wallFaces: [
      panelledWall(),
      panelledWall().stamp(grid('mm. bbm .b.'), 13, 2),
      panelledWall().stamp(PORTRAIT, 4, 1),
      panelledWall().stamp(WINDOW, 2, 1),
    ],
    wallTop: wallTop(),
    cover: MANOR_COVER.map((drawing) => grid(drawing).outlined('k')),
    decals: [LETTER, DROPPED_BOOK, WINE_STAIN, SPENT_CANDLE, COBWEB],
  };
}
