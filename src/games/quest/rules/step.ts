import type { Context } from '../../../core/sim/contract.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import { at } from '../../../kit/lookup.ts';
import { type Aim, aim } from './aim.ts';
import { answersHere, converse } from './extras/answers.ts';
import { namedEnding } from './extras/endings.ts';
import { heldTally, merged, scorerOf, shortfallOf } from './extras/several.ts';
import {
  arrive,
  copiesAt,
  eat,
  firstFacts,
  guiseWith,
  happen,
  onwardFrom,
  present,
  statusOf,
  timesIn,
} from './facts.ts';
import { hint } from './hint.ts';
import { namedOf, offerAlong, sceneOf } from './scene.ts';
import {
  type Event,
  type Input,
  type Lesson,
  type Options,
  type Quest,
  type State,
  type Tuning,
  worldIn,
} from './types.ts';
import { type Deed, HELD, NONE, type Phrase, type World } from './world/world.ts';

export function start(_options: Options, { tuning }: Context<Quest>): State {
  const facts = firstFacts(worldIn(tuning));
  return {
    ...facts,
    status: 'playing',
    score: 0,
    cameFrom: NONE,
    visited: [facts.place],
    found: [...facts.where.keys()].filter((item) => facts.where[item] === HELD),
    heard: {},
    hinted: '',
    learned: [],
  };
}

function learn(state: State, lesson: Lesson): void {
  if (!state.learned.includes(lesson)) state.learned.push(lesson);
}

function enter(world: World, state: State, place: number): Event[] {
  state.cameFrom = state.place;
  if (state.talksTo !== undefined) delete state.talksTo;
  arrive(world, state, place);
  if (!state.visited.includes(place)) state.visited.push(place);
  learn(state, 'go');
  const { danger } = at(world.places, place);
  const arrived: Event = { kind: 'arrived', scene: sceneOf(world, state) };
  return danger === null ? [arrived] : [arrived, { kind: 'hurt', text: danger, hearts: 1 }];
}

function walk(world: World, state: State, { links, stopsAt }: Aim & { does: 'walk' }): Event[] {
  const last = at(links, links.length - 1);
  state.place = last.from;
  const events = enter(world, state, last.to);
  if (!stopsAt) return events;
  const place = at(world.places, stopsAt.to).name;
  return [...events, { kind: 'stopped', place, step: offerAlong(world, stopsAt) }];
}

/** An item scores the first time that it is held. */
function hold(world: World, state: State, item: number, kind: 'took' | 'gained'): Event {
  const scorer = kind === 'gained' ? scorerOf(world, state, item) : item;
  const points = state.found.includes(scorer) ? 0 : at(world.things, item).points;
  if (!state.found.includes(scorer)) state.found.push(scorer);
  state.where[item] = HELD;
  state.score += points;
  if (kind === 'took') learn(state, 'take');
  return { kind, thing: namedOf(world, item), points, ...heldTally(world, state, item) };
}

/** Picks up what an event needs and is not yet held, and the item whose taking it is. */
function gather(world: World, state: State, { needs, takes }: Deed): Event[] {
  const taken = needs.flatMap((item) =>
    copiesAt(world, state, item, HELD).length < timesIn(needs, item)
      ? hold(world, state, at(copiesAt(world, state, item, state.place), 0), 'took')
      : [],
  );
  return takes === NONE ? taken : [...taken, hold(world, state, takes, 'took')];
}

/** An event scores the first time that it happens. */
function tell(state: State, index: number, deed: Deed): Event {
  const { name, off } = deed;
  const isAgain = state.done[index] === 1;
  const points = isAgain || state.flipped?.includes(index) ? 0 : deed.points;
  if (off !== null && points > 0) state.flipped = [...(state.flipped ?? []), index];
  state.score += points;
  const [text, picture] = isAgain && off !== null ? [off, null] : [deed.text, deed.picture];
  return { kind: 'happened', name, text, picture, points };
}

function doDeed(world: World, state: State, index: number): Event[] {
  const deed = at(world.deeds, index);
  const taken = gather(world, state, deed);
  const unseen = [
    ...deed.gives.flatMap((item) => at(world.things, item).copies),
    ...deed.shows,
  ].filter((thing) => (state.where[thing] ?? HELD) < HELD);
  const before = state.health;
  const told = tell(state, index, deed);
  happen(world, state, index);
  const found = [...new Set(unseen)].flatMap((item): Event | [] => {
    if (state.where[item] === HELD) return hold(world, state, item, 'gained');
    return state.where[item] === state.place
      ? { kind: 'appeared', thing: namedOf(world, item) }
      : [];
  });
  // The story of a taking comes before the news that the item is held.
  const prize = deed.takes === NONE ? [] : taken.splice(-1);
  const events = merged([...taken, told, ...prize, ...found]);
  if (state.health < before)
    events.push({ kind: 'hurt', text: null, hearts: before - state.health });
  if (state.health > before) events.push({ kind: 'healed', hearts: state.health - before });
  const onward = onwardFrom(deed, state);
  return onward === NONE ? events : [...events, ...enter(world, state, onward)];
}

