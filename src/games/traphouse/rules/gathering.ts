// Puts every hunter in the one live room or its corridors.

import { at } from '../../../kit/lookup.ts';
import type { Point } from './geometry.ts';
import { isInside } from './geometry.ts';
import { hunted } from './party.ts';
import type { Player, State } from './state.ts';
import { isOnTile } from './trap-bites.ts';
import { trapsIn } from './trap-timing.ts';
import type { World } from './world.ts';
import { report, roomOf } from './world.ts';

/** Where each seat stands from the place that a party is put, so that nobody hides another. */
const STATIONS: readonly Point[] = [
  { x: -66, y: -24 },
  { x: -22, y: 24 },
  { x: 22, y: -24 },
  { x: 66, y: 24 },
];

/** He slides to his station, and so never ends in a wall. If a trap is there he stays put. */
function put({ state, tuning, scratch }: World, player: Player, { x, y }: Point): void {
  Object.assign(player, { x, y, vx: 0, vy: 0, dodgeTicks: 0 });
  if (state.players.length === 1) return;
  const station = at(STATIONS, player.seat);
  scratch.terrain(state).slide(player, station.x, station.y, tuning.player.radius);
  if (trapsIn(roomOf(state)).some((trap) => isOnTile(trap, player)))
    Object.assign(player, { x, y });
}

export function gatherAt(world: World, place: Point): void {
  for (const player of world.state.players) put(world, player, place);
}

/** Those who may take the party into another room. */
export function leadersOf(state: State): readonly Player[] {
  const up = hunted(state);
  const free = up.length === 1 ? up : up.filter(({ followTicks }) => !followTicks);
  return free.length > 0 ? free : up;
}

export function drawTo(world: World, player: Player, leader: Player): void {
  put(world, player, leader);
  player.mercyTicks = Math.max(player.mercyTicks, world.tuning.party.mercyTicks);
  report(world, player, { kind: 'drawn-in', x: player.x, y: player.y });
}

/** Brings whoever is not in the live room, or at peace in one of its corridors. */
export function drawIn(world: World, leader: Player): void {
  const { state, tuning } = world;
  const room = roomOf(state);
  const isWith = (player: Player): boolean =>
    room.phase === 'fighting'
      ? isInside(player, room, tuning.player.radius - 1)
      : isInside(player, room) ||
        state.floor.corridors.some(
          (corridor) => corridor.rooms.includes(state.room) && isInside(player, corridor),
        );
  for (const player of state.players)
    if (player !== leader && !isWith(player)) {
      drawTo(world, player, leader);
      player.followTicks = tuning.party.followTicks;
    }
}
