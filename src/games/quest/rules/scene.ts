import { DIRECTIONS } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { chartOf } from './chart.ts';
import { isAtHand, isDue, isHere, isOpen, isPending, isSafe, isShowing, present } from './facts.ts';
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

export function offerFor(world: World, { things, ...how }: Phrase): Offer {
  return { ...how, names: things.map((thing) => at(world.things, thing).name) };
}

/** For each event that could be tried here, its first command that names only what is at hand. */
export function phrasesAtHand(world: World, state: State): Phrase[] {
  return world.deeds.flatMap((deed, index) => {
    if (!isHere(deed, state) || !isPending(world, state, index)) return [];
    if (!deed.present.every((thing) => isShowing(world, state, thing))) return [];
    const isApt = ({ things }: Phrase): boolean =>
      things.length > 0
        ? things.every((thing) => isAtHand(world, state, thing))
        : isDue(world, state, deed) && deed.needs.every((item) => isAtHand(world, state, item));
    return deed.phrases.find(isApt) ?? [];
  });
}

function plainVerbs(world: World, state: State, thing: number): string[] {
  const { kind, heals, leadsTo } = at(world.things, thing);
  const held = state.where[thing] === HELD;
  const verbs: [string, boolean][] = [
    ['take', kind === 'item' && !held],
    ['talk', kind === 'person'],
    ['enter', leadsTo !== NONE],
    ['eat', heals > 0 && state.health < world.health],
    ['use', held && heals === 0],
    ['look', true],
    ['drop', held && isSafe(world, state.place)],
  ];
  return verbs.filter(([, isOffered]) => isOffered).map(([verb]) => verb);
}

function sightsOf(world: World, state: State): Sight[] {
  const phrases = phrasesAtHand(world, state);
  return [...at(world.places, state.place).fixtures, ...state.where.keys()]
    .filter((thing) => isAtHand(world, state, thing))
    .map((thing) => {
      const plain = plainVerbs(world, state, thing);
      const own = phrases.filter(
        ({ verb, things }) =>
          things.includes(thing) && !(things.length === 1 && plain.includes(verb)),
      );
      return {
        ...namedOf(world, thing),
        picture: present(at(world.things, thing).guises, state, 'picture') ?? '',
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
  const { name, guises, row, col } = at(world.places, state.place);
  return {
    place: name,
    description: present(guises, state, 'text') ?? '',
    picture: present(guises, state, 'picture') ?? '',
    sights: sightsOf(world, state),
    exits: exitsOf(world, state),
    map: chartOf(world, state),
    row,
    col,
  };
}

/** What is to be seen in each place, scenery apart. */
export function thingsByPlace(world: World, state: State): Map<number, number[]> {
  const found = new Map<number, number[]>();
  for (const [thing, { kind, home }] of world.things.entries()) {
    const place = state.where[thing] ?? home;
    if (kind === 'scenery' || place < 0 || (kind !== 'item' && !isShowing(world, state, thing)))
      continue;
    found.set(place, [...(found.get(place) ?? []), thing]);
  }
  return found;
}
