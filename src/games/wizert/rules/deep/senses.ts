import { DIRECTIONS } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Table } from '../../content/deep/table.ts';
import { castingOf, knack } from './hero.ts';
import type { Prize, Room, State, Way } from './types.ts';
import type { DoorView, Heard, PlaceView } from './view-types.ts';
import {
  beyond,
  costsFrom,
  downhill,
  FAR,
  isWalkable,
  roams,
  SIDES,
  tollsToStairs,
} from './ways.ts';

export const PRIZE_SOUNDS: Readonly<Record<Prize['kind'], string>> = {
  potion: 'clinking',
  scroll: 'rustling',
  spring: 'dripping',
  key: 'tinkling',
  feature: 'murmuring',
  stairs: 'draught',
};

export function isKeen(state: State, table: Table): boolean {
  return state.isKeen || knack(state.hero, 'keen', table) > 0;
}

/** A sound has a name once its maker has been met. An imitation has an echo, and fools plain ears. */
function heardIn(state: State, { lair, prize }: Room, table: Table, hearsRoamers = true): Heard[] {
  const heard: Heard[] = [];
  const named = (sound: string): string | null => {
    const maker = state.met.find((id) => table.foes[id].sound === sound);
    return maker ? table.foes[maker].name : null;
  };
  const disguise = isKeen(state, table) ? null : lair?.disguise;
  if (disguise) {
    const of = disguise === PRIZE_SOUNDS.potion ? 'potion' : 'foe';
    const isAsleep = table.isMasked && lair?.isAsleep === true;
    heard.push({ sound: disguise, of, name: named(disguise), hasEcho: true, isAsleep });
  } else if (lair && (hearsRoamers || !roams(lair, table))) {
    for (const id of lair.foes) {
      const { sound } = table.foes[id];
      heard.push({ sound, of: 'foe', name: named(sound), hasEcho: false, isAsleep: lair.isAsleep });
    }
  }
  if (prize && PRIZE_SOUNDS[prize.kind] !== disguise)
    heard.push({
      sound: PRIZE_SOUNDS[prize.kind],
      of: prize.kind,
      name: null,
      hasEcho: false,
      isAsleep: false,
    });
  return heard;
}

/** Anyone hears a roamer from two rooms off. Keen ears hear everything there. */
function heardPast(state: State, place: number, table: Table): Heard[] {
  const { floor } = state;
  const hearsAll = isKeen(state, table);
  const heard: Heard[] = [];
  for (const side of SIDES) {
    const next = beyond(floor, place, side);
    if (next === state.place || !isWalkable(at(floor.rooms, place).ways[side])) continue;
    const room = at(floor.rooms, next);
    if (hearsAll && !room.isSeen) heard.push(...heardIn(state, room, table));
    else if (roams(room.lair, table)) heard.push(at(heardIn(state, room, table), 0));
  }
  return heard;
}

export function hearsRoamer({ floor, place }: State, table: Table): boolean {
  const roamsNear = (from: number, steps: number): boolean =>
    at(floor.rooms, from).ways.some((way, side) => {
      const next = beyond(floor, from, side);
      return (
        isWalkable(way) &&
        (roams(at(floor.rooms, next).lair, table) || (steps > 1 && roamsNear(next, steps - 1)))
      );
    });
  return roamsNear(place, 2);
}

export function doorsOf(state: State, table: Table): DoorView[] {
  const { floor, place, hero } = state;
  const steps = costsFrom(floor, floor.stairs);
  const passes = (way: Way | undefined): boolean =>
    isWalkable(way) || (way === 'locked' && hero.keys > 0);
  const easiest = isKeen(state, table)
    ? downhill(floor, place, tollsToStairs(floor, table, passes), passes)
    : undefined;
  const digs = hero.spells.some((id) => castingOf(id, false, table).craft === 'dig');
  return at(floor.rooms, place).ways.map((way, side) => {
    const next = beyond(floor, place, side);
    const room = way === 'rock' || (way === 'wall' && !digs) ? undefined : at(floor.rooms, next);
    return {
      direction: at(DIRECTIONS, side),
      way,
      been: room?.isSeen ? room.scene : null,
      heard: room ? heardIn(state, room, table) : [],
      further: room && way !== 'wall' ? heardPast(state, next, table) : [],
      hasDraught: table.hasDraughts && room !== undefined && at(steps, next) < at(steps, place),
      isEasiest: side === easiest,
    };
  });
}

/** Steps from one room to each that he has seen, by ways that he knows to be clear. */
export function stepsByKnownWays({ floor }: State, from: number, table: Table): number[] {
  return costsFrom(floor, from, (way, { isSeen, lair }) =>
    isWalkable(way) && isSeen && (!lair || roams(lair, table)) ? 1 : FAR,
  );
}

/** The rooms that are worth going back to, nearest first. Roamers are left out, as they move on. */
export function placesOf(state: State, table: Table): PlaceView[] {
  const { floor } = state;
  const places: PlaceView[] = [];
  stepsByKnownWays(state, state.place, table).forEach((steps, place) => {
    if (steps === 0 || steps === FAR) return;
    const { scene, prize, ways } = at(floor.rooms, place);
    const untried: Heard[][] = [];
    for (const side of SIDES) {
      if (!isWalkable(ways[side]) && ways[side] !== 'locked') continue;
      const room = at(floor.rooms, beyond(floor, place, side));
      if (!room.isSeen || (room.lair && !roams(room.lair, table)))
        untried.push(heardIn(state, room, table, false));
    }
    if (prize || untried.length > 0)
      places.push({ scene, steps, holds: prize?.kind ?? null, untried });
  });
  return places.sort((a, b) => a.steps - b.steps);
}
