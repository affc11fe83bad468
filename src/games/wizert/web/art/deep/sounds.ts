import { type Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';

const SOUNDS = [
  '...Y... ..YWY.. .YWYYo. .YYYYo. .YYYYo. YYYYYoo ...W...',
  '..GGGGG ..GGGGG ..G...G ..G...G GGG.GGG GGG.GGG',
  'RR........ RRR...RR.. .RRR.RRkRY ..RRRRRR.. RRRRRWW... R..WWW....',
  '..MM. ..MMM ..M.M ..M.. MMM.. MMM..',
];

/** A stolen sound: a bell, a bird or a note. Any count from 0 up picks one. */
export function sound(count: number): Bitmap {
  return grid(SOUNDS[count % SOUNDS.length] ?? '');
}
