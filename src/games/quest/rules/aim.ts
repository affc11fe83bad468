import { at } from '../../../kit/lookup.ts';
import { answersHere } from './extras/answers.ts';
import { canDropIn, copiesAt, isAtHand, isLit, isSafe } from './facts.ts';
import { isPassable, type Link, linksOf, route } from './links.ts';
import { type Match, matchDeed } from './match.ts';
import { namedOf, offerAlong } from './scene.ts';
import type { Move, Refusal, State } from './types.ts';
import { HEADINGS, HELD, NONE, type Phrase, type World } from './world/world.ts';

/** What a move comes to in the present state. */
export type Aim =
  | { readonly does: 'refuse'; readonly refusal: Refusal }
  | { readonly does: 'walk'; readonly links: readonly Link[]; readonly stopsAt?: Link }
  | { readonly does: 'deed'; readonly match: Match; readonly phrase: Phrase }
  | { readonly does: 'take' | 'drop' | 'eat' | 'look' | 'talk'; readonly thing: number }
  | { readonly does: 'try'; readonly phrase: Phrase }
  | { readonly does: 'survey' | 'hint' };

const OWN_VERBS: ReadonlyMap<string, string> = new Map([
  ['walk', 'enter'],
  ['eat', 'eat'],
  ['take', 'take'],
]);

function refusing(refusal: Refusal): Aim {
  return { does: 'refuse', refusal };
}

function go(world: World, state: State, direction: string): Aim {
  const heading = HEADINGS.find((each) => each === direction);
  const way = heading && at(world.places, state.place).ways[heading];
  if (!way) return refusing({ kind: 'no-such' });
  const link = at(linksOf(world), state.place).find((each) => each.direction === direction);
  if (link && isPassable(world, state, link)) return { does: 'walk', links: [link] };
  return refusing({ kind: 'blocked', text: way.blocked });
}

function back(world: World, state: State): Aim {
  const links = at(linksOf(world), state.place).filter(({ to }) => to === state.cameFrom);
  const link = links.find((each) => isPassable(world, state, each));
  if (link) return { does: 'walk', links: [link] };
  return links[0]?.direction
    ? go(world, state, links[0].direction)
    : refusing({ kind: 'no-way-back' });
}

/** It keeps to places that the player knows, goes round danger if it can, and else stops short. */
function travel(world: World, state: State, id: string): Aim {
  const target = world.places.findIndex((place) => place.id === id);
  if (target === NONE) return refusing({ kind: 'no-such' });
  const place = at(world.places, target).name;
  if (target === state.place) return refusing({ kind: 'here-already', place });
  const visited = new Set(state.visited);
  if (!visited.has(target)) return refusing({ kind: 'unvisited', place });
  const isKnown = (link: Link): boolean => visited.has(link.to) && isPassable(world, state, link);
  const isCalm = (link: Link): boolean =>
    isKnown(link) && (link.to === target || isSafe(world, link.to));
  const links =
    route(linksOf(world), state.place, target, isCalm) ??
    route(linksOf(world), state.place, target, isKnown);
  if (!links) return refusing({ kind: 'no-route', place });
  const stopsAt = links.find(({ to }) => !isSafe(world, to));
  if (!stopsAt) return { does: 'walk', links };
  if (stopsAt !== links[0])
    return { does: 'walk', links: links.slice(0, links.indexOf(stopsAt)), stopsAt };
  const ahead = at(world.places, stopsAt.to).name;
  return refusing({ kind: 'danger-ahead', place: ahead, step: offerAlong(world, stopsAt) });
}

/** One that lies here and can be picked up. */
function lying(world: World, state: State, item: number): number | undefined {
  return isLit(world, state, state.place)
    ? copiesAt(world, state, item, state.place)[0]
    : undefined;
}

function handle(world: World, state: State, phrase: Phrase, index: number): Aim {
  const { verb } = phrase;
  const { kind, heals, leadsTo, replies } = at(world.things, index);
  const thing = namedOf(world, index);
  const [held] = copiesAt(world, state, index, HELD);
  const loose = lying(world, state, index);
  if (verb === 'look' || (verb === 'talk' && !(kind !== 'person' && replies.has(verb)))) {
    return { does: verb, thing: index };
  }
  if (verb === 'take' && kind === 'item') {
    if (loose !== undefined) return { does: 'take', thing: loose };
    return refusing({ kind: held === undefined ? 'stuck-fast' : 'held-already', thing });
  }
  if (verb === 'take' && !replies.has(verb)) return refusing({ kind: 'fixed', thing });
  if (heals > 0 && (verb === 'eat' || (verb === 'use' && phrase.things.length === 1))) {
    const food = held ?? loose;
    if (food === undefined) return refusing({ kind: 'not-held', thing });
    return state.health < world.health
      ? { does: 'eat', thing: food }
      : refusing({ kind: 'not-hurt' });
  }
  const goesIn =
    verb === 'enter' || (['use', 'climb', 'jump', 'ride'].includes(verb) && !replies.has(verb));
  const link = at(linksOf(world), state.place).find(({ through }) => through === index);
  return leadsTo !== NONE && goesIn && link
    ? { does: 'walk', links: [link] }
    : { does: 'try', phrase };
}

function drop(world: World, state: State, item: number): Aim {
  const [thing] = copiesAt(world, state, item, HELD);
  if (thing === undefined) return refusing({ kind: 'not-held', thing: namedOf(world, item) });
  if (canDropIn(world, state.place)) return { does: 'drop', thing };
  return refusing({ kind: isSafe(world, state.place) ? 'too-dark' : 'no-dropping' });
}

export function aim(world: World, state: State, { verb, things: ids }: Move): Aim {
  if (state.status !== 'playing') return refusing({ kind: 'over' });
  if (verb === 'go') return go(world, state, ids[0] ?? '');
  if (verb === 'back') return back(world, state);
  if (verb === 'travel') return travel(world, state, ids[0] ?? '');
  if (verb === 'hint') return { does: 'hint' };
  const things = (ids.length > 1 ? [...new Set(ids)] : ids).map(
    (id) => world.thingsById.get(id) ?? NONE,
  );
  const isKnown =
    world.verbs.has(verb) || answersHere(world, state).some((each) => each.verb === verb);
  if (things.includes(NONE) || !isKnown) return refusing({ kind: 'no-such' });
  const absent = things.find((thing) => !isAtHand(world, state, thing));
  if (absent !== undefined) return refusing({ kind: 'absent', thing: namedOf(world, absent) });
  const phrase = { verb, things };
  const [first] = things;
  if (verb === 'drop' && first !== undefined) return drop(world, state, first);
  const match = matchDeed(world, state, phrase);
  const plain: Aim =
    first !== undefined
      ? handle(world, state, phrase, first)
      : verb === 'look'
        ? { does: 'survey' }
        : { does: 'try', phrase };
  // What an item or a way through does by itself must never be lost to an event.
  const isOwn = OWN_VERBS.get(plain.does) === verb;
  const works = OWN_VERBS.has(plain.does) && match?.timing !== 'ready';
  const isSpent =
    verb === 'take' && match?.timing === 'done' && at(world.deeds, match.deed).takes !== NONE;
  return match && !isOwn && !works && !isSpent ? { does: 'deed', match, phrase } : plain;
}
