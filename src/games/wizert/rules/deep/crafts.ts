import type { Direction } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Craft, SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import { pay, refuseCost } from './fight.ts';
import { makeKeen, type Play, roomHere } from './play.ts';
import { isKeen, PRIZE_SOUNDS } from './senses.ts';
import type { Refusal, State } from './types.ts';
import { arrive } from './walk.ts';
import { beyond, isWalkable, setWay, sideOf } from './ways.ts';

/** It goes by what he hears, so that a refusal unmasks nothing. */
function isOfUse(state: State, craft: Craft, door: Direction | undefined, table: Table): boolean {
  if (craft === 'keen' || !door) return craft === 'keen' && !door && !isKeen(state, table);
  const { floor, place } = state;
  const here = roomHere(state);
  const way = here.ways[sideOf(door)];
  if (craft === 'dig') return way === 'wall';
  if (craft === 'unlock') return way === 'locked';
  if (craft === 'seal') return way === 'open';
  if (!isWalkable(way)) return false;
  const next = beyond(floor, place, sideOf(door));
  const { lair } = at(floor.rooms, next);
  if (!lair || (lair.disguise === PRIZE_SOUNDS.potion && !isKeen(state, table))) return false;
  if (craft === 'lull') return !lair.isAsleep;
  // The guard of the stairs keeps its post.
  return next !== floor.stairs && !here.lair;
}

export function refuseCraft(
  state: State,
  spell: SpellId,
  door: Direction | undefined,
  table: Table,
): Refusal | null {
  if (!state.hero.spells.includes(spell)) return { kind: 'not-now' };
  const { craft } = table.spells[spell];
  if (!craft) return { kind: 'no-fight' };
  return isOfUse(state, craft, door, table) ? refuseCost(state, spell, table) : { kind: 'no-use' };
}

export function castCraft(play: Play, spell: SpellId, door: Direction | undefined): void {
  const { state, table, events } = play;
  const { floor, place } = state;
  const { craft = 'keen' } = table.spells[spell];
  pay(state, spell, table, events);
  if (!door) {
    makeKeen(play);
    return;
  }
  events.push({ kind: 'crafted', craft });
  const next = beyond(floor, place, sideOf(door));
  const there = at(floor.rooms, next);
  if (craft === 'lull') {
    if (there.lair) there.lair.isAsleep = true;
    return;
  }
  setWay(floor, place, sideOf(door), craft === 'seal' ? 'sealed' : 'open');
  if (craft !== 'lure') return;
  roomHere(state).lair = there.lair && { ...there.lair, isAsleep: false, disguise: null };
  there.lair = null;
  state.cameFrom = place;
  state.place = next;
  arrive(play, door);
}
