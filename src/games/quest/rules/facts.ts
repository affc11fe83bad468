import type { Status } from '../../../core/text/frame.ts';
import { at } from '../../../kit/lookup.ts';
import { remembering } from '../../../kit/memo.ts';
import {
  type Deed,
  GONE,
  type Guise,
  HELD,
  NONE,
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

export function firstFacts(world: World): Facts {
  return {
    place: world.start,
    health: world.health,
    done: world.deeds.map(() => 0),
    where: world.things
      .slice(0, world.itemCount)
      .map(({ home, shownBy }) => (shownBy.length > 0 ? UNSEEN : home)),
  };
}

export function copyOf({ place, health, done, where }: Facts): Facts {
  return { place, health, done: done.slice(), where: where.slice() };
}

export function statusOf(world: World, facts: Facts): Status {
  if (world.deeds.some(({ wins }, deed) => wins && facts.done[deed])) return 'won';
  return facts.health > 0 ? 'playing' : 'lost';
}

/** Whether a person or a fixed thing is to be seen in its place. */
export function isShowing(world: World, { done }: Facts, thing: number): boolean {
  const { shownBy, hiddenBy } = at(world.things, thing);
  const isDone = (deed: number): boolean => done[deed] === 1;
  return (shownBy.length === 0 || shownBy.some(isDone)) && !hiddenBy.some(isDone);
}

export function isAtHand(world: World, facts: Facts, thing: number): boolean {
  const where = facts.where[thing];
  if (where !== undefined) return where === HELD || where === facts.place;
  return at(world.things, thing).home === facts.place && isShowing(world, facts, thing);
}

export function isOpen({ to, until, without }: Omit<Way, 'blocked'>, facts: Facts): boolean {
  if (to === NONE || (until !== NONE && !facts.done[until])) return false;
  return without === NONE || facts.where[without] === HELD;
}

/** It has not happened, and has not been ruled out. */
export function isPending(world: World, { done }: Facts, deed: number): boolean {
  return !done[deed] && !at(world.deeds, deed).unless.some((other) => done[other]);
}

/** All but its place and its items are as a pending event needs them. */
export function isDue(world: World, facts: Facts, deed: Deed): boolean {
  return (
    deed.after.every((earlier) => facts.done[earlier]) &&
    deed.present.every((thing) => isShowing(world, facts, thing))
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

/** Nothing is put down in a dangerous place, where fetching it could cost the last heart. */
export function isSafe(world: World, place: number): boolean {
  return at(world.places, place).danger === null;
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
  const { usesUp, gives, shows, hurts, heals } = at(world.deeds, index);
  facts.done[index] = 1;
  for (const item of usesUp) facts.where[item] = GONE;
  for (const item of gives) if (facts.where[item] === UNSEEN) facts.where[item] = HELD;
  for (const item of shows) {
    if (facts.where[item] === UNSEEN) facts.where[item] = at(world.things, item).home;
  }
  facts.health = Math.max(0, Math.min(world.health, facts.health + heals - hurts));
}

/** Where an event that has just happened takes the player, if anywhere. */
export function onwardFrom({ movesTo, wins }: Deed, { place, health }: Facts): number {
  return wins || health === 0 || movesTo === place ? NONE : movesTo;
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
