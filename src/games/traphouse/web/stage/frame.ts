import type { Tuning } from '../../content/tuning.ts';
import type { Point } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';
import type { Layer } from './layer.ts';
import type { Lighting } from './lighting.ts';

/** From the bottom up. The darkness falls between `standing` and `glow`. */
export interface Layers {
  readonly ground: Layer;
  readonly floor: Layer;
  readonly standing: Layer;
  readonly glow: Layer;
  readonly air: Layer;
}

/** All that the parts of the stage need to draw one frame. */
export interface Frame extends Layers {
  readonly view: View;
  readonly tuning: Tuning;
  readonly lighting: Lighting;
  /** In ticks, with the fraction. It runs on after a death, and stops in a pause. */
  readonly time: number;
  /** How far the frame falls between the view before and this one. */
  readonly between: number;
  /** Where each hunter is drawn, and the place that the camera follows. */
  readonly places: readonly Point[];
  readonly focus: Point;
}

export const DANGER = '#ff2d55';

export function mix(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The frame of a loop that is showing. */
export function cycle<Picture>(
  frames: readonly Picture[],
  time: number,
  ticksEach: number,
): Picture {
  return frames[Math.floor(Math.abs(time) / ticksEach) % frames.length] as Picture;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
