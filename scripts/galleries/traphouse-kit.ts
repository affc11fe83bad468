import { HUNTER_FIGURES } from '../../src/games/traphouse/web/art/campaign/hunters.ts';
import { CAMPAIGN_PERKS } from '../../src/games/traphouse/web/art/campaign/perks.ts';
import {
  MISSILE_PICTURES,
  SHOT_PICTURES,
} from '../../src/games/traphouse/web/art/campaign/shots.ts';
import { CAMPAIGN_WEAPONS } from '../../src/games/traphouse/web/art/campaign/weapons.ts';
import { PALETTE } from '../../src/games/traphouse/web/art/palette.ts';
import { playerFigure } from '../../src/games/traphouse/web/art/player.ts';
import { type Bitmap, grid } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

type Entry = [name: string, picture: Bitmap];

function entries<Source>(
  prefix: string,
  record: Readonly<Record<string, Source>>,
  draw: (source: Source) => Bitmap,
): Entry[] {
  return Object.entries(record).map(([id, source]) => [`${prefix}/${id}`, draw(source)]);
}

// The first hunter stands with the others, to compare sizes and silhouettes.
const hunters = Object.entries({ first: playerFigure, ...HUNTER_FIGURES }).flatMap(([id, draw]) => {
  const { idle, walk, roll, remains } = draw();
  return [...idle, ...walk, ...roll, remains].map(
    (picture, index): Entry => [`hunter/${id}${index}`, picture],
  );
});

export const gallery: Gallery = {
  palette: PALETTE,
  pictures: Object.fromEntries([
    ...hunters,
    ...entries('weapon', CAMPAIGN_WEAPONS, ({ drawing }) => grid(drawing).outlined('k')),
    ...entries('shot', SHOT_PICTURES, (draw) => draw()),
    ...entries('missile', MISSILE_PICTURES, (draw) => draw()),
    ...entries('perk', CAMPAIGN_PERKS, (drawing) => grid(drawing).outlined('k')),
  ]),
};
