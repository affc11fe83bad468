import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { academy, lair, temple } from './backdrops/halls.ts';
import { mines } from './backdrops/mines.ts';
import { castle, forest, town } from './backdrops/outdoors.ts';
import { Scenery } from './backdrops/scenery.ts';

const PAINTINGS = { lair, town, forest, castle, temple, mines, academy };

export type BackdropId = keyof typeof PAINTINGS;

/** 256 × 144 and opaque, with the horizon at 72 and the landmark in the middle 130 columns. */
export function backdropPicture(id: BackdropId): Bitmap {
  return PAINTINGS[id](new Scenery());
}
