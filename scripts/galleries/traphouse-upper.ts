import type { Figure } from '../../src/games/traphouse/web/art/figure.ts';
import { PALETTE } from '../../src/games/traphouse/web/art/palette.ts';
import { crypt } from '../../src/games/traphouse/web/art/tiles/crypt.ts';
import { manor } from '../../src/games/traphouse/web/art/tiles/manor.ts';
import { TILE, type TileSet } from '../../src/games/traphouse/web/art/tiles/tile-set.ts';
import { FIGURES as CRYPT } from '../../src/games/traphouse/web/art/wings/crypt/figures.ts';
import { FIGURES as MANOR } from '../../src/games/traphouse/web/art/wings/manor/figures.ts';
import { type Bitmap, CLEAR, paint } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

type Entry = [name: string, picture: Bitmap];

const MARGIN = 2;

/** Each frame stands on its wing's floor, to show whether it stands out there. */
function onFloor(frame: Bitmap, { floors }: TileSet): Bitmap {
  return paint(
    frame.width,
    frame.height + 2 * MARGIN,
    (x, y) => floors[Math.floor(x / TILE) % 3]?.at(x % TILE, y % TILE) ?? CLEAR,
  ).stamp(frame, 0, MARGIN);
}

function wing(name: string, figures: Record<string, () => Figure>, tiles: TileSet): Entry[] {
  return Object.entries(figures).flatMap(([id, draw]) =>
    Object.entries(draw()).flatMap(([pose, frames]: [string, Bitmap | Bitmap[]]) =>
      [frames]
        .flat()
        .map((frame, index): Entry => [`${name}/${id}/${pose}${index}`, onFloor(frame, tiles)]),
    ),
  );
}

export const gallery: Gallery = {
  palette: PALETTE,
  pictures: Object.fromEntries([
    ...wing('manor', MANOR, manor()),
    ...wing('crypt', CRYPT, crypt()),
  ]),
};
