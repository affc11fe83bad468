// What a trap of the house does to monsters, whoever's it is.

import { STEPS } from '../../../kit/directions.ts';
import type { TrapFigures } from '../content/tuning.ts';
import { TILE } from '../content/units.ts';
import { ail } from './campaign/defences.ts';
import type { Point } from './geometry.ts';
import { beyond, distance, tileOf } from './geometry.ts';
import { hurtMonster } from './harm.ts';
import type { Monster, Player } from './state.ts';
import type { Trap } from './trap-timing.ts';
import type { World } from './world.ts';
import { isStanding } from './world.ts';

export const UP: Point = { x: 0, y: -1 };

export function announce(
  { events }: World,
  kind: 'trap-warned' | 'trap-sprung',
  { kind: trap }: Trap,
): void {
  if (!events.some((event) => event.kind === kind && event.trap === trap))
    events.push({ kind, trap });
}

export function isUnderfoot({ kind }: Pick<Trap, 'kind'>): boolean {
  return kind !== 'dart' && kind !== 'coil';
}

export function isOnTile({ col, row }: Trap, { x, y }: Point): boolean {
  return tileOf(x) === col && tileOf(y) === row;
}

export function laneOf({ facing }: Pick<Trap, 'facing'>): Point {
  const { col, row } = STEPS[facing ?? 'east'];
  return { x: col, y: row };
}

export function mouthOf(trap: Trap): Point {
  return beyond(trap, laneOf(trap), TILE / 2 + 1);
}

/** Those that it could hurt just now. A boss is too broad to step between traps. */
export function monstersOn({ scratch, tuning }: World, trap: Trap): Monster[] {
  return scratch.crowd.near(trap.x, trap.y, TILE).filter((monster) => {
    const { flies, hasRoutine, radius } = tuning.breeds[monster.kind];
    const isOver = hasRoutine
      ? distance(trap, monster) < radius + TILE / 4
      : isOnTile(trap, monster);
    return isOver && !flies && isStanding(monster) && monster.trapTicks === 0;
  });
}

export function bite(
  world: World,
  { kind }: Trap,
  monster: Monster,
  hunter: Player,
  factor = 1,
): void {
  const { traps, breeds, elements } = world.tuning;
  const { monster: damage, ailment }: TrapFigures = traps[kind];
  monster.trapTicks = breeds[monster.kind].hasRoutine ? elements.boss.trapTicks : traps.activeTicks;
  hurtMonster(world, monster, {
    damage: damage * factor,
    by: kind,
    manner: 'trap',
    hunter,
    way: UP,
    knockback: 0,
  });
  if (ailment) ail(world, monster, ailment);
}
