import type { Status } from '../../../core/text/frame.ts';
import { at } from '../../../kit/lookup.ts';
import { remembering } from '../../../kit/memo.ts';
import {
  type Deed,
  GONE,
  type Guise,
  HELD,
  NONE,
  type Thing,
  UNSEEN,
  type Way,
  type World,
} from './world/world.ts';

/** All that decides whether a game can still be won. Play and the solver change it by the same rules. */
export interface Facts {
  place: number;
  health: number;
  /** 1 for each event that has happened, and 0 for the rest. */
  done: number[];
  /** For each item, a place, `HELD`, `UNSEEN` or `GONE`. */
  where: number[];
}

/** Of several of a kind, those to be given are as if used up: an event may give any of them. */
function firstSpotOf({ home, shownBy, copies }: Thing): number {
  if (home === UNSEEN && copies.length > 1) return GONE;
  return shownBy.length > 0 ? UNSEEN : home;
}

export function firstFacts(world: World): Facts {
  return {
    place: world.start,
    health: world.health,
    done: world.deeds.map(() => 0),
    where: world.things.slice(0, world.itemCount).map(firstSpotOf),
  };
}

export function copyOf({ place, health, done, where }: Facts): Facts {
  return { place, health, done: done.slice(), where: where.slice() };
}

export function statusOf(world: World, facts: Facts): Status {
  const ending = endingOf(world, facts);
  if (ending?.wins) return 'won';
  return facts.health > 0 && !ending ? 'playing' : 'lost';
}

export function endingOf(world: World, { done }: Facts): Deed | undefined {
  return world.deeds.find(({ wins, loses }, deed) => (wins || loses) && done[deed]);
}

/** Whether a person or a fixed thing is to be seen in its place. */
export function isShowing(world: World, { done }: Facts, thing: number): boolean {
  const { shownBy, hiddenBy } = at(world.things, thing);
  const isDone = (deed: number): boolean => done[deed] === 1;
  return (shownBy.length === 0 || shownBy.some(isDone)) && !hiddenBy.some(isDone);
}

/** An item stays where it lies while an event is waiting to happen on taking it. */
export function isGuarded(world: World, facts: Facts, item: number): boolean {
  const { takenBy } = at(world.things, item);
  return (
    takenBy.length > 0 &&
    takenBy.some((deed) => isPending(world, facts, deed)) &&
    !takenBy.some((deed) => facts.done[deed])
  );
}

/** Those of an item's kind that are free to be used, in a place or in the backpack. */
export function copiesAt(world: World, facts: Facts, item: number, where: number): number[] {
  return at(world.things, item).copies.filter(
    (copy) => facts.where[copy] === where && !isGuarded(world, facts, copy),
  );
}

function holds(world: World, { where }: Facts, item: number): boolean {
  return world.things[item]?.copies.some((copy) => where[copy] === HELD) ?? false;
}

export function timesIn(items: readonly number[], item: number): number {
  return items.filter((each) => each === item).length;
}

/** Whether the items are all held, or with `place` are held or can be picked up there. */
export function hasAll(
  world: World,
  facts: Facts,
  items: readonly number[],
  place = NONE,
): boolean {
  const spots = place !== NONE && isLit(world, facts, place) ? [HELD, place] : [HELD];
  return items.every(
    (item) =>
      spots.flatMap((spot) => copiesAt(world, facts, item, spot)).length >= timesIn(items, item),
  );
}

export function isLit(world: World, facts: Facts, place: number): boolean {
  const dark = world.places[place]?.dark;
  return !dark || facts.done[dark.until] === 1 || holds(world, facts, dark.without);
}

/** The event that lights a place can be done there in the dark, unless an item must be found for it. */
export function lighterOf(world: World, place: number): Deed | undefined {
  const deed = world.deeds[world.places[place]?.dark?.until ?? NONE];
  return deed?.takes === NONE ? deed : undefined;
}

export function isAtHand(world: World, facts: Facts, thing: number): boolean {
  const { kind, copies, home, leadsTo } = at(world.things, thing);
  const { place, where } = facts;
  if (kind === 'item')
    return copies.some(
      (copy) => where[copy] === HELD || (where[copy] === place && isLit(world, facts, place)),
    );
  if (home !== place || !isShowing(world, facts, thing)) return false;
  const isFelt = leadsTo !== NONE || lighterOf(world, place)?.present.includes(thing);
  return isFelt || isLit(world, facts, place);
}

