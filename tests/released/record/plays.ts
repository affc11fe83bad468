// Ways to choose the inputs of a play. Each gives a `next(run, events)`, which ends it with undefined.

import { Dice } from '../../../src/core/sim/dice.ts';
import { Run } from '../../../src/core/sim/run.ts';
import { range } from '../../support/runs.ts';

export function begun({ game, settings }, seed, more = {}) {
  return Run.begin(game, String(seed), game.options({ ...settings, ...more }));
}

function isAllowed({ game, tuning }, state, input) {
  return input !== undefined && game.rules.refuse(state, input, tuning) === null;
}

export const stateOf = (run) => run.snapshot().state;

export const allows = (run, input) => isAllowed(run, stateOf(run), input);

/** Any of these inputs, as texts, that the rules allow now. */
export function anyOf(run, texts, dice) {
  const open = texts.map(run.game.format.readInput).filter((input) => allows(run, input));
  return open.length > 0 ? dice.pick(open) : undefined;
}

export function byBot({ bots }, strategy = 'skilled') {
  let bot = null;
  return (run, events) => {
    if (run.isFinished) return undefined;
    bot ??= bots.create(strategy, Dice.seeded(`bot ${run.start.seed}`), {}, run.tuning);
    return bot.next(run.view(), events);
  };
}

/** Each in turn, until it has no more to give. */
export function inTurn(...ways) {
  return (run, events) => {
    for (; ways.length > 0; ways.shift()) {
      const input = ways[0](run, events);
      if (input !== undefined) return input;
    }
    return undefined;
  };
}

export function forSteps(count, next) {
  let left = count;
  return (run, events) => (left-- > 0 ? next(run, events) : undefined);
}

export function written(...texts) {
  return (run) => (texts.length > 0 ? run.game.format.readInput(texts.shift()) : undefined);
}

/** Plays to the end, and tells `after` of each step. */
export function playOut({ name, run, next, steps = Infinity }, after = () => {}) {
  let events = [];
  for (let step = 0; step < steps; step++) {
    const input = next(run, events);
    if (input === undefined) break;
    const outcome = run.play(input);
    if (!outcome.ok) throw new Error(`${name}: "${run.game.format.writeInput(input)}" is refused.`);
    events = outcome.events;
    after(input, events);
  }
  return run;
}

export const nth = (items, index) => items[index % items.length];

/** So many from a list, going on from where the batch before left off. */
export function batch(items, size, index) {
  return range(Math.min(size, items.length)).map((each) => nth(items, index * size + each));
}

/** All of a mode's twists together, and then in two halves. */
export function manyTwists({ game: { custom } }) {
  const ids = custom.twists.map(({ id }) => id);
  const half = ids.length / 2;
  return [ids, ids.slice(0, half), ids.slice(half)].map((some) => ({ twists: some.join() }));
}

/** Each value of each of a mode's choices and twists alone, and all its twists together. */
export function everyChoice({ game: { custom } }) {
  const twists = custom.twists.map(({ id }) => id);
  return [
    ...custom.choices.flatMap(({ setting, values }) =>
      values.map(({ value }) => ({ [setting]: value })),
    ),
    ...[...twists, twists.join()].map((each) => ({ twists: each })),
  ];
}

/** Settings that go round all of a mode's choices and twists. Every third has no twist. */
export function mixture({ game: { custom } }, index) {
  const chosen = custom.choices.map(({ setting, values }) => [setting, nth(values, index).value]);
  const twists = batch(custom.twists, index % 3, Math.floor(index / 3) + (index % 3));
  return { ...Object.fromEntries(chosen), twists: twists.map(({ id }) => id).join() };
}

/** The ids of one kind that are still unused, or all of `otherwise` if none is. */
export function wanted(unused, kinds, otherwise = []) {
  const ids = [...unused].flatMap((use) => {
    const [kind, ...id] = use.split(' ');
    return kinds.split(' ').includes(kind) ? id.join(' ') : [];
  });
  return ids.length > 0 ? ids : otherwise;
}
