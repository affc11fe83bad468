import { at } from '../../../../kit/lookup.ts';
import {
  arrive,
  copiesAt,
  eat,
  type Facts,
  happen,
  hasAll,
  isDue,
  isLit,
  isPending,
  isSafe,
  onwardFrom,
} from '../facts.ts';
import { isPassable, type Link, linksOf, route } from '../links.ts';
import type { Move } from '../types.ts';
import { HELD, NONE, type World } from '../world/world.ts';

/** One thing to do, at a place that can be walked to for nothing. Any of an item's kind will do. */
export type Errand =
  | { readonly kind: 'take' | 'drop' | 'eat'; readonly item: number; readonly place: number }
  | { readonly kind: 'deed'; readonly deed: number; readonly place: number }
  | { readonly kind: 'cross'; readonly link: Link; readonly place: number };

/** Does an errand that is known to be possible. */
export function perform(world: World, facts: Facts, errand: Errand): void {
  if (errand.place !== NONE) facts.place = errand.place;
  if (errand.kind === 'cross') arrive(world, facts, errand.link.to);
  else if (errand.kind === 'deed') {
    happen(world, facts, errand.deed);
    const onward = onwardFrom(at(world.deeds, errand.deed), facts);
    if (onward !== NONE) arrive(world, facts, onward);
  } else {
    const item = at(
      copiesAt(world, facts, errand.item, errand.kind === 'take' ? facts.place : HELD),
      0,
    );
    if (errand.kind === 'eat') eat(world, facts, item);
    else facts.where[item] = errand.kind === 'take' ? HELD : facts.place;
  }
}

/** Whether it could be done by a player who stood in its place. */
export function isPossible(world: World, facts: Facts, errand: Errand): boolean {
  if (errand.kind === 'cross') return isPassable(world, facts, errand.link);
  if (errand.kind === 'deed') {
    const deed = at(world.deeds, errand.deed);
    return (
      isPending(world, facts, errand.deed) &&
      isDue(world, facts, deed) &&
      hasAll(world, facts, deed.needs)
    );
  }
  if (errand.kind === 'take')
    return (
      isLit(world, facts, errand.place) &&
      copiesAt(world, facts, errand.item, errand.place).length > 0
    );
  return (
    hasAll(world, facts, [errand.item]) && (errand.kind === 'drop' || facts.health < world.health)
  );
}

function moveAlong(world: World, { direction, through }: Link): Move {
  return direction
    ? { verb: 'go', things: [direction] }
    : { verb: 'enter', things: [at(world.things, through).id] };
}

/** The moves that walk to an errand and do it, or null if there is no safe way there. */
export function movesFor(world: World, facts: Facts, errand: Errand): Move[] | null {
  const isAllowed = (link: Link): boolean =>
    isSafe(world, link.to) && isPassable(world, facts, link);
  const walk =
    errand.place === NONE ? [] : route(linksOf(world), facts.place, errand.place, isAllowed);
  if (!walk) return null;
  const moves = walk.map((link) => moveAlong(world, link));
  if (errand.kind === 'cross') return [...moves, moveAlong(world, errand.link)];
  const { things, ...how } =
    errand.kind === 'deed'
      ? at(at(world.deeds, errand.deed).phrases, 0)
      : { verb: errand.kind, things: [errand.item] };
  return [...moves, { ...how, things: things.map((thing) => at(world.things, thing).id) }];
}

/** Plays errands out in full. It gives null, with the facts half changed, if one cannot be done. */
export function playOut(world: World, facts: Facts, errands: readonly Errand[]): Move[] | null {
  const all: Move[] = [];
  for (const errand of errands) {
    const moves =
      facts.health > 0 && isPossible(world, facts, errand) && movesFor(world, facts, errand);
    if (!moves) return null;
    for (const move of moves) all.push(move);
    perform(world, facts, errand);
  }
  return all;
}
