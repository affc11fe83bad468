import { lightFuse } from './barrels.ts';
import { length, sweep } from './geometry.ts';
import { hurtMonster } from './harm.ts';
import type { Bullet, Monster } from './state.ts';
import { isStanding, LARGEST_RADIUS, retain, type World } from './world.ts';

/** Bullets are fat, so that one which looks like a hit is a hit. */
const BULLET_RADIUS = 3;
/** A bullet stops this share short of a wall, so that a bounce begins in the open. */
const SHORT_OF_WALL = 0.001;

export function flyBullets(world: World): void {
  retain(world.state.bullets, (bullet) => fly(world, bullet));
}

/** Tests the whole of this tick's path, and gives false once the bullet is spent. */
function fly(world: World, bullet: Bullet): boolean {
  const { state, scratch, events } = world;
  const terrain = scratch.terrain(state);
  const free = terrain.ray(bullet, bullet.vx, bullet.vy);
  const share = free === 1 ? 1 : Math.max(0, free - SHORT_OF_WALL);
  const { col, row, sideways } = terrain.struck;
  const dx = bullet.vx * share;
  const dy = bullet.vy * share;
  if (!strikeMonsters(world, bullet, dx, dy)) return false;
  bullet.x += dx;
  bullet.y += dy;
  if (free === 1) return true;

  const speed = length(bullet.vx, bullet.vy);
  events.push({
    kind: 'wall-hit',
    x: bullet.x,
    y: bullet.y,
    dx: bullet.vx / speed,
    dy: bullet.vy / speed,
  });
  if (lightFuse(world, { col, row }) || bullet.bounces === 0) return false;
  bullet.bounces--;
  if (sideways) bullet.vx = -bullet.vx;
  else bullet.vy = -bullet.vy;
  return true;
}

/** Hits monsters nearest first, and gives false if the bullet stops in one. */
function strikeMonsters(world: World, bullet: Bullet, dx: number, dy: number): boolean {
  for (
    let monster = firstInPath(world, bullet, dx, dy);
    monster;
    monster = firstInPath(world, bullet, dx, dy)
  ) {
    const { knockback, bulletSpeed } = world.tuning.guns[bullet.weapon];
    const way = { x: bullet.vx / bulletSpeed, y: bullet.vy / bulletSpeed };
    bullet.hit.push(monster.id);
    bullet.pierces--;
    const landed = hurtMonster(world, monster, {
      damage: bullet.damage,
      by: bullet.weapon,
      way,
      knockback,
    });
    if (!landed || bullet.pierces === 0) return false;
  }
  return true;
}

function firstInPath(
  { tuning, scratch }: World,
  bullet: Bullet,
  dx: number,
  dy: number,
): Monster | undefined {
  const reach = Math.max(Math.abs(dx), Math.abs(dy)) / 2 + LARGEST_RADIUS + BULLET_RADIUS;
  let first: Monster | undefined;
  let soonest = Number.POSITIVE_INFINITY;
  for (const monster of scratch.crowd.near(bullet.x + dx / 2, bullet.y + dy / 2, reach)) {
    const share = sweep(
      bullet,
      dx,
      dy,
      monster,
      tuning.breeds[monster.kind].radius + BULLET_RADIUS,
    );
    if (share >= soonest || !isStanding(monster) || bullet.hit.includes(monster.id)) continue;
    first = monster;
    soonest = share;
  }
  return first;
}
