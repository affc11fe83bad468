import { remembered } from '../../../ui/pixels/canvas.ts';
import { endingPicture, titlePicture } from './art/endings.ts';
import { foePicture } from './art/foes.ts';
import { roomPicture } from './art/rooms.ts';
import { fireballPicture, potionPicture, wizertPortrait } from './art/things.ts';

export const pictures = {
  title: remembered(titlePicture),
  ending: remembered(endingPicture),
  room: remembered(roomPicture),
  foe: remembered(foePicture),
  potion: remembered(potionPicture),
  fireball: remembered(fireballPicture),
  portrait: remembered(wizertPortrait),
};
