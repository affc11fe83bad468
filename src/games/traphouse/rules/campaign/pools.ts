// Water, oil and fire on the floor, and what they do to whoever stands in them.

import { keysOf } from '../../../../kit/lookup.ts';
import type { PoolKind } from '../../content/effects.ts';
import type { Killer } from '../../content/ids.ts';
import { seconds, TILE } from '../../content/units.ts';
import { lightFuse } from '../barrels.ts';
import type { Point } from '../geometry.ts';
import { distance, tileCentre, tileOf, tilesNear } from '../geometry.ts';
import { hurtMonster, hurtPlayersIn } from '../harm.ts';
import { hunterAt } from '../party.ts';
import type { Monster, State } from '../state.ts';
import { TILES } from '../tiles.ts';
import type { World } from '../world.ts';
import { isStanding, retain, roomOf, setTile, tileIn } from '../world.ts';
import { ail } from './defences.ts';

const TILE_FIRE = 0.7 * TILE;
const TRAIL = { ticks: seconds(0.5), radius: 22 };
const FEELS_EVERY = 4;
const UP: Point = { x: 0, y: -1 };
const GIVES = { water: 'wet', oil: 'oiled', fire: 'burning' } as const;

export function pour(
  { state, tuning, scratch }: World,
  { x, y }: Point,
  kind: PoolKind,
  radius: number,
  hunter: number,
  hostile: Killer | null = null,
): void {
  if (scratch.terrain(state).isSolid(tileOf(x), tileOf(y))) return;
  if (state.pools.length >= tuning.elements.mostPools) state.pools.shift();
  state.pools.push({ x, y, kind, radius, hunter, hostile, age: 0 });
}

export function isOn(state: State, kind: 'water' | 'oil', place: Point): boolean {
  return (
    tileIn(roomOf(state), tileOf(place.x), tileOf(place.y)) === TILES[kind] ||
    state.pools.some((pool) => pool.kind === kind && distance(pool, place) <= pool.radius)
  );
}

/** Sets light to the oil and the barrels that a flame of this size touches. */
export function ignite(
  world: World,
  flame: Point,
  radius: number,
  hunter: number,
  hostile: Killer | null = null,
): void {
  const { state, events } = world;
  const room = roomOf(state);
  const caught: (Point & { radius: number })[] = [];
  retain(
    state.pools,
    (pool) =>
      pool.kind !== 'oil' || distance(pool, flame) > pool.radius + radius || !caught.push(pool),
  );
  for (const { col, row } of tilesNear(flame, radius + TILE / 2)) {
    const tile = tileIn(room, col, row);
    if (tile === TILES.barrel) lightFuse(world, { col, row }, hunter);
    if (tile !== TILES.oil) continue;
    setTile(room, col, row, TILES.floor);
    caught.push({ ...tileCentre(col, row), radius: TILE_FIRE });
  }
  for (const oil of caught) {
    pour(world, oil, 'fire', oil.radius, hunter, hostile);
    events.push({ kind: 'ignited', x: oil.x, y: oil.y });
  }
}

function feelFloor(world: World, monster: Monster): void {
  const { state } = world;
  if (isOn(state, 'water', monster)) ail(world, monster, GIVES.water);
  if (isOn(state, 'oil', monster)) ail(world, monster, GIVES.oil);
  const fire = state.pools.find(
    (pool) => pool.kind === 'fire' && !pool.hostile && distance(pool, monster) <= pool.radius,
  );
  if (fire) {
    monster.foe = fire.hunter;
    ail(world, monster, GIVES.fire);
  }
  if (monster.ailments.burning) ignite(world, monster, 0, monster.foe);
}

function suffer(world: World, monster: Monster): void {
  const { state, tuning } = world;
  const { ailments } = monster;
  const { burn } = tuning.elements;
  if (ailments.burning && (state.tick + monster.id) % burn.everyTicks === 0) {
    // Burning oil is a trap, as someone laid it.
    hurtMonster(world, monster, {
      damage: ailments.oiled ? burn.oiledDamage : burn.damage,
      by: 'fire',
      manner: ailments.oiled ? 'trap' : 'other',
      hunter: hunterAt(state, monster.foe),
      way: UP,
      knockback: 0,
    });
  }
}

function wearOff({ ailments }: Monster): void {
  for (const ailment of keysOf(ailments)) {
    const ticks = (ailments[ailment] ?? 0) - 1;
    if (ticks > 0) ailments[ailment] = ticks;
    else delete ailments[ailment];
  }
}

export function runPools(world: World): void {
  const { state, tuning } = world;
  const { fire, poolTicks } = tuning.elements;
  for (const pool of [...state.pools]) {
    pool.age++;
    if (pool.kind !== 'fire') continue;
    if (pool.age === fire.spreadTicks) ignite(world, pool, pool.radius, pool.hunter, pool.hostile);
    if (pool.hostile && pool.age >= fire.kindleTicks)
      hurtPlayersIn(world, pool, pool.radius, fire.damage, pool.hostile);
  }
  retain(state.pools, ({ kind, age }) => age < poolTicks[kind]);
  for (const monster of state.monsters) {
    wearOff(monster);
    if (!isStanding(monster)) continue;
    const { flies, trail } = tuning.breeds[monster.kind];
    const beat = state.tick + monster.id;
    if (!flies && beat % FEELS_EVERY === 0) feelFloor(world, monster);
    if (trail && monster.stance === 'chasing' && beat % TRAIL.ticks === 0)
      pour(world, monster, trail, TRAIL.radius, 0, monster.kind);
    suffer(world, monster);
  }
}
