import type { Bitmap } from '../../ui/pixels/bitmap.ts';
import { labyrinthCabinet } from './cabinets/labyrinth.ts';
import { questCabinet } from './cabinets/quest.ts';
import { traphouseCabinet } from './cabinets/traphouse.ts';
import { villainCabinet } from './cabinets/villain.ts';
import { wizertCabinet } from './cabinets/wizert.ts';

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
