import type { BackdropId } from '../../src/games/villain/web/art/backdrops.ts';
import {
  type CampaignBackdropId,
  campaignBackdropPicture,
} from '../../src/games/villain/web/art/campaign/backdrops.ts';
import {
  CAMPAIGN_FIGURE_IDS,
  type CampaignFigureId,
  campaignFigurePicture,
} from '../../src/games/villain/web/art/campaign/figures.ts';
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

type Place = BackdropId | CampaignBackdropId;

const BATTLES: Record<Place, (FigureId | CampaignFigureId)[]> = {
  lair: ['slime', 'bat', 'villain'],
  town: ['skeleton', 'villain', 'wolf', 'mayor', 'farmer', 'hound'],
  forest: ['witch', 'villain', 'spider', 'huntress', 'boar', 'druid'],
  castle: ['gargoyle', 'villain', 'imp', 'champion', 'knight', 'jester'],
  temple: ['wraith', 'villain', 'zombie', 'bishop', 'inquisitor', 'monk'],
  mines: ['bat', 'villain', 'mimic', 'forgelord', 'sapper', 'golem'],
  academy: ['drake', 'villain', 'slime', 'archmage', 'apprentice', 'owl'],
  palace: ['bear', 'chandler', 'goose', 'lamplighter', 'lampboy', 'lamp'],
  dawn: ['raven', 'mummer', 'hedgehog'],
  ruin: ['moth', 'leech', 'bloodworm'],
};

function battle(place: Place): Bitmap {
  const stage = campaignBackdropPicture(place);
  MARKS.forEach(([x, y], index) => {
    const id = BATTLES[place][index];
    if (!id) return;
    const figure = campaignFigurePicture(id);
    stage.stamp(figure, x - (figure.width >> 1), y - figure.height);
  });
  return stage;
}

const pictures: Record<string, Bitmap> = {};
for (const id of FIGURE_IDS) pictures[`figure-${id}`] = figurePicture(id);
for (const id of CAMPAIGN_FIGURE_IDS) pictures[`campaign-${id}`] = campaignFigurePicture(id);
for (const place of Object.keys(BATTLES) as Place[]) {
  pictures[`backdrop-${place}`] = campaignBackdropPicture(place);
  pictures[`battle-${place}`] = battle(place);
}

export const gallery: Gallery = { palette: PALETTE, pictures };
