import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { Canvas } from './canvas.ts';
import { banshee } from './foes/banshee.ts';
import { goblin } from './foes/goblin.ts';
import { orc } from './foes/orc.ts';
import type { Pose } from './foes/pose.ts';
import { GOLD } from './palette.ts';

/** The Banshees' own queen, in red and with a crown. */
function queen(pose: Pose): Bitmap {
  const crown = new Canvas(56, 76)
    .block('19,9 18,0 23,5 28,0 33,5 38,0 37,9', GOLD)
    .dot(28, 6, 'R');
  return banshee(pose)
    .recoloured({ C: 'R', c: 'r', b: 'u', B: 'r', M: 'W', m: 'l', p: 'd' })
    .stamp(crown.outlined('k'), -1, -1);
}

const FOES = { goblin, orc, banshee, queen };

/** Every pose of a foe has the same size, so that they can replace each other in place. */
export function foePicture(id: keyof typeof FOES, pose: Pose): Bitmap {
  return FOES[id](pose);
}
