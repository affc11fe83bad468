import type { MonsterKind } from '../content/kinds.ts';
import { seconds } from '../content/units.ts';
import { bossToughness, isDrawnChampion } from './campaign/depth.ts';
import { distance, type Point, tileCentre } from './geometry.ts';
import { nearestHunter, oddsOf } from './party.ts';
import type { Monster, Stance } from './state.ts';
import { TILES } from './tiles.ts';
import { about, retain, roomOf, toughness, type World } from './world.ts';

const PLACING_ATTEMPTS = 4;

export function addMonster(
  world: World,
  kind: MonsterKind,
  place: Point,
  stance: Stance,
  master: number | null = null,
): Monster {
  const { state, tuning, dice } = world;
  const breed = tuning.breeds[kind];
  const isChampion = stance === 'rising' && !breed.phases && isDrawnChampion(world);
  const rank = isChampion ? (tuning.descent?.champion.hp ?? 1) : 1;
  const depth = breed.hasRoutine ? bossToughness(state, tuning) : toughness(state, tuning);
  const odds = oddsOf(state, tuning)[breed.phases ? 'bossHp' : 'hp'];
  const hp = Math.round(breed.hp * depth * rank * odds);
  const monster: Monster = {
    id: state.nextId++,
    kind,
    x: place.x,
    y: place.y,
    hp,
    maxHp: hp,
    stance,
    timer: stance === 'rising' ? tuning.arrival.markTicks : 0,
    attack: null,
    reachX: -1,
    reachY: 0,
    // Out of step with one another, so that a room does not open with one great volley.
    restTicks: dice.between(seconds(0.3), seconds(2.5)),
    pushX: 0,
    pushY: 0,
    trapTicks: 0,
    stage: 0,
    master,
    isChampion,
    foe: 0,
    ailments: {},
    bursts: 0,
    routine: 0,
  };
  state.monsters.push(monster);
  return monster;
}

/** Has monsters come one after another. */
export function summon(
  { state }: World,
  kinds: readonly MonsterKind[],
  gapTicks: number,
  master: number | null,
): void {
  kinds.forEach((kind, index) => {
    state.arrivals.push({ kind, master, ticks: 1 + index * gapTicks });
  });
}

export function markArrivals(world: World): void {
  retain(world.state.arrivals, (arrival) => {
    if (--arrival.ticks > 0) return true;
    const monster = addMonster(world, arrival.kind, freeSpot(world), 'rising', arrival.master);
    if (arrival.isCalled) monster.isCalled = true;
    world.events.push({ kind: 'marked', ...about(monster) });
    return false;
  });
}

/** A monster whose mark the player has walked up to starts again somewhere else. */
export function rise(world: World, monster: Monster): void {
  const { state, tuning, events } = world;
  const crowded =
    distance(monster, nearestHunter(state, monster)) < tuning.arrival.crowdingDistance;
  if (crowded) Object.assign(monster, freeSpot(world), { timer: tuning.arrival.markTicks });
  else monster.stance = tuning.breeds[monster.kind].burrows ? 'burrowing' : 'chasing';
  events.push({ kind: crowded ? 'marked' : 'risen', ...about(monster) });
}

/** Plain floor in this room, well away from the player and if possible from other monsters. */
function freeSpot({ state, tuning, dice }: World): Point {
  const room = roomOf(state);
  const { leastDistance, mostDistance } = tuning.arrival;
  const spots: Point[] = [];
  const others: Point[] = [];
  room.tiles.forEach((line, down) => {
    for (let across = 0; across < line.length; across++) {
      const spot = tileCentre(room.col + across, room.row + down);
      const apart = distance(spot, nearestHunter(state, spot));
      if (line[across] !== TILES.floor) continue;
      (apart >= leastDistance && apart <= mostDistance ? spots : others).push(spot);
    }
  });
  // A party that has spread out may be near every tile.
  if (spots.length === 0) spots.push(...others);
  let spot = dice.pick(spots);
  for (let attempt = 1; attempt < PLACING_ATTEMPTS; attempt++) {
    if (state.monsters.every((other) => distance(other, spot) > 1)) break;
    spot = dice.pick(spots);
  }
  return spot;
}
