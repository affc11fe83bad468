import type { Figure } from '../../src/games/traphouse/web/art/figure.ts';
import { PALETTE } from '../../src/games/traphouse/web/art/palette.ts';
import { FIGURES as CISTERN } from '../../src/games/traphouse/web/art/wings/cistern/figures.ts';
import { FIGURES as FURNACE } from '../../src/games/traphouse/web/art/wings/furnace/figures.ts';
import { FIGURES as WORKS } from '../../src/games/traphouse/web/art/wings/works/figures.ts';
import { type Bitmap, paint } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

type Entry = [name: string, picture: Bitmap];

/** Each frame lies on a dark floor, since that is where it must stand out. */
function frames(id: string, figure: Figure): Entry[] {
  return Object.entries(figure).flatMap(([pose, pictures]: [string, Bitmap | Bitmap[]]) =>
    [pictures].flat().map((picture, index): Entry => {
      const floor = paint(picture.width + 2, picture.height + 2, 't');
      return [`${id}/${pose}${index}`, floor.stamp(picture, 1, 1)];
    }),
  );
}

export const gallery: Gallery = {
  palette: PALETTE,
  pictures: Object.fromEntries(
    Object.entries({ ...CISTERN, ...FURNACE, ...WORKS }).flatMap(([id, draw]) =>
      frames(id, draw()),
    ),
  ),
};
