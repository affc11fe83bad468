import {
  arrive,
  canDropIn,
  copyOf,
  eat,
  firstFacts,
  happen,
  hasAll,
  isDue,
  isGuarded,
  isLit,
  isOpen,
  isPending,
  isShowing,
  onwardFrom,
  statusOf,
} from '../../src/games/quest/rules/facts.ts';
import { HELD, NONE } from '../../src/games/quest/rules/world/world.ts';

function successors(world, facts) {
  const found = [];
  const then = (change) => {
    const next = copyOf(facts);
    change(next);
    found.push(next);
  };
  const { ways, fixtures } = world.places[facts.place];
  for (const way of Object.values(ways))
    if (isOpen(world, facts, way)) then((next) => arrive(world, next, way.to));
  for (const thing of fixtures) {
    const { leadsTo } = world.things[thing];
    if (leadsTo !== NONE && isShowing(world, facts, thing))
      then((next) => arrive(world, next, leadsTo));
  }
  for (const [item, where] of facts.where.entries()) {
    if (where === facts.place && isLit(world, facts, where) && !isGuarded(world, facts, item))
      then((next) => next.where.splice(item, 1, HELD));
    if (where !== HELD) continue;
    if (canDropIn(world, facts.place)) then((next) => next.where.splice(item, 1, facts.place));
    if (world.things[item].heals && facts.health < world.health)
      then((next) => eat(world, next, item));
  }
  for (const [index, deed] of world.deeds.entries()) {
    if (
      !hasAll(world, facts, deed.needs) ||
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
  const keyOf = ({ place, health, done, where }) =>
    String.fromCharCode(place, health, ...done, ...where.map((spot) => spot + 3));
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
