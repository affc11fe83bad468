import { labyrinthCabinet } from '../../games/labyrinth/web/art/cabinet.ts';
import { questCabinet } from '../../games/quest/web/art/cabinet.ts';
import { traphouseCabinet } from '../../games/traphouse/web/art/cabinet.ts';
import { villainCabinet } from '../../games/villain/web/art/cabinet.ts';
import { wizertCabinet } from '../../games/wizert/web/art/cabinet.ts';
import type { Bitmap } from '../../ui/pixels/bitmap.ts';

const CABINETS = {
  wizert: wizertCabinet,
  labyrinth: labyrinthCabinet,
  quest: questCabinet,
  villain: villainCabinet,
  traphouse: traphouseCabinet,
};

/** A game's cabinet, 72 × 128. The marquee, x 6 to 65 and y 18 to 31, is left dark for its name. */
export function cabinetPicture(id: keyof typeof CABINETS): Bitmap {
  return CABINETS[id]();
}
