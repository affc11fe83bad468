import { GAMES } from '../../src/catalog.ts';
import { PALETTE } from '../../src/ui/cabinet/palette.ts';
import { type Bitmap, paint } from '../../src/ui/pixels/bitmap.ts';
import { catPicture, floorTile, torchPicture, wallTile } from '../../src/web/art/hall.ts';
import { iconPicture, logoPicture } from '../../src/web/art/logo.ts';
import type { Gallery } from '../contact-sheet.ts';

/** A tile repeated both ways, so that any seam shows. */
function tiled(tile: Bitmap): Bitmap {
  return paint(tile.width * 1.5, tile.height * 1.5, (x, y) =>
    tile.at(x % tile.width, y % tile.height),
  );
}

export const gallery: Gallery = {
  palette: PALETTE,
  pictures: {
    ...Object.fromEntries(GAMES.map(({ id, drawCabinet }) => [`cabinet-${id}`, drawCabinet()])),
    wall: tiled(wallTile()),
    floor: tiled(floorTile()),
    ...Object.fromEntries([0, 1, 2, 3].map((frame) => [`torch-${frame}`, torchPicture(frame)])),
    ...Object.fromEntries([0, 1].map((frame) => [`cat-${frame}`, catPicture(frame)])),
    logo: logoPicture(),
    icon: iconPicture(),
  },
};
