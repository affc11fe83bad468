import { Bitmap, CLEAR, paint } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';

/** One round lump of a cloud. */
export type Billow = readonly [x: number, y: number, radius: number];

/** Lumps laid from back to front. `shades` is dark, middle, light. */
export function cloud(side: number, billows: readonly Billow[], shades: string): Bitmap {
  const picture = new Bitmap(side, side);
  for (const [x, y, radius] of billows) {
    picture
      .ellipse(x, y, radius, radius, shades.charAt(0))
      .ellipse(x - radius * 0.1, y - radius * 0.17, radius * 0.82, radius * 0.8, shades.charAt(1))
      .ellipse(x - radius * 0.25, y - radius * 0.4, radius * 0.45, radius * 0.4, shades.charAt(2));
  }
  return picture;
}

/** A star whose points are of uneven length, between `inner` and `outer` from the middle. */
export function burst(side: number, inner: number, outer: number, colour: string): Bitmap {
  const corners = Array.from({ length: 24 }, (_, index) => {
    const angle = (index * Math.PI) / 12 + 0.1;
    const reach = index % 2 === 0 ? outer - (outer - inner) * 0.6 * noise(index, 3) : inner;
    return [side / 2 + Math.cos(angle) * reach, side / 2 + Math.sin(angle) * reach] as const;
  });
  return new Bitmap(side, side).polygon(corners, colour);
}

/** Colours a shape in bands, from its edge inwards, as a cartoon flame is. */
export function banded(shape: Bitmap, shades: string): Bitmap {
  const isInside = (x: number, y: number, depth: number): boolean =>
    [
      shape.at(x - depth, y),
      shape.at(x + depth, y),
      shape.at(x, y - depth * 2),
      shape.at(x, y + Math.ceil(depth / 2)),
    ].every((colour) => colour !== CLEAR);
  return paint(shape.width, shape.height, (x, y) => {
    if (shape.at(x, y) === CLEAR) return CLEAR;
    let depth = 0;
    while (depth < shades.length - 1 && isInside(x, y, depth + 1)) depth++;
    return shades.charAt(depth);
  });
}

/** The picture for a frame of an animation that loops. */
export function frameOf(frames: readonly [Bitmap, ...Bitmap[]], frame: number): Bitmap {
  return frames[frame % frames.length] ?? frames[0];
}
