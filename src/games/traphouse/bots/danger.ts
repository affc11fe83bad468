import { distance, type Point, sweep, tileOf } from '../rules/geometry.ts';
import type { Threat } from '../rules/threats.ts';
import type { View } from '../rules/view-types.ts';

/** 200 ms: all that the bot knows of its enemies is this old. */
export const REACTION_TICKS = 12;
/** How far ahead a move is judged. */
export const HORIZON_TICKS = 16;
/** A danger at least this great is a blow that will land. */
export const CERTAIN = 100;

/** The room that it likes to leave round its body. */
const MARGIN = 10;

function isUnder(place: Point, threat: Threat, clearance: number): boolean {
  if (threat.shape !== 'lane') return distance(place, threat) < threat.radius + clearance / 2;
  const far = Math.max(threat.length, 400);
  return sweep(threat, threat.dx * far, threat.dy * far, place, threat.radius + clearance) <= 1;
}

/** How bad it would be to walk from one place to another, judged from an old view. */
export function dangerOf(from: Point, to: Point, seen: View, radius: number): number {
  const clearance = radius + MARGIN;
  let danger = 0;
  for (const monster of [...seen.monsters, ...seen.marks]) {
    const room = distance(to, monster) - monster.radius;
    if (monster.stance !== 'asleep') danger += Math.max(0, 170 - room) ** 2 / 260;
    for (const threat of monster.threats) {
      if (isUnder(to, threat, clearance))
        danger += threat.shape === 'circle' ? CERTAIN * 1.5 : CERTAIN / 2;
    }
  }
  for (const { x, y, vx, vy, kind } of seen.missiles) {
    const now = { x: x + vx * REACTION_TICKS, y: y + vy * REACTION_TICKS };
    const dx = vx * HORIZON_TICKS - (to.x - from.x);
    const dy = vy * HORIZON_TICKS - (to.y - from.y);
    const weight = kind === 'fireball' ? 3 : 1;
    if (sweep(now, dx, dy, from, clearance) <= 1) danger += CERTAIN * weight;
    else if (sweep(now, vx * 50, vy * 50, to, clearance) <= 1) danger += (CERTAIN / 3) * weight;
  }
  for (const fuse of seen.fuses) danger += Math.max(0, fuse.radius + 25 - distance(to, fuse)) * 4;
  for (const web of seen.webs) if (distance(to, web) < web.radius) danger += 25;
  return (
    danger +
    trapDanger(to, seen) +
    trapDanger({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, seen)
  );
}

function trapDanger({ x, y }: Point, { traps, gates }: View): number {
  const trap = traps.find(({ col, row }) => col === tileOf(x) && row === tileOf(y));
  if (!trap) return 0;
  if (trap.phase !== 'idle') return CERTAIN * 0.7;
  return gates.length > 0 ? 8 : 0;
}
