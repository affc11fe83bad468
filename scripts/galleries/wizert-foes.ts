import { FOE_PICTURES } from '../../src/games/wizert/web/art/deep/foes.ts';
import { PALETTE } from '../../src/games/wizert/web/art/palette.ts';
import { roomPicture } from '../../src/games/wizert/web/art/rooms.ts';
import type { Bitmap } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

const FOES = Object.entries(FOE_PICTURES);

const pictures: Record<string, Bitmap> = {};
for (const [id, draw] of FOES) {
  for (const pose of ['idle', 'strike', 'guard'] as const)
    pictures[`foe-${id}-${pose}`] = draw(pose);
}
// Three to a dark room, which is the hardest place to tell them apart.
for (let first = 0; first < FOES.length; first += 3) {
  const room = roomPicture(first % 2 ? 'cellar' : 'crypt');
  FOES.slice(first, first + 3).forEach(([, draw], place) => {
    const foe = draw('idle');
    room.stamp(foe, 29 + 51 * place - Math.floor(foe.width / 2), 96 - foe.height);
  });
  pictures[`fight-${first / 3 + 1}`] = room;
}

export const gallery: Gallery = { palette: PALETTE, pictures };