export function isOpen(
  world: World,
  facts: Facts,
  { to, until, unless, without }: Omit<Way, 'blocked'>,
): boolean {
  if (to === NONE || (until !== NONE && !facts.done[until])) return false;
  if (unless !== NONE && facts.done[unless]) return false;
  return without === NONE || holds(world, facts, without);
}

/** It has not happened or can happen again, and has not been ruled out. */
export function isPending(world: World, { done }: Facts, deed: number): boolean {
  const { unless, repeats, off } = at(world.deeds, deed);
  return (!done[deed] || repeats || off !== null) && !unless.some((other) => done[other]);
}

/** Of several in one place, those that are free to take come first. */
function isNextToTake(world: World, facts: Facts, item: number, place: number): boolean {
  return facts.where[item] === place && copiesAt(world, facts, item, place).length === 0;
}

/** All but its place and the items that it needs are as a pending event needs them. */
export function isDue(world: World, facts: Facts, deed: Deed): boolean {
  const { after, present, takes, at: place } = deed;
  return (
    after.every((earlier) => facts.done[earlier]) &&
    present.every((thing) => isShowing(world, facts, thing)) &&
    (takes === NONE || isNextToTake(world, facts, takes, place)) &&
    (isLit(world, facts, place) || lighterOf(world, place) === deed)
  );
}

const deedsByPlace = remembering(({ places, deeds }: World): number[][] =>
  places.map((_, place) =>
    [...deeds.keys()].filter((deed) => [NONE, place].includes(at(deeds, deed).at)),
  ),
);

/** The events that can happen where the player is, in the author's order. */
export function deedsHere(world: World, { place }: Facts): readonly number[] {
  return at(deedsByPlace(world), place);
}

export function isSafe(world: World, place: number): boolean {
  return at(world.places, place).danger === null;
}

/** Nothing is put down where fetching it could cost the last heart, or need a light. */
export function canDropIn(world: World, place: number): boolean {
  return isSafe(world, place) && at(world.places, place).dark === null;
}

export function arrive(world: World, facts: Facts, place: number): void {
  facts.place = place;
  if (!isSafe(world, place)) facts.health = Math.max(0, facts.health - 1);
}

export function eat(world: World, facts: Facts, item: number): void {
  const { heals, growsBack, home } = at(world.things, item);
  facts.health = Math.min(world.health, facts.health + heals);
  facts.where[item] = growsBack ? home : GONE;
}

/** All of an event but the move that may follow it. */
export function happen(world: World, facts: Facts, index: number): void {
  const { usesUp, gives, shows, takes, hurts, heals, repeats, off } = at(world.deeds, index);
  const move = (item: number, from: number, to: number): void => {
    const copy = at(world.things, item).copies.find((each) => facts.where[each] === from);
    if (copy !== undefined) facts.where[copy] = to;
  };
  facts.done[index] = off !== null && facts.done[index] ? 0 : 1;
  if (takes !== NONE) facts.where[takes] = HELD;
  for (const item of usesUp) move(item, HELD, GONE);
  for (const item of gives) {
    const isLone = at(world.things, item).copies.length === 1;
    if (isLone) move(item, UNSEEN, HELD);
    if (!isLone || repeats) move(item, GONE, HELD);
  }
  for (const item of shows) {
    if (facts.where[item] === UNSEEN) facts.where[item] = at(world.things, item).home;
  }
  facts.health = Math.max(0, Math.min(world.health, facts.health + heals - hurts));
}

/** Where an event that has just happened takes the player, if anywhere. */
export function onwardFrom({ movesTo, wins, loses }: Deed, { place, health }: Facts): number {
  return wins || loses || health === 0 || movesTo === place ? NONE : movesTo;
}

/** The position of the last stage that applies and has this part. */
export function guiseWith(guises: readonly Guise[], facts: Facts, part: keyof Guise): number {
  return guises.findLastIndex(
    (guise) => guise[part] !== undefined && (guise.after === NONE || facts.done[guise.after] === 1),
  );
}

export function present<Part extends keyof Guise>(
  guises: readonly Guise[],
  facts: Facts,
  part: Part,
): Guise[Part] | undefined {
  return guises[guiseWith(guises, facts, part)]?.[part];
}
