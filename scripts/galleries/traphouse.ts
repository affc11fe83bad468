import { MONSTER_KINDS, monsterFigure } from '../../src/games/traphouse/web/art/monsters.ts';
import { PALETTE } from '../../src/games/traphouse/web/art/palette.ts';
import { playerFigure } from '../../src/games/traphouse/web/art/player.ts';
import { TILE, type TileSet } from '../../src/games/traphouse/web/art/tiles/tile-set.ts';
import { LOOKS, tileSet } from '../../src/games/traphouse/web/art/tiles.ts';
import { WEAPON_IDS, weaponPicture } from '../../src/games/traphouse/web/art/weapons.ts';
import { Bitmap } from '../../src/ui/pixels/bitmap.ts';
import { noise } from '../../src/ui/pixels/patterns.ts';
import type { Gallery } from '../contact-sheet.ts';

type Entry = [name: string, picture: Bitmap];

const ROOM_COLUMNS = 13;
const ROOM_ROWS = 7;

/** Names every picture in a record of pictures and lists of pictures. */
function entries(prefix: string, record: object): Entry[] {
  return Object.entries(record).flatMap(([name, pictures]: [string, Bitmap | Bitmap[]]) =>
    [pictures].flat().map((picture, index): Entry => [`${prefix}/${name}${index}`, picture]),
  );
}

function stand(room: Bitmap, picture: Bitmap | undefined, x: number, y: number): void {
  if (picture) room.stamp(picture, x - Math.floor(picture.width / 2), y - picture.height);
}

function tileAt(tiles: TileSet, column: number, row: number): Bitmap | undefined {
  if (row === 0) return tiles.wallTop;
  if (row === 1) return tiles.wallFaces[[0, 1, 2, 0, 0, 3][column % 6] ?? 0];
  const variants = noise(column, row, 1) < 0.25 ? 6 : 3;
  return tiles.floors[Math.floor(noise(column, row) * variants)];
}

function mockRoom(tiles: TileSet, monsters: typeof MONSTER_KINDS): Bitmap {
  const room = new Bitmap(ROOM_COLUMNS * TILE, ROOM_ROWS * TILE);
  for (let row = 0; row < ROOM_ROWS; row++) {
    for (let column = 0; column < ROOM_COLUMNS; column++) {
      stand(room, tileAt(tiles, column, row), (column + 0.5) * TILE, (row + 1) * TILE);
    }
  }
  for (const [index, decal] of tiles.decals.entries()) stand(room, decal, 25 + index * 50, 135);
  for (const [index, cover] of tiles.cover.entries()) stand(room, cover, 30 + index * 40, 80);
  stand(room, playerFigure().idle[0], 25, 115);
  stand(room, weaponPicture('m1911').picture, 32, 113);
  for (const [index, kind] of monsters.entries()) {
    stand(room, monsterFigure(kind).idle[0]?.mirrored(), 75 + index * 48, 118);
  }
  return room;
}

const rooms = LOOKS.map((look, place): Entry => {
  const monsters = MONSTER_KINDS.filter((_, index) => index % LOOKS.length === place);
  return [`room/${look}`, mockRoom(tileSet(look), monsters)];
});

export const gallery: Gallery = {
  palette: PALETTE,
  pictures: Object.fromEntries([
    ...entries('player', playerFigure()),
    ...MONSTER_KINDS.flatMap((kind) => entries(kind, monsterFigure(kind))),
    ...WEAPON_IDS.map((id): Entry => [`weapon/${id}`, weaponPicture(id).picture]),
    ...LOOKS.flatMap((look) => entries(`tiles/${look}`, tileSet(look))),
    ...rooms,
  ]),
};
