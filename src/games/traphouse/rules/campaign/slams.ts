// What a monster meets when it is thrown.

import { TILE } from '../../content/units.ts';
import { lightFuse } from '../barrels.ts';
import { beyond, length, tileCentre, tileOf } from '../geometry.ts';
import { hurtMonster, monstersIn } from '../harm.ts';
import { hunterAt } from '../party.ts';
import { bonus } from '../player.ts';
import type { Monster } from '../state.ts';
import { WIDEST_BODY } from '../terrain.ts';
import type { World } from '../world.ts';
import { about, isStanding } from '../world.ts';
import { ail } from './defences.ts';

/** The share of its speed that one monster hands on to another. */
const HANDED_ON = 0.7;

export function collide(world: World, monster: Monster): void {
  const { state, tuning, scratch, events } = world;
  const { slam } = tuning.elements;
  const speed = length(monster.pushX, monster.pushY);
  if (speed < slam.fallSpeed || !isStanding(monster)) return;
  const { radius, weight, flies } = tuning.breeds[monster.kind];
  const way = { x: monster.pushX / speed, y: monster.pushY / speed };
  const ahead = beyond(monster, way, Math.min(radius, WIDEST_BODY) + Math.min(speed, TILE / 2));
  const [col, row] = [tileOf(ahead.x), tileOf(ahead.y)];
  const terrain = scratch.terrain(state);
  const hunter = hunterAt(state, monster.foe);
  const blow = { manner: 'trap', hunter, way, knockback: 0 } as const;

  if (terrain.isPit(col, row)) {
    if (flies || weight > slam.heaviestToFall) return;
    events.push({ kind: 'fell', ...about(monster), ...tileCentre(col, row) });
    hurtMonster(world, monster, { ...blow, damage: monster.hp, by: 'pit' });
    return;
  }
  if (speed < slam.speed) return;
  const other = monstersIn(world, ahead, 0).find((each) => each !== monster);
  if (!other && !terrain.isSolid(col, row)) return;
  const damage = Math.round(slam.damage * (1 + bonus(hunter, 'shove', tuning)));
  Object.assign(monster, { pushX: 0, pushY: 0 });
  events.push({ kind: 'slammed', ...about(monster) });
  hurtMonster(world, monster, { ...blow, damage, by: 'slam' });
  ail(world, monster, 'dazed');
  if (other)
    hurtMonster(world, other, { ...blow, damage, by: 'slam', knockback: speed * HANDED_ON });
  else lightFuse(world, { col, row }, hunter.seat);
}
