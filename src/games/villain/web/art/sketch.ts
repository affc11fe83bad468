import { Bitmap, CLEAR, grid, type Ink, type Point } from '../../../../ui/pixels/bitmap.ts';
import { between, curve, points, stroke } from '../../../../ui/pixels/brushes.ts';

/**
 * A bitmap that takes its paths as text, such as `'0,0 10,4'`. Methods with a `material` draw a
 * shaded solid, edged in the material's own darkest colour because black would drown small parts.
 */
export class Sketch extends Bitmap {
  fill(ink: Ink, corners: string): this {
    return this.polygon(points(corners), ink);
  }

  trace(ink: Ink, ...paths: string[]): this {
    for (const path of paths) {
      for (const [from, to] of segments(path)) this.line(...from, ...to, ink);
    }
    return this;
  }

  dots(ink: Ink, places: string): this {
    for (const place of points(places)) this.dot(...place, ink);
    return this;
  }

  pixels(left: number, top: number, rows: string): this {
    return this.stamp(grid(rows), left, top);
  }

  /** A flat Bézier stroke that tapers from one radius to another. */
  sweep(ink: Ink, controls: string, from = 0, to = from): this {
    stroke(this, curve(points(controls), 60), from, to, ink);
    return this;
  }

  slab(material: string, corners: string): this {
    return this.solid(material, (mask) => mask.fill('k', corners));
  }

  ball(material: string, x: number, y: number, radiusX: number, radiusY = radiusX): this {
    return this.solid(material, (mask) => mask.ellipse(x, y, radiusX, radiusY, 'k'));
  }

  /** Straight from joint to joint. */
  limb(material: string, joints: string, from = 1, to = from): this {
    const path = segments(joints).flatMap(([start, end]) =>
      Array.from({ length: 41 }, (_, step) => between(start, end, step / 40)),
    );
    return this.solid(material, (mask) => stroke(mask, path, from, to, 'k'));
  }

  /** Curved, and by default tapering to a point. */
  horn(material: string, controls: string, from: number, to = 0): this {
    return this.solid(material, (mask) => mask.sweep('k', controls, from, to));
  }

  /** Lit from the upper right, so that both sides of a battle catch light from centre stage. */
  private solid(material: string, draw: (mask: Sketch) => void): this {
    const mask = new Sketch(this.width, this.height);
    draw(mask);
    const inside = (x: number, y: number): boolean => mask.at(x, y) !== CLEAR;
    const depth = (x: number, y: number, stepX: number, stepY: number): number =>
      inside(x, y) ? 1 + depth(x + stepX, y + stepY, stepX, stepY) : -0.5;
    const facing = (x: number, y: number, stepX: number, stepY: number): number => {
      const behind = depth(x, y, stepX, stepY);
      return behind / (behind + depth(x, y, -stepX, -stepY));
    };
    // The outline of the whole figure will see to edges that have nothing behind them.
    const edge: Ink = (x, y) =>
      inside(x, y) || this.at(x, y) === CLEAR ? CLEAR : material.charAt(0);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!inside(x, y)) continue;
        const light = (facing(x, y, -1, 0) + facing(x, y, 0, 1)) / 2;
        this.dot(x, y, material.charAt(light < 0.35 ? 1 : light < 0.71 ? 2 : 3));
        this.dot(x - 1, y, edge)
          .dot(x + 1, y, edge)
          .dot(x, y - 1, edge)
          .dot(x, y + 1, edge);
      }
    }
    return this;
  }
}

function segments(path: string): [Point, Point][] {
  const joints = points(path);
  return joints.slice(1).map((joint, index) => [joints[index] ?? joint, joint]);
}
