// Lazy ways to play Traphouse's campaign, and the skilled bot with one skill taken away.

import { letBotPlay } from '../../src/core/sim/bot.ts';
import { Run } from '../../src/core/sim/run.ts';
import { bots } from '../../src/games/traphouse/bots/campaign/index.ts';
import { CampaignBot, SKILLS } from '../../src/games/traphouse/bots/campaign/skilled.ts';
import { partyOf } from '../../src/games/traphouse/bots/party.ts';
import { game } from '../../src/games/traphouse/campaign.ts';

const but = (changes) => (tuning, dice) =>
  partyOf(() => new CampaignBot(tuning, { ...SKILLS, ...changes(dice) }));

/** Each thing is worth a roll of the dice, which stands. It opens every chest that it can. */
function whim(dice) {
  const rolls = new Map();
  const roll = (key) => rolls.get(key) ?? rolls.set(key, dice.fraction()).get(key);
  return {
    perk: () => 1 + dice.fraction(),
    route: () => dice.fraction(),
    offer: (offer, view, tuning) =>
      offer.cost && offer.loot && !offer.denial
        ? roll(`${view.level} ${offer.x} ${offer.y}`) - 0.5
        : SKILLS.taste.offer(offer, view, tuning),
  };
}

export const POLICIES = {
  skilled: but(() => ({})),
  naive: (tuning, dice) => bots.create('naive', dice, {}, tuning),
  'no dodge or skill': but(() => ({ dodges: false })),
  'sets no traps': but(() => ({ setsTraps: false })),
  'chooses at random': but((dice) => ({ taste: whim(dice) })),
  trapper: but(() => ({ patienceTicks: 240 })),
};

export function descend(
  policy,
  seed,
  settings = {},
  watch = undefined,
  mostTurns = bots.mostTurns,
) {
  const run = Run.begin(game, String(seed), game.options(settings));
  const create = (_strategy, dice, _orders, tuning) => POLICIES[policy](tuning, dice);
  return letBotPlay(run, { ...bots, mostTurns, create }, 'skilled', {}, watch);
}
