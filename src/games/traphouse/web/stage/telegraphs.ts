import { remembering } from '../../../../kit/memo.ts';
import type { Tuning } from '../../content/tuning.ts';
import { beyond, distance, type Point, toward } from '../../rules/geometry.ts';
import { terrainSeenIn } from '../../rules/terrain.ts';
import type { Threat } from '../../rules/threats.ts';
import type { MonsterView, View } from '../../rules/view-types.ts';

/** A path that strays from a straight line by less than this many pixels is drawn as one. */
const STRAY = 1;
/** More would hide the floor, so a dense ring is shown by some of its spokes. */
const MOST_LANES = 24;

const terrainOf = remembering((view: View) => terrainSeenIn(view));

function isStraight(from: Point, through: Point, to: Point): boolean {
  return distance(beyond(from, toward(from, to), distance(from, through)), through) < STRAY;
}

/** The straight stretches of a path, each reaching a body's radius past its end. */
function lanesAlong(path: readonly Point[], radius: number): Threat[] {
  const lanes: Threat[] = [];
  let first = 0;
  for (const [index, to] of path.entries()) {
    const [from, next] = [path[first], path[index + 1]];
    if (!from || index === first) continue;
    if (next && path.slice(first, index + 1).every((each) => isStraight(from, each, next)))
      continue;
    first = index;
    if (distance(from, to) < STRAY) continue;
    const { x: dx, y: dy } = toward(from, to);
    lanes.push({ shape: 'lane', ...from, dx, dy, length: distance(from, to) + radius, radius });
  }
  return lanes;
}

/** What is marked on the floor. A leap is followed as the rules will move it, along any wall. */
export function telegraphsOf(monster: MonsterView, view: View, tuning: Tuning): readonly Threat[] {
  const { threats, attack, radius } = monster;
  if (threats.length > MOST_LANES)
    return threats.filter(({ shape }, index) => shape !== 'lane' || index % 3 === 0);
  const leap = attack && tuning.attacks[attack].leap;
  const straight = threats.find((threat) => threat.shape === 'lane');
  if (!leap || !straight) return threats;
  const body = { x: monster.x, y: monster.y };
  const path = [{ ...body }];
  for (let tick = 0; tick < leap.ticks; tick++) {
    terrainOf(view).slide(body, straight.dx * leap.speed, straight.dy * leap.speed, radius);
    path.push({ ...body });
  }
  return [...threats.filter((threat) => threat !== straight), ...lanesAlong(path, radius)];
}
