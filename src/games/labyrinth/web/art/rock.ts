import type { Bitmap, Point } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';

interface Stone {
  readonly centre: Point;
  /** Whether the place lies in the gap between two stones. */
  readonly crack: boolean;
  /** How much lighter or darker than its surroundings the place is, from about −1 to 1. */
  readonly relief: number;
}

/** The stone at a place in a packed heap. The heap repeats every 64 pixels, so that cells join. */
export function stoneAt(x: number, y: number, stonesPerRepeat: number): Stone {
  const size = 64 / stonesPerRepeat;
  let [nearest, second, tone] = [99, 99, 0];
  let centre: Point = [x, y];
  for (let neighbour = 0; neighbour < 9; neighbour++) {
    const column = Math.floor(x / size) + (neighbour % 3) - 1;
    const row = Math.floor(y / size) + Math.floor(neighbour / 3) - 1;
    const chance = (salt: number): number =>
      noise(
        (column + stonesPerRepeat) % stonesPerRepeat,
        (row + stonesPerRepeat) % stonesPerRepeat,
        salt,
      );
    const seed: Point = [
      (column + 0.1 + 0.8 * chance(1)) * size,
      (row + 0.1 + 0.8 * chance(2)) * size,
    ];
    const distance = Math.hypot(seed[0] - x, seed[1] - y);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, centre, tone] = [distance, seed, chance(3) - 0.5];
  }
  const slope = (0.7 * (centre[0] - x) + 1.5 * (centre[1] - y)) / size;
  return { centre, crack: second - nearest < 0.9, relief: slope + 0.6 * tone };
}

/** A cone of rock with its base here. A negative height hangs from the roof. */
export function spike(on: Bitmap, x: number, y: number, height: number, shades: string): void {
  const length = Math.abs(height);
  for (let step = 0; step < length; step++) {
    const half = (1 - step / length) ** 1.4 * (1.5 + length / 7) + 0.4 * noise(x, step);
    for (let across = -Math.round(half); across <= half; across++) {
      const side = across < -half * 0.3 ? 2 : across > half * 0.3 ? 0 : 1;
      on.dot(x + across, y - step * Math.sign(height), shades.charAt(side));
    }
  }
}
