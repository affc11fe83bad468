import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { banshee } from './foes/banshee.ts';
import { goblin } from './foes/goblin.ts';
import { orc } from './foes/orc.ts';
import type { Pose } from './foes/pose.ts';

const FOES = { goblin, orc, banshee };

/** Every pose of a foe has the same size, so that they can replace each other in place. */
export function foePicture(id: 'goblin' | 'orc' | 'banshee', pose: Pose): Bitmap {
  return FOES[id](pose);
}
