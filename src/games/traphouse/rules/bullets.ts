import { degrees } from '../content/units.ts';
import { causeOf, flyOddly, seek } from './campaign/quirks.ts';
import { enact } from './effects.ts';
import { length, sweep } from './geometry.ts';
import { hurtMonster } from './harm.ts';
import { hunterAt } from './party.ts';
import { bonus } from './player.ts';
import type { Bullet, Monster } from './state.ts';
import type { Terrain } from './terrain.ts';
import { strikeWall } from './walls.ts';
import { isStanding, retain, type World } from './world.ts';

/** Bullets are fat, so that one which looks like a hit is a hit. */
const BULLET_RADIUS = 3;
/** A bullet stops this share short of a wall, so that a bounce begins in the open. */
const SHORT_OF_WALL = 0.001;
const TURN_AFTER_BOUNCE = degrees(9);

export function flyBullets(world: World): void {
  const terrain = world.scratch.terrain(world.state);
  retain(world.state.bullets, (bullet) => {
    const { quirk } = world.tuning.guns[bullet.weapon];
    if (bullet.seeks > 0) seek(world, bullet);
    return quirk
      ? flyOddly(world, bullet, quirk, () => fly(world, terrain, bullet))
      : fly(world, terrain, bullet);
  });
}

/** Tests the whole of this tick's path, and gives false once the bullet is spent. */
function fly(world: World, terrain: Terrain, bullet: Bullet): boolean {
  const free = terrain.ray(bullet.x, bullet.y, bullet.vx, bullet.vy);
  const share = free === 1 ? 1 : Math.max(0, free - SHORT_OF_WALL);
  const dx = bullet.vx * share;
  const dy = bullet.vy * share;
  if (!strikeMonsters(world, bullet, dx, dy)) return false;
  bullet.x += dx;
  bullet.y += dy;
  return free === 1 || meetWall(world, terrain, bullet);
}

/** Gives true if the bullet bounces. */
function meetWall(world: World, terrain: Terrain, bullet: Bullet): boolean {
  const { col, row, sideways } = terrain.struck;
  const speed = length(bullet.vx, bullet.vy);
  world.events.push({
    kind: 'wall-hit',
    x: bullet.x,
    y: bullet.y,
    dx: bullet.vx / speed,
    dy: bullet.vy / speed,
  });
  if (strikeWall(world, { col, row }, bullet.hunter) || bullet.bounces === 0) return false;
  bullet.bounces--;
  if (bonus(hunterAt(world.state, bullet.hunter), 'bounceSeeks', world.tuning) > 0)
    bullet.seeks = TURN_AFTER_BOUNCE;
  if (sideways) bullet.vx = -bullet.vx;
  else bullet.vy = -bullet.vy;
  return true;
}

/** Hits monsters nearest first, and gives false if the bullet stops in one. */
function strikeMonsters(world: World, bullet: Bullet, dx: number, dy: number): boolean {
  const reach = (Math.abs(dx) + Math.abs(dy)) / 2 + BULLET_RADIUS;
  const near = world.scratch.crowd.near(bullet.x + dx / 2, bullet.y + dy / 2, reach);
  if (near.length === 0) return true;
  for (
    let monster = firstInPath(world, near, bullet, dx, dy);
    monster;
    monster = firstInPath(world, near, bullet, dx, dy)
  ) {
    const { knockback, bulletSpeed, quirk } = world.tuning.guns[bullet.weapon];
    const way = { x: bullet.vx / bulletSpeed, y: bullet.vy / bulletSpeed };
    bullet.hit.push(monster.id);
    bullet.pierces--;
    const landed = hurtMonster(world, monster, {
      damage: bullet.damage,
      by: bullet.weapon,
      manner: quirk?.isTrap ? 'trap' : 'shot',
      hunter: hunterAt(world.state, bullet.hunter),
      way,
      knockback,
    });
    if (quirk?.hits) enact(world, quirk.hits, causeOf(world, bullet, monster));
    if (!landed || bullet.pierces === 0) return false;
  }
  return true;
}

function firstInPath(
  { tuning }: World,
  near: readonly Monster[],
  bullet: Bullet,
  dx: number,
  dy: number,
): Monster | undefined {
  let first: Monster | undefined;
  let soonest = Number.POSITIVE_INFINITY;
  for (const monster of near) {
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
