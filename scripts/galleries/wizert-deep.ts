import { PASSAGES, type PassageId } from '../../src/games/wizert/content/deep/passages.ts';
import { BOSS_PICTURES } from '../../src/games/wizert/web/art/deep/bosses.ts';
import { deepTitlePicture, deepWinPicture } from '../../src/games/wizert/web/art/deep/endings.ts';
import { passagePicture } from '../../src/games/wizert/web/art/deep/passages.ts';
import { ZONES } from '../../src/games/wizert/web/art/deep/zones.ts';
import { PALETTE } from '../../src/games/wizert/web/art/palette.ts';
import type { Bitmap } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

const LAIRS = [
  ['bellwether', 0],
  ['organist', 1],
  ['hush', 2],
] as const;

const pictures: Record<string, Bitmap> = { title: deepTitlePicture(), win: deepWinPicture() };
for (const id of Object.keys(PASSAGES) as PassageId[]) {
  for (const [, zone] of LAIRS) pictures[`passage-${id}-${zone}`] = passagePicture(id, zone);
}
for (const [id] of LAIRS) {
  for (const pose of ['idle', 'strike', 'guard'] as const) {
    pictures[`boss-${id}-${pose}`] = BOSS_PICTURES[id](pose);
  }
}
for (const [id, zone] of LAIRS) {
  pictures[`fight-${id}`] = ZONES[zone]().stamp(BOSS_PICTURES[id]('idle'), 38, 12);
}

export const gallery: Gallery = { palette: PALETTE, pictures };
