import type { Direction } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Table } from '../../content/deep/table.ts';
import { fightWith } from './beats.ts';
import { alterBook } from './book.ts';
import { change, knack } from './hero.ts';
import { type Play, roomHere, teach } from './play.ts';
import { pocket } from './potions.ts';
import { moveRoamers } from './roam.ts';
import { hearsRoamer, stepsByKnownWays } from './senses.ts';
import { floorAt } from './stock.ts';
import type { Lair, Scene, State } from './types.ts';
import { beyond, downhill, FAR, setWay, sideOf } from './ways.ts';

const STEPS_TO_GET_LOST = 5;

export function beginFight(
  play: Play,
  lair: Lair,
  hasWayOut: boolean,
  cameBy: Direction | null = null,
): void {
  const { state, table, events } = play;
  const { girth } = at(table.floors, state.depth);
  state.fight = fightWith(lair, { alarm: state.alarm, girth }, hasWayOut, table);
  for (const foe of new Set(lair.foes)) {
    const isNew = !state.met.includes(foe);
    if (isNew) state.met.push(foe);
    const count = lair.foes.filter((id) => id === foe).length;
    const { rhythm: _, otherwise: __, cornered, ...record } = table.foes[foe];
    events.push({
      kind: 'met',
      foe,
      record,
      isBoss: cornered !== undefined,
      count,
      isNew,
      disguise: lair.disguise,
      cameBy,
    });
  }
  lair.disguise = null;
  lair.isAsleep = false;
  teach(play, 'fight');
  if (lair.foes.length > 1) teach(play, 'pair');
}

/** Whether he can get at what the room holds. */
export function isAtEase(state: State, table: Table): boolean {
  const { lair, prize } = roomHere(state);
  if (state.fight) return false;
  return !lair || (knack(state.hero, 'stealth', table) > 0 && prize?.kind !== 'stairs');
}

/** Picks up what needs no choice. */
export function gather(play: Play): void {
  const { state, table, events } = play;
  const room = roomHere(state);
  const { prize } = room;
  if (!prize || !isAtEase(state, table)) return;
  if (prize.kind === 'key') {
    change(state.hero, 'keys', 1, events);
    room.prize = null;
  } else if (prize.kind === 'stairs') {
    if (table.stairsRefill) teach(play, 'stairs');
  } else if (prize.kind !== 'potion') teach(play, 'bargain');
  else if (pocket(play, prize.potion)) room.prize = null;
}

/** Tells of the room that he has stopped in, and lets whatever is there answer. */
export function arrive(
  play: Play,
  door: Direction | null,
  steps = 1,
  cameBy: Direction | null = null,
): void {
  const { state, events } = play;
  const room = roomHere(state);
  const isNew = !state.described.includes(room.scene);
  if (isNew) state.described.push(room.scene);
  events.push({ kind: 'entered', scene: room.scene, door, isNew, steps });
  room.isSeen = true;
  if (room.lair?.isAsleep) teach(play, 'sleeper');
  else if (room.lair) beginFight(play, room.lair, state.cameFrom !== null, cameBy);
  gather(play);
}

/** One step. It gives the door by which a roamer then walks in on him, if one does. */
function stepThrough(play: Play, side: number): Direction | null {
  const { state, table, events } = play;
  const { floor, place, cameFrom, hero } = state;
  const { ways, lair } = roomHere(state);
  const next = beyond(floor, place, side);
  if (ways[side] === 'locked') {
    hero.keys--;
    events.push({ kind: 'unlocked' });
  }
  setWay(floor, place, side, 'open');
  if (lair?.isAsleep && next !== cameFrom) {
    lair.isAsleep = knack(hero, 'stealth', table) > 0;
    events.push({ kind: lair.isAsleep ? 'tiptoed' : 'woke' });
  }
  state.cameFrom = place;
  state.place = next;
  state.steps++;
  if (table.stepsToStir > 0 && state.steps % table.stepsToStir === 0) {
    state.alarm++;
    events.push({ kind: 'creaked' });
  }
  return moveRoamers(play);
}

export function walk(play: Play, door: Direction): void {
  const cameBy = stepThrough(play, sideOf(door));
  arrive(play, door, 1, cameBy);
}

/** Walks back by known ways. He stops short of a roamer, or when one finds him. */
export function returnTo(play: Play, scene: Scene): void {
  const { state, table, events } = play;
  const { floor } = state;
  const goal = floor.rooms.findIndex((room) => room.scene === scene);
  const away = stepsByKnownWays(state, goal, table);
  // Sleepers are no part of a known way, but he may be standing among them.
  away[state.place] = FAR;
  let steps = 0;
  let cameBy: Direction | null = null;
  while (state.place !== goal && !cameBy) {
    const side = downhill(floor, state.place, away) ?? 0;
    if (at(floor.rooms, beyond(floor, state.place, side)).lair) {
      events.push({ kind: 'halted' });
      break;
    }
    cameBy = stepThrough(play, side);
    steps++;
  }
  if (steps > 0) arrive(play, null, steps, cameBy);
}

export function flee(play: Play): void {
  const { state, events } = play;
  const { place, cameFrom } = state;
  state.fight = null;
  state.place = cameFrom ?? place;
  state.cameFrom = place;
  events.push({ kind: 'fled' });
  arrive(play, null);
}

/** Spare MP mends him, so that none is ever worth wasting. */
export function stairsHp({ hero }: State, table: Table): number {
  const spare = table.mpToMend > 0 ? Math.floor(hero.mp / table.mpToMend) : 0;
  return Math.min(hero.maxHp - hero.hp, table.stairsHp + knack(hero, 'stairsHp', table) + spare);
}

/** The new one goes last, so that every spell but his first has its turn to go. */
function tradeSpell(play: Play): void {
  const { state, table, dice } = play;
  const { spells } = state.hero;
  const lost = spells[1];
  if (!lost) return;
  const found = dice.pick(table.pools.spells.slice(1).filter((id) => !spells.includes(id)));
  alterBook(play, 'forgot', lost);
  alterBook(play, 'learned', found);
  alterBook(play, 'honed', found);
}

export function descend(play: Play): void {
  const { state, table, events } = play;
  const { hero } = state;
  const hp = stairsHp(state, table);
  hero.hp += hp;
  if (table.stairsRefill) hero.mp = hero.maxMp;
  const depth = state.depth + 1;
  const floor = floorAt(state, depth, table);
  const { name, boss, girth } = at(table.floors, depth);
  const alarm = at(table.floors, depth).alarm + state.raised;
  Object.assign(state, {
    depth,
    floor,
    place: floor.start,
    cameFrom: null,
    steps: 0,
    alarm,
    raised: 0,
    isKeen: false,
  });
  events.push({
    kind: 'descended',
    floor: depth + 1,
    name,
    hp,
    alarm,
    girth,
    boss: boss ? table.foes[boss].name : null,
    ...(!table.stairsRefill && { isMpKept: true }),
  });
  if (table.tradesSpell) tradeSpell(play);
  arrive(play, null);
}

/** The lessons that the doors of a quiet room call for. */
export function teachOfDoors(play: Play): void {
  const { state, table } = play;
  if (state.tier > 0) return;
  if (roomHere(state).ways.includes('locked')) teach(play, 'lock');
  if (state.steps >= STEPS_TO_GET_LOST) teach(play, 'places');
  const hasRoamers = at(table.floors, state.depth).roamers.length > 0;
  if (hasRoamers && !state.taught.includes('roamer') && hearsRoamer(state, table))
    teach(play, 'roamer');
}
