import { at } from '../../../kit/lookup.ts';
import { chartOf } from './chart.ts';
import { tallyOf } from './extras/several.ts';
import {
  canDropIn,
  deedsHere,
  hasAll,
  isAtHand,
  isDue,
  isGuarded,
  isLit,
  isOpen,
  isPending,
  isSafe,
  isShowing,
  present,
} from './facts.ts';
import type { Link } from './links.ts';
import type { Exit, Move, Named, Offer, Scene, Sight, State } from './types.ts';
import { HEADINGS, HELD, NONE, type Phrase, type World } from './world/world.ts';

export function namedOf(world: World, thing: number): Named {
  const { id, name, kind } = at(world.things, thing);
  return { id, name, kind };
}

export function offerOf(world: World, { things, ...how }: Move): Offer {
  const nameOf = (id: string): string => world.things[world.thingsById.get(id) ?? NONE]?.name ?? id;
  return { ...how, names: how.verb === 'go' ? [...things] : things.map(nameOf) };
}

export function offerAlong(world: World, { direction, through }: Link): Offer {
  return direction
    ? { verb: 'go', names: [direction] }
    : offerFor(world, { verb: 'enter', things: [through] });
}

export function offerFor(world: World, { verb, worded, things }: Phrase): Offer {
  const names = things.map((thing) => at(world.things, thing).name);
  return worded === undefined ? { verb, names } : { verb, worded, names };
}

/** For each event that could be tried here, its first command that names only what is at hand. */
export function phrasesAtHand(world: World, state: State): Phrase[] {
  const phrases: Phrase[] = [];
  for (const index of deedsHere(world, state)) {
    const deed = at(world.deeds, index);
    if (!isPending(world, state, index) || deed.answer !== null) continue;
    if (!deed.present.every((thing) => isShowing(world, state, thing))) continue;
    const isApt = ({ things }: Phrase): boolean =>
      things.length > 0
        ? things.every((thing) => isAtHand(world, state, thing))
        : isDue(world, state, deed) && hasAll(world, state, deed.needs, state.place);
    const phrase = deed.phrases.find(isApt);
    if (phrase) phrases.push(phrase);
  }
  return phrases;
}

function plainVerbs(world: World, state: State, thing: number): string[] {
  const { kind, heals, leadsTo } = at(world.things, thing);
  const held = state.where[thing] === HELD;
  return [
    kind === 'item' && !held && 'take',
    kind === 'person' && 'talk',
    leadsTo !== NONE && 'enter',
    heals > 0 && state.health < world.health && !isGuarded(world, state, thing) && 'eat',
    held && heals === 0 && 'use',
    'look',
    held && canDropIn(world, state.place) && 'drop',
  ].filter((verb) => verb !== false);
}

/** Several of a kind are one sight in the backpack, and one more where they lie. */
function sightsOf(world: World, state: State, phrases: readonly Phrase[]): Sight[] {
  const { where, place } = state;
  const isSeen = (spot: number): boolean =>
    spot === HELD || (spot === place && isLit(world, state, place));
  const together = (thing: number): number[] =>
    at(world.things, thing).copies.filter((copy) => where[copy] === where[thing]);
  return [
    ...at(world.places, place).fixtures.filter((thing) => isAtHand(world, state, thing)),
    ...[...where.keys()].filter((item) => isSeen(at(where, item)) && together(item)[0] === item),
  ].map((thing) => {
    const { id, name, kind, guises, copies } = at(world.things, thing);
    const named = copies[0] ?? thing;
    const plain = plainVerbs(world, state, thing);
    const own = phrases.filter(
      ({ verb, things }) =>
        things.includes(named) && !(things.length === 1 && plain.includes(verb)),
    );
    return {
      id,
      name,
      kind,
      picture: present(guises, state, 'picture') ?? '',
      held: where[thing] === HELD,
      offers: [...own, ...plain.map((verb) => ({ verb, things: [thing] }))].map((phrase) =>
        offerFor(world, phrase),
      ),
      ...tallyOf(world, thing, together(thing).length),
    };
  });
}

function exitsOf(world: World, state: State): Exit[] {
  return HEADINGS.flatMap((direction) => {
    const way = at(world.places, state.place).ways[direction];
    if (!way) return [];
    const open = isOpen(world, state, way);
    const danger = open && !isSafe(world, way.to);
    const isNamed = danger || (open && state.visited.includes(way.to));
    return { direction, open, danger, name: isNamed ? at(world.places, way.to).name : null };
  });
}

export function sceneOf(world: World, state: State): Scene {
  return sceneWith(chartOf(world, state), phrasesAtHand(world, state), world, state);
}

export function sceneWith(
  map: string[],
  phrases: readonly Phrase[],
  world: World,
  state: State,
): Scene {
  const { name, guises, row, col, dark } = at(world.places, state.place);
  const gloom = isLit(world, state, state.place) ? null : dark;
  return {
    place: name,
    description: gloom?.text ?? present(guises, state, 'text') ?? '',
    picture: gloom ? 'darkness' : (present(guises, state, 'picture') ?? ''),
    sights: sightsOf(world, state, phrases),
    exits: exitsOf(world, state),
    map,
    row,
    col,
    ...(gloom && { isDark: true }),
  };
}

/** What is to be seen in each place, scenery apart. */
export function thingsByPlace(world: World, state: State): Map<number, number[]> {
  const found = new Map<number, number[]>();
  world.things.forEach(({ kind, home }, thing) => {
    if (kind === 'scenery') return;
    const place = kind === 'item' ? at(state.where, thing) : home;
    if (place < 0 || (kind !== 'item' && !isShowing(world, state, thing))) return;
    if (!found.get(place)?.push(thing)) found.set(place, [thing]);
  });
  return found;
}
