import { type Bitmap, grid, type Ink, type Point } from '../pixels/bitmap.ts';
import { curve as bezier, points } from '../pixels/brushes.ts';
import { flecks, noise, ramp } from '../pixels/patterns.ts';

/** A drawing with the dark outline that lifts a figure off its background. */
export function figure(drawing: string): Bitmap {
  return grid(drawing).outlined('0');
}

/** Light that is the last of `shades` at its centre and fades to the first. */
export function glow(shades: string, centreX: number, centreY: number, radius: number): Ink {
  return ramp(shades, (x, y) => 1 - Math.hypot(x - centreX, y - centreY) / radius);
}

/** The points of a smooth curve, which is pulled towards each control point in turn. */
export function curve(controls: string): Point[] {
  return bezier(points(controls), 48);
}

/** Paints a tapering tentacle or horn, lit from above, in three shades from dark to light. */
export function tendril(picture: Bitmap, controls: string, girth: number, shades: string): void {
  const path = curve(controls);
  [...shades].forEach((shade, layer) => {
    path.forEach(([x, y], step) => {
      const radius = girth * (1 - (0.75 * step) / path.length) - layer * 0.7;
      if (radius > 0) picture.ellipse(x, y - layer * 0.6, radius, radius, shade);
    });
  });
}

/** Courses of blocks. `shades` is the mortar, two faces and the lit top edge. */
export function masonry(shades: string, width: number, height: number): Ink {
  return (x, y) => {
    const course = Math.floor(y / height);
    const across = x + (course % 2) * Math.floor(width / 2);
    if (y % height === 0 || across % width === 0) return shades.charAt(0);
    if (y % height === 1 && noise(x, y) > 0.25) return shades.charAt(3);
    return shades.charAt(noise(Math.floor(across / width), course) > 0.5 ? 1 : 2);
  };
}

/** Scattered single pixels, for stars, sparks and grit. */
export function specks(colour: string, share: number): Ink {
  return flecks(colour, share, colour.charCodeAt(0));
}

export const SKULL = grid(`
  .iiwwi.
  iiiiiii
  i00i00i
  i00i00I
  Iii0iiI
  .IiiiI.
  .i.i.I.`);
