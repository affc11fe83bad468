import { discharge, runClaims } from './campaign/claims.ts';
import { hurtPlayer } from './harm.ts';
import { LONGEST_FLIGHT, shoot } from './missiles.ts';
import { nearestHunter } from './party.ts';
import {
  announce,
  bite,
  isOnTile,
  isUnderfoot,
  laneOf,
  monstersOn,
  mouthOf,
  UP,
} from './trap-bites.ts';
import type { Trap } from './trap-timing.ts';
import { isArmed, ticksToSpring, trapsIn } from './trap-timing.ts';
import type { World } from './world.ts';
import { roomOf } from './world.ts';

export function runTraps(world: World): void {
  const { state, tuning } = world;
  if (!isArmed(state)) return;
  state.roomTicks++;
  if (tuning.hasElements) runClaims(world);
  for (const [index, trap] of trapsIn(roomOf(state)).entries()) {
    if (state.claims[index]) continue;
    const ticks = ticksToSpring(trap, state.roomTicks, tuning);
    if (ticks === tuning.traps.warningTicks) announce(world, 'trap-warned', trap);
    if (ticks === 0) announce(world, 'trap-sprung', trap);
    if (ticks === 0 && trap.kind === 'dart') spitDart(world, trap);
    if (ticks === 0 && trap.kind === 'coil') discharge(world, trap);
    if (ticks <= 0 && isUnderfoot(trap)) hurtWhoeverStandsOn(world, trap);
  }
}

function spitDart(world: World, trap: Trap): void {
  const { player: damage, speed } = world.tuning.traps.dart;
  const shot = { kind: 'dart', owner: null, damage, speed, range: LONGEST_FLIGHT } as const;
  shoot(world, mouthOf(trap), laneOf(trap), shot);
}

function hurtWhoeverStandsOn(world: World, trap: Trap): void {
  const { state, tuning } = world;
  for (const player of state.players)
    if (isOnTile(trap, player))
      hurtPlayer(world, player, tuning.traps[trap.kind].player, trap.kind, UP);
  for (const monster of monstersOn(world, trap))
    bite(world, trap, monster, nearestHunter(state, trap));
}
