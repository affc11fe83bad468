import { Bitmap, CLEAR, type Point, paint } from '../../../../ui/pixels/bitmap.ts';
import type { Figure } from './figure.ts';

/** A part, with its left edge measured from the figure's centre and its bottom from the floor. */
export type Placed = readonly [part: Bitmap, left: number, lift: number, edge?: string];

type Action = 'rest' | 'windUp' | 'strike';

export interface Pose {
  readonly action: Action;
  /** How far the head is thrown forward. */
  readonly lean: number;
  /** How far the body is raised. */
  readonly bob: number;
  /** How far each foot is forward and off the floor. */
  readonly near: Point;
  readonly far: Point;
}

export const STANDING: Pose = { action: 'rest', lean: 0, bob: 0, near: [0, 0], far: [0, 0] };

export const BREATHING: readonly Pose[] = [STANDING, { ...STANDING, bob: -1 }];

const WALKING: readonly Pose[] = [
  { ...STANDING, bob: -1, near: [2, 0], far: [-2, 0] },
  { ...STANDING, near: [0, 0], far: [0, 2] },
  { ...STANDING, bob: -1, near: [-2, 0], far: [1, 0] },
  { ...STANDING, near: [0, 2], far: [-1, 0] },
];

const WINDING_UP: Pose = { action: 'windUp', lean: -2, bob: 0, near: [-1, 0], far: [1, 2] };
const STRIKING: Pose = { action: 'strike', lean: 3, bob: -1, near: [-2, 0], far: [2, 0] };

/** An edge must not spill past the figure, or the outline would be twice as thick there. */
function stampOnPainted(picture: Bitmap, part: Bitmap, left: number, top: number): void {
  picture.rect(left, top, part.width, part.height, (x, y) =>
    picture.at(x, y) === CLEAR ? CLEAR : part.at(x - left, y - top),
  );
}

/** Lays parts from back to front and outlines them, on a picture centred on the feet. */
export function assemble(parts: readonly Placed[]): Bitmap {
  const half = Math.max(...parts.flatMap(([part, left]) => [-left, left + part.width]));
  const height = Math.max(...parts.map(([part, , lift]) => lift + part.height));
  const picture = new Bitmap(half * 2, height);
  for (const [part, left, lift, edge] of parts) {
    const x = half + left;
    const y = height - lift - part.height;
    if (edge) stampOnPainted(picture, part.outlined(edge), x - 1, y - 1);
    picture.stamp(part, x, y);
  }
  return picture.outlined('k');
}

/** Gives a part a line of its own, to part it from whatever lies behind. */
export function edged([part, left, lift]: Placed, colour = 'k'): Placed {
  return [part, left, lift, colour];
}

/** Puts a monster through the poses that all monsters share. */
export function animate(draw: (pose: Pose) => readonly Placed[], remains: Bitmap): Figure {
  return {
    idle: BREATHING.map((pose) => assemble(draw(pose))),
    walk: WALKING.map((pose) => assemble(draw(pose))),
    windUp: assemble(draw(WINDING_UP)),
    strike: assemble(draw(STRIKING)),
    remains,
  };
}

/** A pair of legs, `gap` apart when standing. The far one takes the colours of `shadow`. */
export function legs(
  leg: Bitmap,
  gap: number,
  { near, far }: Pose,
  shadow: Readonly<Record<string, string>> = {},
): Placed[] {
  const half = Math.ceil(gap / 2);
  return [
    [leg.recoloured(shadow), half + far[0], far[1]],
    [leg, half - gap - leg.width + near[0], near[1]],
  ];
}

/** A copy turned clockwise. Only quarter turns keep pixel art crisp. */
export function turned(picture: Bitmap, quarters: number): Bitmap {
  if (quarters === 0) return picture;
  const once = paint(picture.height, picture.width, (x, y) =>
    picture.at(y, picture.height - 1 - x),
  );
  return turned(once, quarters - 1);
}

/** A rounded limb through `joints`, measured as parts are. `shades` is dark, middle, light. */
export function limb(joints: readonly Point[], radius: number, shades: string): Placed {
  const left = Math.min(...joints.map(([x]) => x)) - radius;
  const right = Math.max(...joints.map(([x]) => x)) + radius;
  const lift = Math.min(...joints.map(([, y]) => y)) - radius;
  const top = Math.max(...joints.map(([, y]) => y)) + radius;
  const shape = new Bitmap(right - left + 1, top - lift + 1);
  for (const [index, [toX, toY]] of joints.entries()) {
    const [fromX, fromY] = joints[index - 1] ?? [toX, toY];
    const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(fromX + ((toX - fromX) * step) / steps);
      const y = Math.round(fromY + ((toY - fromY) * step) / steps);
      shape.ellipse(x - left, top - y, radius, radius, 'w');
    }
  }
  return [lit(shape, shades, Math.max(1, radius - 1)), left, lift];
}

function lit(shape: Bitmap, shades: string, shadowDepth: number): Bitmap {
  const isClear = (x: number, y: number): boolean => shape.at(x, y) === CLEAR;
  return paint(shape.width, shape.height, (x, y) => {
    if (isClear(x, y)) return CLEAR;
    if (isClear(x, y - 1)) return shades.charAt(2);
    return shades.charAt(isClear(x + shadowDepth, y) || isClear(x, y + shadowDepth) ? 0 : 1);
  });
}
