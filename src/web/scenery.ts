import { manifestOf } from '../catalog.ts';
import type { Look } from '../core/sim/review.ts';
import { at } from '../kit/lookup.ts';
import { inLook } from '../ui/cabinet/looks.ts';
import { PALETTE } from '../ui/cabinet/palette.ts';
import { Bitmap } from '../ui/pixels/bitmap.ts';
import { remembered, toImageUrl } from '../ui/pixels/canvas.ts';
import { catPicture, floorTile, torchPicture, wallTile } from './art/hall.ts';

const plainCabinet = remembered((id: string) => manifestOf(id).drawCabinet());
const castCabinet = remembered((id: string, look: Look) => inLook(plainCabinet(id), look));

export function cabinetOf(id: string, look?: Look): Bitmap {
  return look ? castCabinet(id, look) : plainCabinet(id);
}

/** Frames side by side, for CSS to step through. */
function filmStrip(frames: readonly Bitmap[]): string {
  const { width, height } = at(frames, 0);
  const strip = new Bitmap(width * frames.length, height);
  for (const [index, frame] of frames.entries()) strip.stamp(frame, index * width, 0);
  return toImageUrl(strip, PALETTE);
}

/** The hall's pictures, as CSS variables. */
export const scenery = remembered(() => ({
  '--wall': toImageUrl(wallTile(), PALETTE),
  '--floor': toImageUrl(floorTile(), PALETTE),
  '--torch': filmStrip([0, 1, 2, 3].map(torchPicture)),
  '--cat': filmStrip([0, 1].map(catPicture)),
}));
