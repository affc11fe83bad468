import { Bitmap, CLEAR, type Ink, type Point } from '../../../../ui/pixels/bitmap.ts';
import { points as pointsOf } from '../../../../ui/pixels/brushes.ts';
import { dither, ramp } from '../../../../ui/pixels/patterns.ts';

/** Points written as in SVG, such as `'0,0 10,4 3,9'`. */
type Points = string;

const DARKER = 'kk bn ge ce ru mp ou ld dn Bb Gg Cc Rr Mm Yo Wl nk uk ek pk';
const SHADOW_OF = new Map(DARKER.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

/**
 * A bitmap with an illustrator's brushes. Those that take `shades` draw a solid thing: outlined in
 * black and lit from the upper left, so that everything in the game agrees about the light.
 */
export class Canvas extends Bitmap {
  /** A flat polygon. */
  shape(points: Points, ink: Ink): this {
    return this.polygon(pointsOf(points), ink);
  }

  /** A flat polygon with its corners rounded away. */
  patch(points: Points, ink: Ink): this {
    return this.polygon(rounded(pointsOf(points), true), ink);
  }

  /** Straight lines through the points. A `/` lifts the pen. */
  lines(points: Points, ink: Ink): this {
    for (const run of points.split(' / ')) this.trace(pointsOf(run), ink, 0, 0);
    return this;
  }

  /** Flat curves that taper from one radius to another. A `/` lifts the pen. */
  curves(points: Points, ink: Ink, from = 0, to = from): this {
    for (const run of points.split(' / ')) this.trace(rounded(pointsOf(run), false), ink, from, to);
    return this;
  }

  /** A solid with sharp corners. */
  block(points: Points, shades: string): this {
    return this.solid(shades, (ink) => this.shape(points, ink));
  }

  /** A solid with rounded corners. */
  mass(points: Points, shades: string): this {
    return this.solid(shades, (ink) => this.patch(points, ink));
  }

  /** Solid tapering curves: arms, roots, ribs and ropes. */
  limbs(points: Points, shades: string, from: number, to = from): this {
    return this.solid(shades, (ink) => this.curves(points, ink, from, to));
  }

  ball(x: number, y: number, radiusX: number, radiusY: number, shades: string): this {
    return this.solid(shades, (ink) => this.ellipse(x, y, radiusX, radiusY, ink));
  }

  /** A bevelled board or stone, from three colours: shadow, face and highlight. */
  slab(left: number, top: number, width: number, height: number, shades: string): this {
    return this.rect(left - 1, top - 1, width + 2, height + 2, 'k')
      .rect(left, top, width, height, shades.charAt(0))
      .rect(left, top, width - 1, height - 1, shades.charAt(1))
      .rect(left, top, width - 1, 1, shades.charAt(2));
  }

  /** A dithered halo that thins towards its rim. */
  glow(x: number, y: number, radius: number, colour: string, strength = 0.6): this {
    const share = (atX: number, atY: number): number =>
      strength * (1 - Math.hypot(atX - x, atY - y) / radius);
    return this.ellipse(x, y, radius, radius, dither(CLEAR, colour, share));
  }

  /** An ink that darkens whatever is already painted. */
  dimmed(): Ink {
    return (x, y): string => SHADOW_OF.get(this.at(x, y)) ?? CLEAR;
  }

  shadow(x: number, y: number, radiusX: number, radiusY: number): this {
    return this.ellipse(x, y, radiusX, radiusY, this.dimmed());
  }

  /** Stamps a picture with a black line round it. */
  figure(picture: Bitmap, left: number, top: number): this {
    return this.stamp(picture.outlined('k'), left - 1, top - 1);
  }

  /** Stamps a picture, and its reflection at the same distance from the other edge. */
  pair(picture: Bitmap, left: number, top: number): this {
    const right = this.width - left - picture.width;
    return this.stamp(picture, left, top).stamp(picture.mirrored(), right, top);
  }

  private trace(points: readonly Point[], ink: Ink, from: number, to: number): void {
    points.forEach(([x, y], index) => {
      const [nextX, nextY] = points[index + 1] ?? [x, y];
      const radius = from + ((to - from) * index) / points.length;
      this.line(x, y, nextX, nextY, (atX, atY) => {
        this.ellipse(atX, atY, radius, radius, ink);
        return CLEAR;
      });
    });
  }

  /** Shades each pixel by how much of the solid lies between it and the light. */
  private solid(shades: string, draw: (ink: Ink) => void): this {
    const places = new Map<number, Point>();
    const key = (x: number, y: number): number => y * 1024 + x;
    draw((x, y) => {
      places.set(key(x, y), [x, y]);
      return CLEAR;
    });
    const depth = (x: number, y: number, stepX: number, stepY: number): number => {
      let steps = 1;
      while (places.has(key(x + stepX * steps, y + stepY * steps))) steps++;
      return steps - 0.5;
    };
    const facing = (x: number, y: number, stepX: number, stepY: number): number => {
      const behind = depth(x, y, stepX, stepY);
      return behind / (behind + depth(x, y, -stepX, -stepY));
    };
    const ink = banded(
      shades,
      (x, y) => 0.45 * facing(x, y, 1, 0) + 0.25 * facing(x, y, 1, 1) + 0.3 * facing(x, y, 0, 1),
    );
    for (const [x, y] of places.values()) this.rect(x - 1, y, 3, 1, 'k').rect(x, y - 1, 1, 3, 'k');
    for (const [x, y] of places.values()) this.dot(x, y, ink);
    return this;
  }
}

/** A ramp that dithers only where two shades meet, since small things drown in more. */
export function banded(shades: string, level: (x: number, y: number) => number): Ink {
  return ramp([...shades].map((shade) => shade.repeat(2)).join(''), level);
}

/** Chaikin's corner cutting. A point written twice stays sharp. */
function rounded(points: readonly Point[], closed: boolean, rounds = 2): readonly Point[] {
  if (rounds === 0) return points;
  const cut = points.flatMap(([x, y], index): Point[] => {
    const next = points[closed ? (index + 1) % points.length : index + 1];
    if (!next) return [[x, y]];
    return [0.25, 0.75].map((share) => [x + (next[0] - x) * share, y + (next[1] - y) * share]);
  });
  return rounded(closed ? cut : [...points.slice(0, 1), ...cut], closed, rounds - 1);
}
