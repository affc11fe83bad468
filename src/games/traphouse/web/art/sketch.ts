import type { Point } from '../../../../ui/pixels/bitmap.ts';

/** Points are measured on the drawing, before it gains its outline. */
export interface Sketch {
  readonly drawing: string;
  readonly grip: Point;
  readonly barrelRow: number;
}
