import { at } from '../../../../kit/lookup.ts';
import type { Point } from '../geometry.ts';
import { centreOf, isInside } from '../geometry.ts';
import { doorwayOf } from '../scratch.ts';
import type { State } from '../state.ts';
import type { World } from '../world.ts';

export function breakThrough({ state, scratch, events }: World, place: Point): void {
  const corridor = state.floor.corridors.find((each) => each.isHidden && isInside(place, each));
  if (!corridor) return;
  corridor.isHidden = false;
  scratch.forgetTerrain();
  events.push({ kind: 'secret-found', ...place });
}

/** The middle of each walled-up doorway in the rooms that have been seen. */
export function cracksOf({ floor: { rooms, corridors } }: State): Point[] {
  return corridors
    .filter(({ isHidden, rooms: [from] }) => isHidden && at(rooms, from).visited)
    .map((corridor) => centreOf(doorwayOf(corridor, at(rooms, corridor.rooms[0]))));
}
