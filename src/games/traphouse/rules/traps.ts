import { STEPS } from '../../../kit/directions.ts';
import { TILE } from '../content/units.ts';
import { beyond, type Point, tileCentre, tileOf } from './geometry.ts';
import { hurtMonster, hurtPlayer } from './harm.ts';
import { LONGEST_FLIGHT, shoot } from './missiles.ts';
import { isArmed, type Trap, ticksToSpring } from './trap-timing.ts';
import { isStanding, roomOf, type World } from './world.ts';

const UP: Point = { x: 0, y: -1 };

export function runTraps(world: World): void {
  const { state, tuning, scratch, events } = world;
  const room = roomOf(state);
  if (!isArmed(room)) return;
  state.roomTicks++;
  const announce = (kind: 'trap-warned' | 'trap-sprung', { kind: trap }: Trap): void => {
    if (!events.some((event) => event.kind === kind && event.trap === trap))
      events.push({ kind, trap });
  };
  for (const trap of scratch.traps(room)) {
    const ticks = ticksToSpring(trap, state.roomTicks, tuning);
    if (ticks === tuning.traps.warningTicks) announce('trap-warned', trap);
    if (ticks === 0) announce('trap-sprung', trap);
    if (ticks === 0 && trap.kind === 'dart') spitDart(world, trap);
    if (ticks <= 0 && trap.kind !== 'dart') hurtWhoeverStandsOn(world, trap);
  }
}

function spitDart(world: World, trap: Trap): void {
  const { player: damage, speed } = world.tuning.traps.dart;
  const step = STEPS[trap.facing ?? 'east'];
  const way = { x: step.col, y: step.row };
  const mouth = beyond(tileCentre(trap.col, trap.row), way, TILE / 2 + 1);
  shoot(world, mouth, way, { kind: 'dart', owner: null, damage, speed, range: LONGEST_FLIGHT });
}

function hurtWhoeverStandsOn(world: World, trap: Trap): void {
  const { state, tuning, scratch } = world;
  const damage = tuning.traps[trap.kind];
  const isOn = ({ x, y }: Point): boolean => tileOf(x) === trap.col && tileOf(y) === trap.row;
  if (isOn(state.player)) hurtPlayer(world, damage.player, trap.kind, UP);
  const { x, y } = tileCentre(trap.col, trap.row);
  for (const monster of scratch.crowd.near(x, y, TILE)) {
    if (!isOn(monster) || !isStanding(monster) || monster.trapTicks > 0) continue;
    monster.trapTicks = tuning.traps.activeTicks;
    hurtMonster(world, monster, { damage: damage.monster, by: trap.kind, way: UP, knockback: 0 });
  }
}
