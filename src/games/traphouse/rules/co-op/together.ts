// Keeps a party within one screen.

import { drawTo, leadersOf } from '../gathering.ts';
import { centreOf, distance, isInside } from '../geometry.ts';
import type { Player } from '../state.ts';
import type { World } from '../world.ts';
import { roomOf } from '../world.ts';

/** Whoever is furthest on brings the rest, so that one who stands still holds nobody up. */
export function keepTogether(world: World): void {
  const { state, tuning } = world;
  for (const player of state.players) if (player.followTicks) player.followTicks--;
  if (state.players.length === 1 || roomOf(state).phase === 'fighting') return;
  const { span } = tuning.party;
  const isParted = (one: Player): boolean =>
    state.players.some(({ x, y }) => Math.abs(x - one.x) > span.x || Math.abs(y - one.y) > span.y);
  const middle = centreOf(roomOf(state));
  const leaders = leadersOf(state);
  const leader = leaders.reduce((one, other) =>
    distance(other, middle) > distance(one, middle) ? other : one,
  );
  // One who may not lead may not wander into another room either.
  const hasStrayed = (player: Player): boolean =>
    !leaders.includes(player) &&
    state.floor.rooms.some((room) => room !== roomOf(state) && isInside(player, room));
  const rest = state.players.filter((player) => player !== leader);
  // Ghosts come first, as that may be all it takes.
  for (const player of rest.sort((a, b) => a.hp - b.hp))
    if (isParted(player) || hasStrayed(player)) drawTo(world, player, leader);
}
