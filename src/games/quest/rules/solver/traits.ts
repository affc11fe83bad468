// What is true of an event whatever has happened.

import { at } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import { isSafe, lighterOf } from '../facts.ts';
import { linksOf } from '../links.ts';
import { type Deed, NONE, type World } from '../world/world.ts';

export function isSwitch(world: World, deed: number): boolean {
  return (world.deeds[deed]?.off ?? null) !== null;
}

/** It does something each time. */
export function recurs({ repeats, usesUp, gives, hurts, heals, movesTo }: Deed): boolean {
  return repeats && (usesUp.length + gives.length + hurts + heals > 0 || movesTo !== NONE);
}

/** A switch that could be turned and then not turned back. Any other is as good as a step. */
export function isFickle(world: World, index: number): boolean {
  if (!isSwitch(world, index)) return false;
  const { at: place, needs, unless, after, present } = at(world.deeds, index);
  const things = present.map((thing) => at(world.things, thing));
  const dark = world.places[place]?.dark;
  return (
    needs.length + unless.length > 0 ||
    things.some(({ hiddenBy }) => hiddenBy.length > 0) ||
    [...after, ...things.flatMap(({ shownBy }) => shownBy)].some((each) => isSwitch(world, each)) ||
    (place !== NONE && !isSafe(world, place)) ||
    (Boolean(dark) && lighterOf(world, place) !== at(world.deeds, index))
  );
}

/** Events that recur, and of which nothing asks whether they have happened yet. */
export const unheededOf = remembering((world: World): number[] => {
  const heeded = new Set([
    ...world.deeds.flatMap(({ after, unless }) => [...after, ...unless]),
    ...linksOf(world).flatMap((links) => links.flatMap(({ until, unless }) => [until, unless])),
    ...world.places.map(({ dark }) => dark?.until),
  ]);
  return [...world.deeds.keys()].filter((index) => {
    const deed = at(world.deeds, index);
    return recurs(deed) && !heeded.has(index) && deed.shows.length + deed.hides.length === 0;
  });
});
