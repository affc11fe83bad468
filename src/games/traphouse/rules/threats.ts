import type { Tuning } from '../content/tuning.ts';
import { beyond, length, type Point, turned } from './geometry.ts';
import { MISSILE_RADIUS } from './missiles.ts';
import type { Monster } from './state.ts';
import { facingOf } from './world.ts';

/** Where an attack that is being wound up will fall. */
export type Threat = Point &
  (
    | { readonly shape: 'circle' | 'landing'; readonly radius: number }
    | {
        readonly shape: 'lane';
        readonly dx: number;
        readonly dy: number;
        readonly length: number;
        readonly radius: number;
      }
  );

const LANDING_RADIUS = 18;
/** A slow missile shows only which way it will go. A fast one shows as far as it flies in this time. */
const LANE_TICKS = 24;

export function threatsOf(monster: Monster, tuning: Tuning): Threat[] {
  if (monster.stance !== 'winding' || !monster.attack) return [];
  const { blow, volley, leap, blink, lob } = tuning.attacks[monster.attack];
  const facing = facingOf(monster);
  const lane = (way: Point, far: number, radius: number): Threat => ({
    shape: 'lane',
    x: monster.x,
    y: monster.y,
    dx: way.x,
    dy: way.y,
    length: far,
    radius,
  });
  const threats: Threat[] = [];
  if (blow)
    threats.push({ shape: 'circle', ...beyond(monster, facing, blow.ahead), radius: blow.radius });
  if (leap) threats.push(lane(facing, leap.speed * leap.ticks, tuning.breeds[monster.kind].radius));
  if (lob)
    threats.push({
      shape: 'circle',
      x: monster.x + monster.reachX,
      y: monster.y + monster.reachY,
      radius: lob.radius,
    });
  if (blink) {
    const far = length(monster.reachX, monster.reachY);
    threats.push({ shape: 'landing', ...beyond(monster, facing, far), radius: LANDING_RADIUS });
  }
  for (let index = 0; volley && index < volley.count; index++) {
    const way = turned(facing, (index - Math.floor(volley.count / 2)) * volley.gap);
    threats.push(lane(way, volley.speed * LANE_TICKS, MISSILE_RADIUS));
  }
  return threats;
}
