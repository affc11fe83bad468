import type { Result } from '../../../core/sim/contract.ts';
import { at } from '../../../kit/lookup.ts';
import { remembering } from '../../../kit/memo.ts';
import { chartOf } from './chart.ts';
import { answersHere } from './extras/answers.ts';
import { namedEnding } from './extras/endings.ts';
import { isLit } from './facts.ts';
import { goalOf } from './goal.ts';
import { offerFor, phrasesAtHand, sceneWith, thingsByPlace } from './scene.ts';
import {
  type Offer,
  type Scene,
  type Sight,
  type State,
  type Tuning,
  type View,
  worldIn,
} from './types.ts';
import { NONE, type World } from './world/world.ts';

/** A player who has seen this many places knows how to play, and is not nagged. */
const LAST_LESSON_BY = 6;

/** Moving comes first, toward the neighbour that has the most to teach the rest with. */
function lessonOf(world: World, state: State, { exits, sights }: Scene): Offer | null {
  const { learned } = state;
  const toSee = ({ direction }: Scene['exits'][number]): number => {
    const things =
      thingsByPlace(world, state).get(at(world.places, state.place).ways[direction]?.to ?? NONE) ??
      [];
    return new Set(
      things.map((thing) => at(world.things, thing).kind).filter((kind) => kind !== 'thing'),
    ).size;
  };
  if (!learned.includes('go')) {
    const [best] = exits
      .filter(({ open, danger }) => open && !danger)
      .sort((a, b) => toSee(b) - toSee(a));
    if (best) return { verb: 'go', names: [best.direction] };
  }
  const offers = sights.flatMap((sight) => sight.offers);
  const [lesson] = (['take', 'talk'] as const)
    .filter((verb) => !learned.includes(verb))
    .flatMap((verb) => offers.filter((offer) => offer.verb === verb));
  return lesson ? { verb: lesson.verb, names: [...lesson.names] } : null;
}

/** Of events that rule each other out, only the first is counted. */
const bestScoreOf = remembering(({ deeds, things }: World): number =>
  [
    ...deeds.filter(
      ({ unless, loses }, deed) =>
        !loses && !unless.some((other) => other < deed && at(deeds, other).unless.includes(deed)),
    ),
    ...things.filter(({ home, shownBy }) => home >= 0 || shownBy.length > 0),
  ].reduce((sum, { points }) => sum + points, 0),
);

export function view(state: State, tuning: Tuning): View {
  const world = worldIn(tuning);
  const all = outline(state, tuning);
  const contents = thingsByPlace(world, state);
  const isLearning = state.status === 'playing' && state.visited.length <= LAST_LESSON_BY;
  return Object.assign(all, {
    map: chartOf(world, state),
    lesson: isLearning ? lessonOf(world, state, all) : null,
    known: state.visited.map((place) => ({
      id: at(world.places, place).id,
      name: at(world.places, place).name,
      has:
        (isLit(world, state, place) &&
          contents.get(place)?.map((thing) => at(world.things, thing).id)) ||
        [],
    })),
  });
}

/** It has no map, no lesson and no known places. */
export function outline(state: State, tuning: Tuning): View {
  const world = worldIn(tuning);
  const phrases = phrasesAtHand(world, state);
  const scene = sceneWith([], phrases, world, state);
  const names = (isWanted: (sight: Sight) => boolean): string[] =>
    scene.sights.filter(isWanted).flatMap(({ name, count = 1 }) => new Array(count).fill(name));
  const answers = answersHere(world, state);
  // Each is named, since a spread with so much after it is many times slower.
  return {
    place: scene.place,
    description: scene.description,
    picture: scene.picture,
    sights: scene.sights,
    exits: scene.exits,
    map: scene.map,
    row: scene.row,
    col: scene.col,
    title: world.title,
    about: world.about,
    intro: world.intro,
    player: { ...world.player },
    health: state.health,
    maxHealth: world.health,
    square: scene.row * world.cols + scene.col + 1,
    backpack: names(({ held }) => held),
    items: names(({ kind, held }) => kind === 'item' && !held),
    people: names(({ kind }) => kind === 'person'),
    goal:
      state.status === 'won'
        ? 'You did it!'
        : (world.deeds[goalOf(world, state)]?.goal ?? world.goal),
    offers: phrases
      .filter(({ things }) => things.length === 0)
      .map((phrase) => offerFor(world, phrase)),
    lesson: null,
    known: [],
    score: state.score,
    bestScore: bestScoreOf(world),
    placeCount: world.places.length,
    status: state.status,
    finale: world.deeds.find(({ wins }, deed) => wins && state.done[deed])?.picture ?? null,
    ...(scene.isDark && { isDark: true }),
    ...(answers.length > 0 && { answers }),
    ...namedEnding(world, state),
  };
}

export function result({ status, score, done }: State): Result {
  return { status, score, depth: done.filter(Boolean).length };
}
