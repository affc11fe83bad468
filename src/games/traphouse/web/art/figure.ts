import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';

/** Every frame faces right and is anchored at its bottom centre. Frames differ in size. */
export interface Figure {
  readonly idle: readonly Bitmap[];
  readonly walk: readonly Bitmap[];
  readonly windUp: Bitmap;
  readonly strike: Bitmap;
  readonly remains: Bitmap;
}
