import { DIRECTIONS, type Direction } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Play } from './play.ts';
import type { Way } from './types.ts';
import { beyond, costsFrom, downhill, FAR, roams, SIDES } from './ways.ts';

const isOpen = (way: Way | undefined): boolean => way === 'open';

function sideTaken({ state, table, dice }: Play, place: number): number | undefined {
  const { floor } = state;
  const room = at(floor.rooms, place);
  if (roams(room.lair, table) === 'hunts') {
    const away = costsFrom(floor, state.place, (way, into) =>
      isOpen(way) && (into === room || !into.lair) ? 1 : FAR,
    );
    if (at(away, place) <= table.scent) return downhill(floor, place, away, isOpen);
  }
  const free = SIDES.filter(
    (side) => isOpen(room.ways[side]) && !at(floor.rooms, beyond(floor, place, side)).lair,
  );
  return free.length > 0 ? dice.pick(free) : undefined;
}

/** They go at half his pace, so he can outwalk them. It gives the door by which one reaches him. */
export function moveRoamers(play: Play): Direction | null {
  const { state, table } = play;
  const { floor } = state;
  if (state.steps % 2 === 1) return null;
  let cameBy: Direction | null = null;
  const awake: number[] = [];
  floor.rooms.forEach(({ lair }, place) => {
    if (lair && !lair.isAsleep && place !== state.place && roams(lair, table)) awake.push(place);
  });
  for (const place of awake) {
    const side = sideTaken(play, place);
    if (side === undefined) continue;
    const next = beyond(floor, place, side);
    const [from, to] = [at(floor.rooms, place), at(floor.rooms, next)];
    if (to.lair) continue;
    [to.lair, from.lair] = [from.lair, null];
    if (next === state.place) cameBy = at(DIRECTIONS, side ^ 1);
  }
  return cameBy;
}