/** No line comes again until all have been heard, and none comes twice running. */
function speech(world: World, state: State, person: number, dice: Dice): string | null {
  const { guises } = at(world.things, person);
  const lines = present(guises, state, 'says') ?? [];
  if (lines.length < 2) return lines[0] ?? null;
  const key = `${person}.${guiseWith(guises, state, 'says')}`;
  const heard = state.heard[key] ?? [];
  const ranOut = heard.length >= lines.length;
  const barred = ranOut ? heard.slice(-1) : heard;
  const line = dice.pick([...lines.keys()].filter((each) => !barred.includes(each)));
  state.heard[key] = ranOut ? [line] : [...heard, line];
  return at(lines, line);
}

function replyTo(world: World, state: State, { verb, things }: Phrase): string | null {
  if (things.length === 0) {
    return at(world.places, state.place).replies.get(verb) ?? world.replies.get(verb) ?? null;
  }
  const replies = things.map((thing) => at(world.things, thing).replies.get(verb));
  const { kind, guises } = at(world.things, at(things, 0));
  // What scenery looks like says more than a flat no would.
  const peek =
    kind === 'scenery' && ['enter', 'open', 'climb', 'use'].includes(verb)
      ? guises[0]?.text
      : undefined;
  return replies.findLast((reply) => reply !== undefined) ?? peek ?? null;
}

function attempt(world: World, state: State, phrase: Phrase): Event {
  const { verb, things } = phrase;
  const index = things.find((each) => at(world.things, each).kind === 'person') ?? things[0];
  const isGift = verb === 'give' || things.length < 2;
  const named = isGift ? index : things[0];
  const thing = named === undefined ? null : namedOf(world, named);
  const text = replyTo(world, state, phrase);
  const answers = world.addedVerbs.get(verb);
  return { kind: 'tried', verb, thing, text, ...(answers && { answers: { ...answers } }) };
}

function act(tuning: Tuning, state: State, aimed: Aim, dice: Dice): Event[] {
  const world = worldIn(tuning);
  switch (aimed.does) {
    case 'refuse':
      return [];
    case 'walk':
      return walk(world, state, aimed);
    case 'survey':
      return [{ kind: 'surveyed', scene: sceneOf(world, state) }];
    case 'hint':
      return [{ kind: 'hinted', hint: hint(tuning, state) }];
    case 'try':
      return [attempt(world, state, aimed.phrase)];
    case 'take':
      return [hold(world, state, aimed.thing, 'took')];
    case 'drop':
      state.where[aimed.thing] = state.place;
      return [{ kind: 'dropped', thing: namedOf(world, aimed.thing) }];
    case 'eat': {
      const before = state.health;
      const taken =
        state.where[aimed.thing] === HELD ? [] : [hold(world, state, aimed.thing, 'took')];
      eat(world, state, aimed.thing);
      const thing = namedOf(world, aimed.thing);
      return [...taken, { kind: 'ate', thing }, { kind: 'healed', hearts: state.health - before }];
    }
    case 'look': {
      const text = present(at(world.things, aimed.thing).guises, state, 'text') ?? null;
      return [{ kind: 'looked', thing: namedOf(world, aimed.thing), text }];
    }
    case 'talk':
      learn(state, 'talk');
      return [
        {
          kind: 'said',
          thing: namedOf(world, aimed.thing),
          text: speech(world, state, aimed.thing, dice),
        },
      ];
    case 'deed': {
      const { deed, timing } = aimed.match;
      if (aimed.phrase.verb === 'talk') learn(state, 'talk');
      if (timing === 'ready') return doDeed(world, state, deed);
      const event = at(world.deeds, deed);
      if (timing === 'early')
        return [{ kind: 'too-early', text: event.early, ...shortfallOf(world, state, event) }];
      const hasReply =
        replyTo(world, state, aimed.phrase) !== null && aimed.phrase.things.length > 0;
      return [
        hasReply || aimed.phrase.things.length === 0
          ? attempt(world, state, aimed.phrase)
          : { kind: 'done-already' },
      ];
    }
  }
}

/** Whom a move speaks to, if anyone. */
function hearerOf(world: World, aimed: Aim): number | undefined {
  if (aimed.does !== 'deed') return aimed.does === 'talk' ? aimed.thing : undefined;
  const {
    answer,
    present: [person],
  } = at(world.deeds, aimed.match.deed);
  return answer !== null || aimed.phrase.verb === 'talk' ? person : undefined;
}

function isSettling(world: World, aimed: Aim): boolean {
  const deed =
    aimed.does === 'deed' && aimed.match.timing === 'ready'
      ? at(world.deeds, aimed.match.deed)
      : undefined;
  return deed !== undefined && deed.answer !== null && !deed.repeats;
}

export function step(state: State, input: Input, { tuning, dice }: Context<Quest>): Event[] {
  const world = worldIn(tuning);
  const aimed = aim(world, state, input);
  const passed = isSettling(world, aimed) ? answersHere(world, state) : [];
  const events = act(tuning, state, aimed, dice);
  state.status = statusOf(world, state);
  if (state.status === 'playing')
    return [...events, ...converse(world, state, hearerOf(world, aimed), passed)];
  const isTold = state.status === 'lost' && state.health > 0;
  return [
    ...events,
    { kind: state.status, ...namedEnding(world, state), ...(isTold && { isTold }) },
  ];
}
