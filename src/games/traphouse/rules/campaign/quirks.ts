// Shots that are not plain bullets.

import type { Quirk } from '../../content/weapons.ts';
import { enact } from '../effects.ts';
import type { Point } from '../geometry.ts';
import { distance, length, toward, turned } from '../geometry.ts';
import { monstersIn } from '../harm.ts';
import { hunterAt, nearestOf } from '../party.ts';
import type { Bullet, Monster } from '../state.ts';
import type { Cause, World } from '../world.ts';
import { ignite } from './pools.ts';

const SEEKING_REACH = 320;

export function causeOf({ state, tuning }: World, bullet: Bullet, target?: Monster): Cause {
  const { x, y, vx, vy, weapon: by } = bullet;
  const way = toward({ x: 0, y: 0 }, { x: vx, y: vy });
  return {
    x,
    y,
    way,
    hunter: hunterAt(state, bullet.hunter),
    by,
    isTrap: tuning.guns[by].quirk?.isTrap === true,
    target,
  };
}

function point(bullet: Bullet, way: Point): void {
  const speed = length(bullet.vx, bullet.vy);
  Object.assign(bullet, { vx: way.x * speed, vy: way.y * speed });
}

export function seek(world: World, bullet: Bullet): void {
  const prey = nearestOf(
    monstersIn(world, bullet, SEEKING_REACH).filter(({ id }) => !bullet.hit.includes(id)),
    bullet,
  );
  if (!prey) return;
  const [way, wanted] = [causeOf(world, bullet).way, toward(bullet, prey)];
  point(
    bullet,
    turned(way, way.x * wanted.y - way.y * wanted.x < 0 ? -bullet.seeks : bullet.seeks),
  );
}

/** False once it has been caught. */
function comeBack({ state, tuning }: World, bullet: Bullet, half: number): boolean {
  const hunter = hunterAt(state, bullet.hunter);
  if (bullet.age === half) bullet.hit.length = 0;
  if (bullet.age >= half) point(bullet, toward(bullet, hunter));
  return bullet.age < half || distance(bullet, hunter) > 2 * tuning.player.radius;
}

/** `fly` moves it as a plain bullet for a tick. Both give false once it is spent. */
export function flyOddly(world: World, bullet: Bullet, quirk: Quirk, fly: () => boolean): boolean {
  const { ticks, pulse, ends = [], hits = [], isBeam, returns } = quirk;
  const from = { x: bullet.x, y: bullet.y };
  const half = Math.floor(ticks / 2);
  let isFlying = true;
  do {
    bullet.age++;
    isFlying = (!returns || comeBack(world, bullet, half)) && fly();
    if (returns && !isFlying && bullet.age < half && bullet.pierces > 0)
      [bullet.age, isFlying] = [half - 1, true];
    isFlying &&= bullet.age < ticks;
  } while (isBeam && isFlying);
  if (isBeam)
    world.events.push({ kind: 'beamed', ...from, dx: bullet.x - from.x, dy: bullet.y - from.y });
  if (pulse && bullet.age % pulse.ticks === 0) enact(world, pulse.effects, causeOf(world, bullet));
  if (hits.some((effect) => effect.do === 'afflict' && effect.ailment === 'burning'))
    ignite(world, bullet, 0, bullet.hunter);
  if (!isFlying) enact(world, ends, causeOf(world, bullet));
  return isFlying;
}
