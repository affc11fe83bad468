import { type Bitmap, grid, paint } from '../../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { CRYPT_COVER } from './crypt-cover.ts';
import { masonry, TILE, type TileSet, wallTop } from './tile-set.ts';

const CRACK = grid(`
  ......t...
  .....t....
  .....tt...
  ...tt..t..
  ..t.....tt
  ..t.......
  tt........
  t.........
`);

const MOSS = grid(`
  ......hh....
  ...h.hhhh..h
  ..hhhhGhhhh.
  hhhGhhhhhhhh
  .hhhhh.hhh..
  ...h....h...
`);

const CARVED_SKULL = grid(`
  ..ttttt..
  .tuuuuut.
  tuuuuuuut
  tuttuttut
  tuttuttut
  .tuutuut.
  ..tuuut..
  ..ttttt..
`);

const HANGING_MOSS = grid(`
  GgGGgGhGgGG
  hGgGhG.hGh.
  .hG..G..G..
  ..G..h..G..
  ..h.....h..
  ..G........
`);

const NICHE = grid(`
  ...zzzzzz...
  ..zttttttU..
  .ztkkkkkktU.
  ztkkNnnnkktU
  ztkNnnnnnktU
  ztkNknnknktU
  ztkNknnknktU
  ztkkNnnnkktU
  ztkkNkNkkktU
  zzzzzzzzzzzU
  tttttttttttt
`);

const GRATING = grid(`
  ..zzzzzzzz..
  .zk3kk3kk3U.
  zkk4kk4kk4kU
  zkk4kk4kk4kU
  z3343343343U
  zkk4lk4lk4kU
  zkk4kk4kk4kU
  zhh4hh4hh4hU
  zGG3GG3GG3GU
  UUUUGgUUUUUU
  ....Gg......
  .....G......
`);

const BONE = grid(`
  m......m
  NmmmmmmN
  m......m
`);

const RIBCAGE = grid(`
  .m.m.m...
  m.m.m.m..
  mNmNmNmmm
  m.m.m.m..
  .m.m.m...
`);

const TOADSTOOLS = grid(`
  .UzzU....
  UzUzzU...
  ..m...UzU
  ..m....m.
  .hhh..hhh
`);

const PUDDLE = grid(`
  ...ttttt....
  .tttUUttttt.
  tttttttttUtt
  .ttttttttt..
  ....tttt....
`);

const WEEDS = grid(`
  ..G....G.
  G.G.G..G.
  .GhG..GhG
  .hhh...h.
`);

/** Every variant has a joint along its top and left, so any meets any other. */
function flagstones(salt: number): Bitmap {
  const floor = paint(TILE, TILE, (x, y) => (noise(x >> 1, y, salt) < 0.07 ? 'T' : 'u'));
  if (salt % 3 === 1) floor.rect(0, 11, TILE, 9, 'T').rect(0, 10, TILE, 1, 't');
  if (salt % 3 === 2)
    floor.rect(0, 0, 10, 10, 'T').rect(10, 0, 1, TILE, 't').rect(0, 10, 10, 1, 't');
  floor.rect(1, TILE - 1, TILE, 1, 'T').rect(TILE - 1, 1, 1, TILE, 'T');
  return floor.rect(0, 0, TILE, 1, 't').rect(0, 0, 1, TILE, 't').dot(1, 1, 't');
}

function stoneWall(salt: number): Bitmap {
  return masonry('tuUz', salt);
}

export function crypt(): TileSet {
  return {
    floors: [
      flagstones(0),
      flagstones(1),
      flagstones(2),
      flagstones(3).stamp(CRACK, 5, 5),
      flagstones(4).stamp(MOSS, 4, 7),
      flagstones(6).stamp(CARVED_SKULL, 6, 6),
    ],
    wallFaces: [
      stoneWall(0),
      stoneWall(1).stamp(HANGING_MOSS, 4, 1),
      stoneWall(2).stamp(NICHE, 4, 4),
      stoneWall(3).stamp(GRATING, 4, 5),
    ],
    wallTop: wallTop(),
    cover: CRYPT_COVER.map((drawing) => grid(drawing).outlined('k')),
    decals: [BONE, RIBCAGE, TOADSTOOLS, PUDDLE, WEEDS],
  };
}
