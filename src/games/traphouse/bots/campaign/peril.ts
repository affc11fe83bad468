// What a short walk would run into, judged from a view that is 200 ms old.

import type { Tuning } from '../../content/tuning.ts';
import { seconds } from '../../content/units.ts';
import type { Point } from '../../rules/geometry.ts';
import { distance, length, sweep, tileCentre, tileOf } from '../../rules/geometry.ts';
import { MISSILE_RADIUS } from '../../rules/missiles.ts';
import type { Threat } from '../../rules/threats.ts';
import type { View } from '../../rules/view-types.ts';
import { REACTION_TICKS } from '../danger.ts';

/** A walk is judged as this many ticks of moving, and then some of standing. */
export const WALK_TICKS = 14;
const STAND_TICKS = 22;
const MARGIN = 5;

/** Something that flies, as it must be by now. */
interface Mover extends Point {
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
  readonly weight: number;
}

/** A place that will be struck in so many ticks. */
interface Strike {
  readonly threat: Threat;
  readonly ticks: number;
  readonly weight: number;
}

export interface Perils {
  readonly movers: readonly Mover[];
  readonly strikes: readonly Strike[];
}

export interface Risk {
  /** In points of health, more or less. */
  readonly harm: number;
  /** Ticks until the first of it. */
  readonly soonest: number;
}

export function perilsIn(seen: View, before: View, near: Point, tuning: Tuning): Perils {
  const body = tuning.player.radius + MARGIN;
  const movers: Mover[] = [];
  const strikes: Strike[] = [];
  const move = ({ x, y }: Point, vx: number, vy: number, radius: number, weight: number): void => {
    const now = { x: x + vx * REACTION_TICKS, y: y + vy * REACTION_TICKS };
    if (distance(now, near) < 110 + length(vx, vy) * (WALK_TICKS + STAND_TICKS))
      movers.push({ ...now, vx, vy, radius, weight });
  };
  const circle = ({ x, y }: Point, radius: number, ticks: number, weight: number): void => {
    strikes.push({
      threat: { shape: 'circle', x, y, radius: radius + MARGIN },
      ticks: Math.max(0, ticks - REACTION_TICKS),
      weight,
    });
  };
  for (const shot of seen.missiles)
    move(shot, shot.vx, shot.vy, body + MISSILE_RADIUS, shot.kind === 'web' ? 3 : 10);
  for (const shell of seen.shells)
    circle(shell, shell.radius, (1 - shell.progress) * seconds(0.9), 13);
  for (const fuse of seen.fuses) circle(fuse, fuse.radius, REACTION_TICKS + WALK_TICKS, 20);
  for (const pool of seen.pools)
    if (pool.hostile && pool.kind === 'fire')
      circle(pool, pool.radius, REACTION_TICKS + WALK_TICKS, 7);
  for (const monster of seen.monsters) {
    const attack = monster.attack && tuning.attacks[monster.attack];
    if (!attack) continue;
    const was = before.monsters.find(({ id }) => id === monster.id) ?? monster;
    if (monster.stance === 'leaping')
      move(monster, monster.x - was.x, monster.y - was.y, body + monster.radius, 15);
    const ticks = (1 - monster.progress) * attack.windUpTicks;
    for (const threat of monster.threats) {
      if (threat.shape === 'circle' && attack.blow)
        circle(threat, threat.radius, ticks, attack.blow.damage);
      if (threat.shape !== 'lane') continue;
      const speed = attack.leap?.speed ?? attack.volley?.speed ?? 1;
      const far = attack.leap ? threat.length : seconds(0.6) * speed;
      const lane = { ...threat, length: far, radius: threat.radius + body };
      strikes.push({
        threat: lane,
        ticks: Math.max(0, ticks - REACTION_TICKS) + distance(threat, near) / speed - 4,
        weight: attack.leap ? 12 : 6,
      });
    }
  }
  return { movers, strikes };
}

function isUnder(place: Point, threat: Threat): boolean {
  if (threat.shape !== 'lane') return distance(place, threat) < threat.radius;
  return (
    sweep(threat, threat.dx * threat.length, threat.dy * threat.length, place, threat.radius) <= 1
  );
}

/** Nothing before `safeTicks` counts, as in a roll. */
export function riskOf(from: Point, to: Point, { movers, strikes }: Perils, safeTicks = 0): Risk {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  let harm = 0;
  let soonest = Number.POSITIVE_INFINITY;
  const note = (ticks: number, weight: number): void => {
    if (ticks < safeTicks) return;
    harm += weight / (1 + (ticks * ticks) / 400);
    soonest = Math.min(soonest, ticks);
  };
  for (const mover of movers) {
    const { vx, vy, radius, weight } = mover;
    const onTheWay = sweep(mover, vx * WALK_TICKS - dx, vy * WALK_TICKS - dy, from, radius);
    const later = { x: mover.x + vx * WALK_TICKS, y: mover.y + vy * WALK_TICKS };
    const ticks =
      onTheWay <= 1
        ? onTheWay * WALK_TICKS
        : WALK_TICKS + STAND_TICKS * sweep(later, vx * STAND_TICKS, vy * STAND_TICKS, to, radius);
    if (Number.isFinite(ticks)) note(ticks, weight);
  }
  for (const { threat, ticks, weight } of strikes) {
    const share = Math.min(ticks / WALK_TICKS, threat.shape === 'circle' ? 1.5 : 1);
    if (isUnder({ x: from.x + dx * share, y: from.y + dy * share }, threat))
      note(Math.min(ticks, WALK_TICKS + STAND_TICKS / 2), weight);
  }
  return { harm, soonest };
}

/** Above 0 for a trap that would bite, and below for one that is, or would become, his own. */
export function trapRisk(place: Point, { traps, gates }: View, tuning: Tuning): number {
  const [col, row] = [tileOf(place.x), tileOf(place.y)];
  let risk = 0;
  for (const trap of traps) {
    const isCoil = trap.kind === 'coil';
    const isOn = isCoil
      ? distance(place, tileCentre(trap.col, trap.row)) < tuning.traps.coil.radius + MARGIN
      : trap.col === col && trap.row === row;
    if (!isOn) continue;
    if (trap.hunter !== null) risk -= gates.length > 0 ? 0.3 : 0;
    else risk += trap.phase === 'active' ? 8 : trap.phase === 'warning' ? 4 : 0;
  }
  return risk;
}
