import { Dice } from '../../src/core/sim/dice.ts';
import {
  arrive,
  copyOf,
  eat,
  firstFacts,
  happen,
  isDue,
  isOpen,
  isPending,
  isSafe,
  isShowing,
  onwardFrom,
  statusOf,
} from '../../src/games/quest/rules/facts.ts';
import { HELD, NONE } from '../../src/games/quest/rules/world/world.ts';
import { sample } from '../../src/kit/chance.ts';
import { DIRECTIONS, STEPS } from '../../src/kit/directions.ts';

/** A small random world. Over many seeds they use every feature that can bear on winning. */
export function smallWorld(seed) {
  const dice = Dice.seeded(`world ${seed}`);
  // Some worlds are gentle, as the reductions do most where little can go wrong.
  const harshness = dice.pick([0.2, 0.5, 1]);
  const risk = (share) => dice.chance(share * harshness);
  const cols = dice.between(2, 3);
  const names = 'attic barn cellar dairy edge forge'.split(' ').slice(0, dice.between(3, 2 * cols));
  const items = ['awl', 'bell', 'coin'].slice(0, dice.between(1, 3));
  const events = ['first', 'second', 'third', 'fourth'].slice(0, dice.between(2, 4));
  const world = {
    title: 'Small',
    health: dice.between(1, 3),
    map: [names.slice(0, cols), names.slice(cols)].map((row) => row.join(' ')).join('\n'),
    start: dice.pick(names),
    places: {},
    items: {},
    people: {},
    things: {},
    events: {},
  };
  for (const [index, name] of names.entries()) {
    const place = { text: 'Here.' };
    if (risk(0.25)) place.danger = 'Ouch.';
    for (const direction of DIRECTIONS) {
      const col = (index % cols) + STEPS[direction].col;
      const row = Math.floor(index / cols) + STEPS[direction].row;
      if (col < 0 || col >= cols || !names[row * cols + col] || row < 0) continue;
      if (row * cols + col < index && !risk(0.3)) continue;
      if (dice.chance(0.1)) place[direction] = 'A wall.';
      else if (dice.chance(0.17)) place[direction] = { until: dice.pick(events) };
      else if (dice.chance(0.18)) place[direction] = { without: dice.pick(items) };
      else if (risk(0.3)) place[direction] = { 'one way': 'Too steep.' };
    }
    world.places[name] = place;
  }
  for (const item of items) {
    world.items[item] = { in: dice.chance(0.1) ? 'backpack' : dice.pick(names) };
    if (risk(0.3)) world.items[item].heals = dice.between(1, 2);
    if (world.items[item].heals && world.items[item].in !== 'backpack') {
      world.items[item]['grows back'] = dice.chance(0.5);
    }
  }
  const [from, to] = sample(dice, names, 2);
  world.things.tunnel = dice.chance(0.4) ? { in: from, 'leads to': to } : { in: from };
  world.people.owl = { in: dice.pick(names) };
  const loose = items.filter((item) => world.items[item].in !== 'backpack');
  for (const [index, name] of events.entries()) {
    const others = events.filter((other) => other !== name);
    const verb = ['push', 'pull', 'shake', 'hug'][index];
    const event = {
      do: dice.chance(0.3) ? `${verb} ${dice.pick(['owl', 'tunnel'])}` : verb,
      text: 'Done.',
    };
    if (event.do === verb && dice.chance(0.8)) event.at = dice.pick(names);
    if (dice.chance(0.35)) event.needs = dice.pick(items);
    if (dice.chance(0.3)) event['uses up'] = dice.pick(items);
    if (dice.chance(0.35) && index > 0)
      event.after = dice.pick(risk(0.1) ? others : events.slice(0, index));
    if (risk(0.12)) event.unless = dice.pick(others);
    if (dice.chance(0.15) && loose.length > 0) event.gives = dice.pick(loose);
    if (dice.chance(0.15)) event.shows = dice.pick([...loose, 'owl', 'tunnel']);
    if (risk(0.2)) event.hides = dice.pick(['owl', 'tunnel']);
    if (risk(0.15)) event['moves to'] = dice.pick(names);
    if (risk(0.15)) event.hurts = 1;
    if (risk(0.15)) event.heals = 1;
    if (index === events.length - 1 || dice.chance(0.05)) event.wins = true;
    world.events[name] = event;
  }
  return world;
}

function successors(world, facts) {
  const found = [];
  const then = (change) => {
    const next = copyOf(facts);
    change(next);
    found.push(next);
  };
  const { ways, fixtures } = world.places[facts.place];
  for (const way of Object.values(ways))
    if (isOpen(way, facts)) then((next) => arrive(world, next, way.to));
  for (const thing of fixtures) {
    const { leadsTo } = world.things[thing];
    if (leadsTo !== NONE && isShowing(world, facts, thing))
      then((next) => arrive(world, next, leadsTo));
  }
  for (const [item, where] of facts.where.entries()) {
    if (where === facts.place) then((next) => next.where.splice(item, 1, HELD));
    if (where !== HELD) continue;
    if (isSafe(world, facts.place)) then((next) => next.where.splice(item, 1, facts.place));
    if (world.things[item].heals && facts.health < world.health)
      then((next) => eat(world, next, item));
  }
  for (const [index, deed] of world.deeds.entries()) {
    const hasAll = deed.needs.every((item) => facts.where[item] === HELD);
    if (
      !hasAll ||
      ![NONE, facts.place].includes(deed.at) ||
      !isPending(world, facts, index) ||
      !isDue(world, facts, deed)
    )
      continue;
    then((next) => {
      happen(world, next, index);
      if (onwardFrom(deed, next) !== NONE) arrive(world, next, deed.movesTo);
    });
  }
  return found;
}

/** Visits every state, one move at a time and with no reduction. */
export function plainSearch(world) {
  const keyOf = ({ place, health, done, where }) => `${place} ${health} ${done} ${where}`;
  const start = firstFacts(world);
  const states = new Map([[keyOf(start), { facts: start, before: [] }]]);
  const winnable = new Set();
  for (const state of states.values()) {
    const status = statusOf(world, state.facts);
    if (status === 'won') winnable.add(state);
    if (status !== 'playing') continue;
    for (const facts of successors(world, state.facts)) {
      const key = keyOf(facts);
      if (!states.has(key)) states.set(key, { facts, before: [] });
      states.get(key).before.push(state);
    }
  }
  for (const state of winnable) for (const earlier of state.before) winnable.add(earlier);
  const living = [...states.values()].filter(({ facts }) => statusOf(world, facts) === 'playing');
  const canWin = (facts) => winnable.has(states.get(keyOf(facts)));
  const verdict = !canWin(start)
    ? 'unwinnable'
    : living.every((state) => winnable.has(state))
      ? 'proved'
      : 'dead-end';
  return { verdict, canWin, living: living.map(({ facts }) => facts) };
}
