import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import { PASSAGES, type PassageId } from '../../content/deep/passages.ts';
import type { RoomId } from '../../content/rooms.ts';
import type { Scene } from '../../rules/deep/types.ts';
import { BOSS_PICTURES } from '../art/deep/bosses.ts';
import { deepWinPicture } from '../art/deep/endings.ts';
import { FOE_PICTURES } from '../art/deep/foes.ts';
import { iconPicture } from '../art/deep/icons.ts';
import { passagePicture } from '../art/deep/passages.ts';
import type { DeepPose } from '../art/deep/pose.ts';
import { ZONES } from '../art/deep/zones.ts';
import { pictures as classic } from '../pictures.ts';

const OWN = { ...FOE_PICTURES, ...BOSS_PICTURES };

function foePicture(id: FoeId, pose: DeepPose, isMirrored: boolean): Bitmap {
  const picture =
    id === 'goblin' || id === 'orc' || id === 'banshee'
      ? classic.foe(id, pose === 'guard' ? 'idle' : pose)
      : OWN[id](pose);
  return isMirrored ? picture.mirrored() : picture;
}

/** A passage's one thing stands where a foe would, so it is left out while there is one. */
function scenePicture(scene: Scene, floor: number, hasFoes: boolean): Bitmap {
  if (!(scene in PASSAGES)) return classic.room(scene as RoomId);
  const zone = floor > 6 ? 2 : floor > 3 ? 1 : 0;
  return hasFoes ? ZONES[zone]() : passagePicture(scene as PassageId, zone);
}

export const pictures = {
  foe: remembered(foePicture),
  scene: remembered(scenePicture),
  icon: remembered(iconPicture),
  win: remembered(deepWinPicture),
};
