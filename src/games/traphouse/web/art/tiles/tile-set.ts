import { type Bitmap, paint } from '../../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';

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

/** Dark blocks in two courses. */
export function wallTop(): Bitmap {
  return paint(TILE, TILE, (x, y) => (y % 10 === 0 || x === (y < 10 ? 0 : 10) ? 'k' : '1'));
}

/** A wall of blocks under a lit coping. `shades` is mortar, shadow, stone and light. */
export function masonry(shades: string, salt: number): Bitmap {
  const wall = paint(TILE, TILE, (x, y) => {
    const course = Math.floor((y + 3) / 5);
    const down = (y + 3) % 5;
    const across = (x + course * 5) % 10;
    if (down === 0 || across === 0) return shades.charAt(0);
    const isShaded = down === 4 || across === 9 || y > 16 || noise(x >> 1, y, salt) < 0.12;
    return shades.charAt(isShaded ? 1 : 2);
  });
  return wall
    .rect(0, 0, TILE, 1, shades.charAt(3))
    .rect(0, 1, TILE, 1, shades.charAt(2))
    .rect(0, TILE - 1, TILE, 1, 'k');
}
