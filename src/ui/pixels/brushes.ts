import { Bitmap, CLEAR, type Ink, type Point } from './bitmap.ts';
import { noise, ramp } from './patterns.ts';

/** Reads points written as in SVG, such as `'0,0 10,4 3,9'`. */
export function points(text: string): Point[] {
  return text.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return [x, y];
  });
}

export function between([fromX, fromY]: Point, [toX, toY]: Point, share: number): Point {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

/** Places along a Bézier curve of any degree, both ends included. */
export function curve(controls: readonly Point[], steps = 40): Point[] {
  const place = ([first = [0, 0], ...rest]: readonly Point[], share: number): Point => {
    if (rest.length === 0) return first;
    const fewer = rest.map((point, index) => between(rest[index - 1] ?? first, point, share));
    return place(fewer, share);
  };
  return Array.from({ length: steps + 1 }, (_, step) => place(controls, step / steps));
}

/** A ramp that dithers only where two shades meet, since small things drown in more. */
export function bands(shades: string, level: (x: number, y: number) => number): Ink {
  return ramp([...shades].map((shade) => shade.repeat(3)).join(''), level);
}

/** Noise from 0 to 1 that changes smoothly over about one unit. */
export function clouds(x: number, y: number, salt = 0): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (row: number): number =>
    noise(left, row, salt) * (1 - x + left) + noise(left + 1, row, salt) * (x - left);
  return along(top) * (1 - y + top) + along(top + 1) * (y - top);
}

/** A flat stroke that tapers from one radius to another. */
export function stroke(
  on: Bitmap,
  path: readonly Point[],
  from: number,
  to: number,
  ink: Ink,
): void {
  path.forEach(([x, y], index) => {
    const radius = from + ((to - from) * index) / path.length;
    on.dot(x, y, ink).ellipse(x, y, radius, radius, ink);
  });
}

/** Draws a shape as a rounded solid, outlined and lit from the upper left like everything else. */
export function solid(
  on: Bitmap,
  shades: string,
  draw: (mask: Bitmap) => void,
  outline = 'k',
): void {
  const mask = new Bitmap(on.width, on.height);
  draw(mask);
  const depth = (x: number, y: number, stepX: number, stepY: number): number =>
    mask.at(x, y) === CLEAR ? -0.5 : 1 + depth(x + stepX, y + stepY, stepX, stepY);
  const facing = (x: number, y: number, stepX: number, stepY: number): number => {
    const beyond = depth(x, y, stepX, stepY);
    return beyond / (beyond + depth(x, y, -stepX, -stepY));
  };
  const lit = bands(shades, (x, y) => 0.45 * facing(x, y, 1, 0) + 0.6 * facing(x, y, 0, 1));
  on.stamp(mask.outlined(outline), -1, -1).rect(0, 0, on.width, on.height, (x, y) => {
    if (mask.at(x, y) !== CLEAR) on.dot(x, y, lit);
    return CLEAR;
  });
}

/** Paints only what is still clear, for glows and for shadows on the ground. */
export function behind(picture: Bitmap, ink: string): Ink {
  return (x, y) => (picture.at(x, y) === CLEAR ? ink : CLEAR);
}

/** A whole from its left half. The light is on the left, so the right takes `shadow`. */
export function symmetric(half: Bitmap, shadow: Readonly<Record<string, string>> = {}): Bitmap {
  return new Bitmap(half.width * 2, half.height)
    .stamp(half, 0, 0)
    .stamp(half.mirrored().recoloured(shadow), half.width, 0);
}
