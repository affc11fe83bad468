import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import type { RoomId } from '../../content/rooms.ts';
import { bridge, dragon, garden, ice, roots } from './rooms/caverns.ts';
import { banquet, gallery, mirrors, throne, treasury } from './rooms/palace.ts';
import { belfry, cells, chapel, crypt, statues } from './rooms/relics.ts';
import { armoury, cellar, kitchen, webs, well } from './rooms/stores.ts';
import { clockwork, forge, laboratory, library, observatory } from './rooms/workshops.ts';

const SCENES: Record<RoomId, () => Bitmap> = {
  library,
  belfry,
  kitchen,
  gallery,
  garden,
  armoury,
  well,
  crypt,
  clockwork,
  mirrors,
  forge,
  cellar,
  throne,
  webs,
  observatory,
  cells,
  bridge,
  laboratory,
  chapel,
  ice,
  banquet,
  roots,
  treasury,
  statues,
  dragon,
};

/** Paints an opaque 160 by 100 view afresh on each call. */
export function roomPicture(id: RoomId): Bitmap {
  return SCENES[id]();
}
