import type { Bitmap } from '../../../../../ui/pixels/bitmap.ts';

export const TILE = 20;

export interface TileSet {
  /** Six that tile with each other: three plain, then three with detail to use rarely. */
  readonly floors: readonly Bitmap[];
  /** Four south-facing fronts, the first two plain. */
  readonly wallFaces: readonly Bitmap[];
  readonly wallTop: Bitmap;
  /** Four obstacles a tile wide, anchored at the bottom. */
  readonly cover: readonly Bitmap[];
  /** Five small details that lie flat on the floor. */
  readonly decals: readonly Bitmap[];
}
