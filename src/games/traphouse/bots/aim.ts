import { FULL_TURN, type Point, wrapAngle } from '../rules/geometry.ts';

export function aimFrom(from: Point, { x, y }: Point): number {
  return wrapAngle((Math.atan2(y - from.y, x - from.x) * FULL_TURN) / (2 * Math.PI));
}
