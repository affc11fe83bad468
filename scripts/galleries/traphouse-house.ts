import { GADGET_PICTURES } from '../../src/games/traphouse/web/art/campaign/gadgets.ts';
import {
  groundPicture,
  HAZARD_PICTURES,
  poolPicture,
} from '../../src/games/traphouse/web/art/campaign/hazards.ts';
import { PROP_PICTURES, SKILL_PICTURES } from '../../src/games/traphouse/web/art/campaign/props.ts';
import { skeleton } from '../../src/games/traphouse/web/art/monsters/skeleton.ts';
import { playerFigure } from '../../src/games/traphouse/web/art/player.ts';
import { TILE, type TileSet } from '../../src/games/traphouse/web/art/tiles/tile-set.ts';
import { cistern } from '../../src/games/traphouse/web/art/wings/cistern/tiles.ts';
import { works } from '../../src/games/traphouse/web/art/wings/works/tiles.ts';
import { Bitmap } from '../../src/ui/pixels/bitmap.ts';
import { noise } from '../../src/ui/pixels/patterns.ts';
import type { Gallery } from '../contact-sheet.ts';
import { palette, stand } from '../mock-room.ts';

type Entry = [name: string, picture: Bitmap];

const PHASES = ['idle', 'warning', 'active'] as const;
const GROUND = { p: 'pit', w: 'water', o: 'oil' } as const;
const ROOM = [
  '.........',
  '.........',
  '.........',
  '.........',
  '.........',
  'ppp.ww.oo',
  'pp.www.o.',
  '.........',
  '.........',
];

function tileAt(tiles: TileSet, column: number, row: number): Bitmap | undefined {
  if (row === 0) return tiles.wallTop;
  if (row === 1) return tiles.wallFaces[[0, 1, 2, 0, 0, 3][column % 6] ?? 0];
  return tiles.floors[Math.floor(noise(column, row) * (noise(column, row, 1) < 0.25 ? 6 : 3))];
}

function groundAt(column: number, row: number): Bitmap | undefined {
  const mark = ROOM[row]?.[column];
  if (mark !== 'p' && mark !== 'w' && mark !== 'o') return undefined;
  const neighbours = [
    ROOM[row - 1]?.[column],
    ROOM[row]?.[column + 1],
    ROOM[row + 1]?.[column],
    ROOM[row]?.[column - 1],
  ];
  const edges = neighbours.reduce(
    (bits, other, side) => (other === mark ? bits : bits + 2 ** side),
    0,
  );
  return groundPicture(GROUND[mark], edges);
}

function mockRoom(tiles: TileSet): Bitmap {
  const room = new Bitmap(9 * TILE, ROOM.length * TILE);
  for (const [row, marks] of ROOM.entries()) {
    for (let column = 0; column < marks.length; column++) {
      for (const picture of [tileAt(tiles, column, row), groundAt(column, row)]) {
        stand(room, picture, (column + 0.5) * TILE, (row + 1) * TILE);
      }
    }
  }
  for (const [index, decal] of tiles.decals.entries()) stand(room, decal, 15 + index * 17, 156);
  for (const [index, cover] of tiles.cover.entries()) stand(room, cover, 30 + index * 40, 72);
  for (const [index, kind] of (['water', 'oil', 'fire'] as const).entries()) {
    stand(room, poolPicture(kind, 10 + index * 2), 104 + index * 28, 176);
  }
  for (const y of [20, 40]) stand(room, PROP_PICTURES.crack(), 70 + (y - 20), y);
  stand(room, playerFigure().idle[0], 25, 97);
  for (const x of [65, 105]) stand(room, skeleton().idle[0]?.mirrored(), x, 97);
  stand(room, PROP_PICTURES.stars(), 65, 75);
  stand(room, PROP_PICTURES.ice(), 105, 99);
  stand(room, PROP_PICTURES.pedlar(), 150, 99);
  return room;
}

export const gallery: Gallery = {
  palette,
  pictures: Object.fromEntries([
    ...Object.entries(HAZARD_PICTURES).flatMap(([id, draw]) =>
      PHASES.map((phase): Entry => [`hazard/${id}/${phase}`, draw(phase)]),
    ),
    ...Object.entries(GADGET_PICTURES).flatMap(([id, draw]): Entry[] => [
      [`gadget/${id}`, draw(false)],
      [`gadget/${id}/sprung`, draw(true)],
    ]),
    ...Object.entries(PROP_PICTURES).map(([id, draw]): Entry => [`prop/${id}`, draw()]),
    ...Object.entries(SKILL_PICTURES).map(([id, draw]): Entry => [`skill/${id}`, draw()]),
    ['room/cistern', mockRoom(cistern())],
    ['room/works', mockRoom(works())],
  ]),
};
