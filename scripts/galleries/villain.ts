import { type BackdropId, backdropPicture } from '../../src/games/villain/web/art/backdrops.ts';
import {
  FIGURE_IDS,
  type FigureId,
  figurePicture,
} from '../../src/games/villain/web/art/figures.ts';
import { PALETTE } from '../../src/games/villain/web/art/palette.ts';
import type { Bitmap, Point } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

/** Where feet go: three friends, then three heroes. */
const MARKS: Point[] = [
  [66, 104],
  [30, 122],
  [96, 134],
  [196, 108],
  [158, 126],
  [228, 138],
];

const BATTLES: Record<BackdropId, FigureId[]> = {
  lair: ['slime', 'bat', 'villain'],
  town: ['skeleton', 'villain', 'wolf', 'mayor', 'farmer', 'hound'],
  forest: ['witch', 'villain', 'spider', 'huntress', 'boar', 'druid'],
  castle: ['gargoyle', 'villain', 'imp', 'champion', 'knight', 'jester'],
  temple: ['wraith', 'villain', 'zombie', 'bishop', 'inquisitor', 'monk'],
  mines: ['bat', 'villain', 'mimic', 'forgelord', 'sapper', 'golem'],
  academy: ['drake', 'villain', 'slime', 'archmage', 'apprentice', 'owl'],
};

function battle(place: BackdropId): Bitmap {
  const stage = backdropPicture(place);
  MARKS.forEach(([x, y], index) => {
    const id = BATTLES[place][index];
    if (!id) return;
    const figure = figurePicture(id);
    stage.stamp(figure, x - (figure.width >> 1), y - figure.height);
  });
  return stage;
}

const pictures: Record<string, Bitmap> = {};
for (const id of FIGURE_IDS) pictures[`figure-${id}`] = figurePicture(id);
for (const place of Object.keys(BATTLES) as BackdropId[]) {
  pictures[`backdrop-${place}`] = backdropPicture(place);
  pictures[`battle-${place}`] = battle(place);
}

export const gallery: Gallery = { palette: PALETTE, pictures };
