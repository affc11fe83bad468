import { at } from '../../../../kit/lookup.ts';
import type { Point } from '../../rules/geometry.ts';
import { colourOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import { cycle, DANGER, type Frame } from './frame.ts';
import { drawBar } from './hunter.ts';

const LIFT = 62;
const BAR_DROP = 20;
/** The room that a badge and its bar take. */
const SIZE = { x: 40, y: 44 };
const LOW_HEALTH = 0.3;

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

/** Over everything, so that no crowd or darkness hides who is where, or how he is. */
export function drawBadges({ view, places, air, time }: Frame): void {
  const badges = parted(places.map(({ x, y }) => ({ x, y: y - LIFT })));
  for (const { seat, hp, maxHp, ghost } of view.players) {
    const { x, y } = at(badges, seat);
    air.put(pictures.plaque(seat), x, y);
    if (view.killedBy) continue;
    const colour = ghost ? '#fff' : hp < maxHp * LOW_HEALTH ? DANGER : colourOf(seat);
    drawBar(air, { x, y: y + BAR_DROP }, ghost?.ready ?? hp / maxHp, colour);
    if (ghost?.ready === 1) air.put(pictures.icon('heart'), x, y - 28 + cycle([0, -4], time, 15));
  }
}
