import type { MissileKind, Volley } from '../content/attacks.ts';
import { lightFuse } from './barrels.ts';
import { length, type Point, sweep, turned } from './geometry.ts';
import { hurtMonster, hurtPlayer, isSafe } from './harm.ts';
import { monsterPace, nearestHunter } from './party.ts';
import type { Missile, Monster } from './state.ts';
import { facingOf, isStanding, retain, type World } from './world.ts';

/** Smaller than they look, so that a near miss is a miss. */
export const MISSILE_RADIUS = 4;
export const LONGEST_FLIGHT = 1400;

const DART_KNOCKBACK = 4;

interface Shot {
  readonly kind: MissileKind;
  readonly owner: Missile['owner'];
  readonly damage: number;
  readonly speed: number;
  readonly range: number;
}

export function shoot(
  { state }: World,
  { x, y }: Point,
  way: Point,
  { speed, ...shot }: Shot,
): void {
  state.missiles.push({ id: state.nextId++, x, y, vx: way.x * speed, vy: way.y * speed, ...shot });
}

export function flyMissiles(world: World): void {
  const { state, tuning, events } = world;
  retain(state.missiles, (missile) => {
    if (fly(world, missile)) return true;
    const { x, y, kind } = missile;
    if (kind === 'web') state.webs.push({ x, y, ticks: tuning.web.ticks });
    events.push({ kind: 'missile-ended', missile: kind, x, y });
    return false;
  });
  retain(state.webs, (web) => --web.ticks > 0);
}

function fly(world: World, missile: Missile): boolean {
  const { state, tuning, scratch } = world;
  const terrain = scratch.terrain(state);
  const pace = missile.owner ? monsterPace(state, tuning) : 1;
  const free = terrain.ray(missile.x, missile.y, missile.vx * pace, missile.vy * pace);
  if (free < 1) {
    lightFuse(world, terrain.struck, nearestHunter(state, missile).seat);
    return false;
  }
  const dx = missile.vx * pace;
  const dy = missile.vy * pace;
  const landed = strikePlayer(world, missile, dx, dy) || strikeMonster(world, missile, dx, dy);
  missile.x += dx;
  missile.y += dy;
  missile.range -= length(dx, dy);
  return !landed && missile.range > 0;
}

function wayOf({ vx, vy }: Missile): Point {
  return { x: vx / length(vx, vy), y: vy / length(vx, vy) };
}

function strikePlayer(world: World, missile: Missile, dx: number, dy: number): boolean {
  const { state, tuning } = world;
  const struck = state.players.find(
    (player) =>
      !isSafe(player) && sweep(missile, dx, dy, player, tuning.player.radius + MISSILE_RADIUS) <= 1,
  );
  if (!struck) return false;
  if (missile.damage > 0)
    hurtPlayer(world, struck, missile.damage, missile.owner ?? 'dart', wayOf(missile));
  return true;
}

function strikeMonster(world: World, missile: Missile, dx: number, dy: number): boolean {
  if (missile.owner) return false;
  const { tuning, scratch } = world;
  const victim = scratch.crowd
    .near(missile.x, missile.y, length(dx, dy) + MISSILE_RADIUS)
    .find(
      (monster) =>
        isStanding(monster) &&
        sweep(missile, dx, dy, monster, tuning.breeds[monster.kind].radius) <= 1,
    );
  if (!victim) return false;
  const damage = tuning.traps.dart.monster;
  hurtMonster(world, victim, {
    damage,
    by: 'dart',
    manner: 'trap',
    hunter: nearestHunter(world.state, victim),
    way: wayOf(missile),
    knockback: DART_KNOCKBACK,
  });
  return true;
}

export function loose(world: World, monster: Monster, volley: Volley): void {
  const { missile: kind, damage, count, gap } = volley;
  const speed = volley.speed * (world.tuning.descent?.laws.shotSpeed ?? 1);
  // A web comes down where the player stood. Anything else flies on.
  const range = kind === 'web' ? length(monster.reachX, monster.reachY) : LONGEST_FLIGHT;
  for (let index = 0; index < count; index++) {
    const way = turned(facingOf(monster), (index - Math.floor(count / 2)) * gap);
    shoot(world, monster, way, { kind, owner: monster.kind, damage, speed, range });
  }
}
