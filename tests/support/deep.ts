import { letBotPlay } from '../../src/core/sim/bot.ts';
import { game } from '../../src/games/wizert/deep.ts';
import { POLICIES } from './deep-policies.ts';
import { begin } from './runs.ts';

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
