import { DIRECTIONS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { chartOf } from './chart.ts';
import {
  deedsHere,
  isAtHand,
  isDue,
  isOpen,
  isPending,
  isSafe,
  isShowing,
  present,
} from './facts.ts';
import type { Link } from './links.ts';
import type { Exit, Move, Named, Offer, Scene, Sight, State } from './types.ts';
import { HELD, NONE, type Phrase, type World } from './world/world.ts';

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
    if (!isPending(world, state, index)) continue;
    if (!deed.present.every((thing) => isShowing(world, state, thing))) continue;
    const isApt = ({ things }: Phrase): boolean =>
      things.length > 0
        ? things.every((thing) => isAtHand(world, state, thing))
        : isDue(world, state, deed) && deed.needs.every((item) => isAtHand(world, state, item));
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
    heals > 0 && state.health < world.health && 'eat',
    held && heals === 0 && 'use',
    'look',
    held && isSafe(world, state.place) && 'drop',
  ].filter((verb) => verb !== false);
}

function sightsOf(world: World, state: State, phrases: readonly Phrase[]): Sight[] {
  return [...at(world.places, state.place).fixtures, ...state.where.keys()]
    .filter((thing) => isAtHand(world, state, thing))
    .map((thing) => {
      const plain = plainVerbs(world, state, thing);
      const own = phrases.filter(
        ({ verb, things }) =>
          things.includes(thing) && !(things.length === 1 && plain.includes(verb)),
      );
      const { id, name, kind, guises } = at(world.things, thing);
      return {
        id,
        name,
        kind,
        picture: present(guises, state, 'picture') ?? '',
        held: state.where[thing] === HELD,
        offers: [...own, ...plain.map((verb) => ({ verb, things: [thing] }))].map((phrase) =>
          offerFor(world, phrase),
        ),
      };
    });
}

function exitsOf(world: World, state: State): Exit[] {
  return DIRECTIONS.map((direction) => {
    const way = at(world.places, state.place).ways[direction];
    const open = isOpen(way, state);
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
  const { name, guises, row, col } = at(world.places, state.place);
  return {
    place: name,
    description: present(guises, state, 'text') ?? '',
    picture: present(guises, state, 'picture') ?? '',
    sights: sightsOf(world, state, phrases),
    exits: exitsOf(world, state),
    map,
    row,
    col,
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
