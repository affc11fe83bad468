import type { Tuning } from '../content/tuning.ts';
import { TILE } from '../content/units.ts';
import { routesDown } from './campaign/depth.ts';
import type { Room } from './floor-types.ts';
import type { Point } from './geometry.ts';
import { centreOf, distance } from './geometry.ts';
import { isGathered } from './pack.ts';
import { nearestOf } from './party.ts';
import { leverOf } from './range.ts';
import type { Item, Player, State } from './state.ts';
import { roomOf } from './world.ts';

export type Usable = Point &
  (
    | { kind: 'chest' | 'lever' }
    | { kind: 'stairs'; route?: string }
    | { kind: 'item'; item: Item }
    | { kind: 'friend'; friend: Player }
  );

export function hasStairs({ kind }: Room): boolean {
  return kind === 'stairs' || kind === 'boss';
}

export function stairsIn(
  state: State,
  room: Room,
  { descent }: Tuning,
): (Point & { route?: string })[] {
  if (!hasStairs(room)) return [];
  const { x, y } = centreOf(room);
  const routes = descent ? routesDown(state, descent) : [];
  return routes.length === 0
    ? [{ x, y }]
    : routes.map((route, index) => ({ x: x + (index * 4 - 2) * TILE, y, route }));
}

/** All that the use button could act on, from near enough. */
export function usables(state: State, tuning: Tuning): Usable[] {
  const room = roomOf(state);
  const lever = leverOf(state);
  const things = state.items
    .filter((item) => !isGathered(item))
    .map((item): Usable => ({ kind: 'item', item, x: item.x, y: item.y }));
  if (room.chest) things.push({ kind: 'chest', ...centreOf(room) });
  if (room.phase === 'clear')
    for (const stairs of stairsIn(state, room, tuning)) things.push({ kind: 'stairs', ...stairs });
  if (lever) things.push({ kind: 'lever', ...lever });
  return things;
}

/** The nearest thing in reach, which may be a ghost who is ready. A ghost can use nothing. */
export function usable(
  state: State,
  player: Player,
  tuning: Tuning,
  things: readonly Usable[] = usables(state, tuning),
): Usable | undefined {
  if (player.ghost) return undefined;
  const isInReach = (place: Point): boolean => distance(place, player) <= tuning.player.useReach;
  const near = things.filter(isInReach);
  for (const friend of state.players)
    if (friend.ghost?.ticks === 0 && isInReach(friend))
      near.push({ kind: 'friend', friend, x: friend.x, y: friend.y });
  return nearestOf(near, player);
}
