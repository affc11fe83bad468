import type { GunId } from '../content/ids.ts';
import type { Point } from './geometry.ts';
import { bonus } from './player.ts';
import type { Player } from './state.ts';
import type { World } from './world.ts';

/** Sends a bullet from a place. A hunter's go from his centre, so that no muzzle reaches through a wall. */
export function launch(
  { state, tuning }: World,
  hunter: Player,
  id: GunId,
  { x, y }: Point,
  way: Point,
  strength: number,
): void {
  const { bulletSpeed, damage, pierces, quirk } = tuning.guns[id];
  state.bullets.push({
    id: state.nextId++,
    x,
    y,
    vx: way.x * bulletSpeed,
    vy: way.y * bulletSpeed,
    damage: Math.round(damage * strength),
    weapon: id,
    hunter: hunter.seat,
    age: 0,
    seeks: quirk?.seeks ?? 0,
    pierces: pierces + bonus(hunter, 'pierces', tuning),
    bounces: (quirk?.bounces ?? 0) + bonus(hunter, 'bounces', tuning),
    hit: [],
  });
}
