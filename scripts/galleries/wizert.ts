import { ROOMS, type RoomId } from '../../src/games/wizert/content/rooms.ts';
import { endingPicture, titlePicture } from '../../src/games/wizert/web/art/endings.ts';
import { foePicture } from '../../src/games/wizert/web/art/foes.ts';
import { PALETTE } from '../../src/games/wizert/web/art/palette.ts';
import { roomPicture } from '../../src/games/wizert/web/art/rooms.ts';
import {
  fireballPicture,
  potionPicture,
  wizertPortrait,
} from '../../src/games/wizert/web/art/things.ts';
import type { Bitmap } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

const FIGHTS = [
  ['goblin', 'cellar'],
  ['orc', 'armoury'],
  ['banshee', 'crypt'],
] as const;

const pictures: Record<string, Bitmap> = { title: titlePicture() };
for (const id of Object.keys(ROOMS) as RoomId[]) pictures[`room-${id}`] = roomPicture(id);
for (const ending of ['escaped', 'slain', 'stranded'] as const) {
  pictures[`ending-${ending}`] = endingPicture(ending);
}
for (const [id, room] of FIGHTS) {
  const foe = foePicture(id, 'idle');
  pictures[`fight-${id}`] = roomPicture(room).stamp(foe, 80 - foe.width / 2, 96 - foe.height);
}
for (const [id] of FIGHTS) {
  for (const pose of ['idle', 'breathe', 'strike'] as const) {
    pictures[`foe-${id}-${pose}`] = foePicture(id, pose);
  }
}
for (const kind of ['health', 'magicka'] as const) pictures[`thing-${kind}`] = potionPicture(kind);
pictures['thing-fireball'] = fireballPicture();
for (const mood of ['well', 'hurt', 'dead'] as const) {
  pictures[`thing-portrait-${mood}`] = wizertPortrait(mood);
}

export const gallery: Gallery = { palette: PALETTE, pictures };
