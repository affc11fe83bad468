import { letBotPlay } from '../../src/core/sim/bot.ts';
import { game } from '../../src/games/wizert/deep.ts';
import { commandOf } from '../../src/games/wizert/text/deep/commands.ts';
import { itemsOf } from '../../src/games/wizert/text/deep/items.ts';
import { POLICIES } from './deep-policies.ts';
import { begin, typist } from './runs.ts';

/** Plays a run to its end by a policy, and counts what the balance tests ask about. */
export function playedBy(policy, seed, tier = 0, watch = () => {}) {
  const bots = {
    mostTurns: 3000,
    create: (_strategy, dice, _orders, table) => POLICIES[policy](table, dice),
  };
  const tally = { fights: 0, oneFireball: 0, cast: new Set() };
  let attacks = [];
  const run = letBotPlay(begin(game, seed, { tier }), bots, 'skilled', {}, (step) => {
    const { view, input, events } = step;
    watch(step);
    if (input.verb === 'cast') tally.cast.add(input.spell);
    if (!view.fight) attacks = [];
    else if (events.some(({ kind }) => kind === 'hurt')) attacks.push(input.spell ?? input.verb);
    if (
      !view.fight ||
      events.filter(({ kind }) => kind === 'felled').length < view.fight.foes.length
    )
      return;
    tally.fights++;
    tally.oneFireball += Number(attacks.join() === 'fireball');
  });
  return { run, ...tally, ...run.result(), carried: run.view().spells.map(({ id }) => id) };
}

/** The skilled bot's run just before the first step that passes a test, with that step's command. */
export function runBefore(isThere, seed = '1') {
  const steps = [];
  playedBy('skilled', seed, 0, (step) => steps.push(step));
  const index = steps.findIndex((step, index) =>
    isThere({ ...step, after: steps[index + 1]?.view }),
  );
  if (index < 0) throw new Error('The bot never comes to that.');
  const run = begin(game, seed);
  for (const { input } of steps.slice(0, index)) run.play(input);
  return { run, line: commandOf(steps[index].input, steps[index].view) };
}

/** The keys that choose an input from the numbered menu, through its pages if need be. */
export function keysFor(input, run) {
  const isIt = (item) => JSON.stringify(item.input) === JSON.stringify(input);
  const tries = [{ run, keys: [] }];
  for (const { run: here, keys } of tries) {
    const items = itemsOf(here.view());
    const found = items.find(isIt);
    if (found) return [...keys, String(found.key)];
    for (const { key, input: step } of keys.length < 3 ? items : []) {
      if (step.verb !== 'open' && (step.verb !== 'aim' || input.verb !== 'aim')) continue;
      const next = here.copy();
      next.play(step);
      tries.push({ run: next, keys: [...keys, String(key)] });
    }
  }
  throw new Error(`No number chooses ${JSON.stringify(input)}.`);
}

/** Every key of a win by the skilled bot, with the turn that each leads to. */
export function winningKeys(seed) {
  const play = typist(begin(game, seed));
  const keys = [];
  playedBy('skilled', seed, 0, ({ input }) => {
    for (const key of keysFor(input, play.run)) keys.push({ key, frame: play.send(key) });
  });
  return keys;
}
