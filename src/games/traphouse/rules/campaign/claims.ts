// Traps of the house that a hunter has taken over. They spare him, and wait for monsters.

import { at } from '../../../../kit/lookup.ts';
import type { TimedTrap } from '../../content/ids.ts';
import { TILE } from '../../content/units.ts';
import type { Point } from '../geometry.ts';
import { distance, sweep, toward } from '../geometry.ts';
import { hurtPlayer } from '../harm.ts';
import { hunterAt, nearestHunter } from '../party.ts';
import { bonus } from '../player.ts';
import type { Monster, Player } from '../state.ts';
import {
  announce,
  bite,
  isOnTile,
  isUnderfoot,
  laneOf,
  monstersOn,
  mouthOf,
} from '../trap-bites.ts';
import type { Trap } from '../trap-timing.ts';
import { isArmed, ticksToSpring, trapPhase, trapsIn } from '../trap-timing.ts';
import type { World } from '../world.ts';
import { isStanding, report, roomOf } from '../world.ts';
import { isOn } from './pools.ts';

const LONGEST_LANE = 20 * TILE;

export function claimNear(
  world: World,
  hunter: Player,
  centre: Point,
  radius: number,
  kind?: TimedTrap,
): void {
  const { state } = world;
  if (!isArmed(state)) return;
  const traps = trapsIn(roomOf(state));
  traps.forEach((trap, index) => {
    if (state.claims[index] || (kind && trap.kind !== kind) || distance(trap, centre) > radius)
      return;
    if (state.claims.length === 0) state.claims = traps.map(() => null);
    state.claims[index] = { hunter: hunter.seat, age: 0, restTicks: 0 };
    report(world, hunter, { kind: 'claimed', trap: trap.kind, x: trap.x, y: trap.y });
  });
}

/** A step on a floor trap takes it with its neighbours, unless it is sprung and he is not rolling. */
function claimPassed(world: World, hunter: Player): void {
  const { state, tuning } = world;
  const { spread, wallReach } = tuning.elements.claim;
  const reach = bonus(hunter, 'claimReach', tuning) * TILE;
  if (reach > 0) claimNear(world, hunter, hunter, reach);
  for (const [index, trap] of trapsIn(roomOf(state)).entries()) {
    if (state.claims[index]) continue;
    const isPassed = isUnderfoot(trap)
      ? isOnTile(trap, hunter)
      : distance(trap, hunter) <= wallReach;
    if (isPassed && (hunter.dodgeTicks > 0 || ticksToSpring(trap, state.roomTicks, tuning) > 0))
      claimNear(world, hunter, trap, spread, trap.kind);
  }
}

function isShocked({ state, tuning }: World, coil: Trap, body: Point): boolean {
  const { radius, waterRadius } = tuning.traps.coil;
  const apart = distance(coil, body);
  return apart <= radius || (apart <= waterRadius && isOn(state, 'water', body));
}

function victimsOf(world: World, trap: Trap): Monster[] {
  const { state, tuning, scratch } = world;
  if (isUnderfoot(trap)) return monstersOn(world, trap);
  const standing = state.monsters.filter(isStanding);
  if (trap.kind === 'coil') return standing.filter((monster) => isShocked(world, trap, monster));
  const [mouth, way] = [mouthOf(trap), laneOf(trap)];
  return standing.filter(
    (monster) =>
      sweep(
        mouth,
        way.x * LONGEST_LANE,
        way.y * LONGEST_LANE,
        monster,
        tuning.breeds[monster.kind].radius,
      ) <= 1 && scratch.terrain(state).sees(mouth, monster),
  );
}

function spring(
  world: World,
  trap: Trap,
  victims: readonly Monster[],
  hunter: Player,
  factor: number,
): void {
  for (const monster of victims) {
    if (!isUnderfoot(trap)) {
      const kind = trap.kind === 'coil' ? 'arced' : 'beamed';
      world.events.push({
        kind,
        x: trap.x,
        y: trap.y,
        dx: monster.x - trap.x,
        dy: monster.y - trap.y,
      });
    }
    const isConducting = trap.kind === 'coil' && monster.ailments.wet;
    bite(
      world,
      trap,
      monster,
      hunter,
      isConducting ? factor * world.tuning.elements.conduction : factor,
    );
  }
}

/** A ghost's doing. They bite monsters alone, as hard as if they had been taken over. */
export function springNear(world: World, ghost: Player, radius: number): void {
  const { state, tuning } = world;
  for (const trap of isArmed(state) ? trapsIn(roomOf(state)) : []) {
    if (distance(trap, ghost) > radius) continue;
    announce(world, 'trap-sprung', trap);
    spring(world, trap, victimsOf(world, trap), ghost, tuning.elements.claim.damage);
  }
}

/** A coil that nobody has taken over. */
export function discharge(world: World, coil: Trap): void {
  const { state, tuning } = world;
  for (const player of state.players)
    if (isShocked(world, coil, player))
      hurtPlayer(world, player, tuning.traps.coil.player, 'coil', toward(coil, player));
  spring(world, coil, victimsOf(world, coil), nearestHunter(state, coil), 1);
}

export function runClaims(world: World): void {
  const { state, tuning } = world;
  const { restTicks, damage } = tuning.elements.claim;
  const lasts = tuning.descent?.laws.claimTicks ?? Number.POSITIVE_INFINITY;
  for (const hunter of state.players) if (hunter.hp > 0) claimPassed(world, hunter);
  const traps = trapsIn(roomOf(state));
  state.claims.forEach((claim, index) => {
    if (!claim) return;
    const trap = at(traps, index);
    // It goes back to the house only at rest, so that it gives its full warning.
    if (++claim.age > lasts && trapPhase(trap, state.roomTicks, tuning) === 'idle')
      state.claims[index] = null;
    if (claim.restTicks > 0) claim.restTicks--;
    const victims = claim.restTicks === 0 ? victimsOf(world, trap) : [];
    if (victims.length === 0) return;
    claim.restTicks = restTicks;
    announce(world, 'trap-sprung', trap);
    spring(world, trap, victims, hunterAt(state, claim.hunter), damage);
  });
}
