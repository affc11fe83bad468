import { manifestOf } from '../catalog.ts';
import { at } from '../kit/lookup.ts';
import { PALETTE } from '../ui/cabinet/palette.ts';
import { Bitmap } from '../ui/pixels/bitmap.ts';
import { remembered, toImageUrl } from '../ui/pixels/canvas.ts';
import { catPicture, floorTile, torchPicture, wallTile } from './art/hall.ts';

export const cabinetOf = remembered((id: string) => manifestOf(id).drawCabinet());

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
