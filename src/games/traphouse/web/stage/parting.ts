import type { Point } from '../../rules/geometry.ts';

/** The room that a badge and its bar take. */
const SIZE = { x: 40, y: 44 };

/** Moves badges sideways until none covers another. Each stays on its hunter's side of the rest. */
export function parted(places: readonly Point[]): Point[] {
  const badges = places.map(({ x, y }) => ({ x, y }));
  const inOrder = badges.toSorted((a, b) => a.x - b.x);
  for (const _ of [...places, ...places]) {
    for (const [index, left] of inOrder.entries()) {
      for (const right of inOrder.slice(index + 1)) {
        const overlap = SIZE.x - (right.x - left.x);
        if (overlap <= 0 || Math.abs(right.y - left.y) >= SIZE.y) continue;
        left.x -= overlap / 2;
        right.x += overlap / 2;
      }
    }
  }
  return badges;
}
