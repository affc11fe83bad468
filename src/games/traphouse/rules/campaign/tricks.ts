// What the wings' monsters do beyond blows, volleys and leaps.

import { at } from '../../../../kit/lookup.ts';
import type { Lob } from '../../content/attacks.ts';
import type { AttackId } from '../../content/ids.ts';
import type { Point } from '../geometry.ts';
import { beyond, distance, FULL_TURN, heading, isInside, toward, turned } from '../geometry.ts';
import { hurtPlayersIn, monstersIn } from '../harm.ts';
import { loose } from '../missiles.ts';
import { hunted, nearestHunter } from '../party.ts';
import type { Monster, Player } from '../state.ts';
import { trapsIn } from '../trap-timing.ts';
import type { World } from '../world.ts';
import { about, facingOf, retain, roomOf } from '../world.ts';
import { pour } from './pools.ts';

const CALL_GAP_TICKS = 10;
const SHELL_GAP_TICKS = 7;
/** The cosine of the angle within which a shy monster feels watched. */
const GAZE = 0.85;
const STANDING_ROOM = 90;
const BACKING_PACE = 0.7;

function lobShells({ state, dice }: World, monster: Monster, attack: AttackId, lob: Lob): void {
  const aim = { x: monster.x + monster.reachX, y: monster.y + monster.reachY };
  for (let index = 0; index < lob.count; index++) {
    const far = index === 0 ? 0 : dice.between(lob.radius, lob.scatter);
    const place = beyond(aim, heading(dice.between(0, FULL_TURN - 1)), far);
    if (index > 0 && !isInside(place, roomOf(state))) continue;
    state.shells.push({
      ...place,
      attack,
      owner: monster.kind,
      ticks: lob.ticks + index * SHELL_GAP_TICKS,
    });
  }
}

function mendOthers(world: World, mender: Monster, radius: number): void {
  for (const other of monstersIn(world, mender, radius)) {
    const isBoss = world.tuning.breeds[other.kind].phases;
    if (other.kind === mender.kind || isBoss || other.hp === other.maxHp) continue;
    other.hp = Math.min(other.maxHp, other.hp + Math.ceil(other.maxHp / 2));
    world.events.push({ kind: 'mended', ...about(other) });
  }
}

function reclaim({ state, events }: World, { x, y }: Monster, radius: number): void {
  const traps = trapsIn(roomOf(state));
  state.claims = state.claims.map((claim, index) =>
    distance(at(traps, index), { x, y }) > radius ? claim : null,
  );
  retain(state.gadgets, (gadget) => distance(gadget, { x, y }) > radius);
  events.push({ kind: 'reclaimed', x, y, radius });
}

export function playTricks(world: World, monster: Monster, id: AttackId): void {
  const { state, tuning } = world;
  const { lob, calls = [], mends, reclaims, perishes } = tuning.attacks[id];
  const room = tuning.elements.mostCalled - state.monsters.length - state.arrivals.length;
  if (lob) lobShells(world, monster, id, lob);
  for (const [index, kind] of calls.slice(0, Math.max(0, room)).entries())
    state.arrivals.push({ kind, master: null, isCalled: true, ticks: 1 + index * CALL_GAP_TICKS });
  if (mends) mendOthers(world, monster, mends);
  if (reclaims) reclaim(world, monster, reclaims);
  if (perishes) monster.hp = 0;
}

/** Looses the next volley of a stream. */
export function stream(world: World, monster: Monster): void {
  const attack = monster.attack && world.tuning.attacks[monster.attack];
  const volley = attack?.volley;
  if (attack && volley?.bursts) {
    const { turn, ticks } = volley.bursts;
    const way =
      turn === undefined
        ? toward(monster, nearestHunter(world.state, monster))
        : turned(facingOf(monster), turn);
    Object.assign(monster, { reachX: way.x, reachY: way.y, timer: ticks });
    loose(world, monster, volley);
  }
  if (--monster.bursts <= 0)
    Object.assign(monster, { stance: 'recovering', timer: attack?.recoverTicks ?? 0, bursts: 0 });
}

export function landShells(world: World): void {
  const { state, tuning, events } = world;
  retain(state.shells, (shell) => {
    const { lob } = tuning.attacks[shell.attack];
    if (--shell.ticks > 0 || !lob) return shell.ticks > 0;
    events.push({ kind: 'smashed', x: shell.x, y: shell.y, radius: lob.radius });
    hurtPlayersIn(world, shell, lob.radius, lob.damage, shell.owner);
    if (lob.leaves) pour(world, shell, lob.leaves, lob.radius, 0, shell.owner);
    return false;
  });
}

/** What is left of its pace in a chase. Below 0 it backs away. */
export function urge({ state, tuning, scratch }: World, monster: Monster): number {
  const { isShy, burrows, keepsAway } = tuning.breeds[monster.kind];
  const watches = (player: Player): boolean => {
    const [gaze, way] = [heading(player.aim), toward(player, monster)];
    return gaze.x * way.x + gaze.y * way.y > GAZE && scratch.terrain(state).sees(player, monster);
  };
  // One that stopped under the floor could never be hit.
  if (monster.ailments.held || (isShy && !burrows && hunted(state).some(watches))) return 0;
  const quarry = nearestHunter(state, monster);
  const apart = distance(monster, quarry);
  if (
    !keepsAway ||
    apart > keepsAway + STANDING_ROOM ||
    !scratch.terrain(state).sees(monster, quarry)
  )
    return 1;
  return apart < keepsAway ? -BACKING_PACE : 0;
}

/** What ailments and rank leave of the speed at which a monster does everything. */
export function vigour({ tuning }: World, monster: Monster): number {
  const { frozen, dazed, chilled, oiled } = monster.ailments;
  const isBoss = tuning.breeds[monster.kind].phases;
  if (!isBoss && (frozen || dazed)) return 0;
  if (monster.stance !== 'chasing' && monster.stance !== 'burrowing') return 1;
  const haste = monster.isChampion ? (tuning.descent?.champion.haste ?? 1) : 1;
  return haste * (chilled || oiled ? tuning.elements.slowed : 1);
}

export function luresFor({ state, tuning }: World, monster: Monster): Point[] {
  if (tuning.breeds[monster.kind].phases) return [];
  return state.gadgets.filter(({ kind }) => tuning.gadgets[kind].lures);
}
