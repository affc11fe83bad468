// The skilled bots, each with an aim of its own, for the tests of feats.

import { letBotPlay } from '../../src/core/sim/bot.ts';
import { SKILLS, skilledBot } from '../../src/games/villain/bots/campaign/skilled.ts';
import { bots as raiders } from '../../src/games/villain/bots/index.ts';
import { game as campaign } from '../../src/games/villain/campaign.ts';
import { game } from '../../src/games/villain/index.ts';
import { begin } from '../support/runs.ts';

const [MUST, NEVER] = [1e6, -1e6];

/** An answer that would move this the wrong way, or bring a relic. */
function answerHas(word, { verb, id }, view, table) {
  if (verb !== 'answer') return false;
  return JSON.stringify(table.events[view.subject].answers[id].effects).includes(`"${word}"`);
}

const takes = ({ verb }) => verb === 'take' || verb === 'buy';

/** What a choice between battles is worth, where that is not what the bot thinks. */
const TASTES = {
  usual: () => undefined,
  kind: (input, ...rest) =>
    input.verb === 'spare' ? MUST : answerHas('dread', input, ...rest) ? NEVER : undefined,
  cruel: (input, ...rest) =>
    input.verb === 'finish' ? MUST : answerHas('mercy', input, ...rest) ? NEVER : undefined,
  sleepless: ({ verb }) => (verb === 'rest' ? NEVER : undefined),
  poor: (input, view, table) =>
    (takes(input) && input.id in table.relics) || answerHas('relic', input, view, table)
      ? NEVER
      : undefined,
  slim(input, view, table) {
    const isFull = view.grimoire.length >= 8;
    if (input.verb === 'spare' || (isFull && takes(input) && input.id in table.cards)) return NEVER;
    return input.id === 'erase' && view.grimoire.length > 8 && view.hp > 40 ? MUST : undefined;
  },
  lonely(input, view, table) {
    if (input.verb === 'spare' || (takes(input) && table.cards[input.id]?.beast)) return NEVER;
    return view.edit === 'erase' && table.cards[input.id]?.beast ? MUST : undefined;
  },
};

export function marchAs(aim, seed, settings = {}) {
  const run = begin(campaign, seed, settings);
  const bot = skilledBot(run.tuning, {
    worthOf: (option, view, table) =>
      TASTES[aim](option.input, view, table) ?? SKILLS.worthOf(option, view, table),
    foresight(board, table) {
      const ended = SKILLS.foresight(board, table);
      // To keep a summon is made to look like death.
      if (aim === 'lonely' && board.field.fighters.some(({ side }) => side === 'summon'))
        ended.field.fighters[0].hp = 0;
      return ended;
    },
  });
  return letBotPlay(run, { mostTurns: 20_000, create: () => bot }, 'skilled');
}

/** The skilled raider, who shuns some verbs once `from` raids are over, and retreats at the level `home`. */
export function raidAs(
  seed,
  { mode = 'career', shunned = [], from = 0, home = Infinity, ...orders } = {},
) {
  const create = (strategy, dice, _orders, tuning) => {
    const bot = raiders.create(strategy, dice, orders, tuning);
    return {
      next(view) {
        if (view.screen === 'road' && view.depth >= home) return { verb: 'retreat' };
        const shortcuts = view.shortcuts.filter(
          ({ input }) => view.raids < from || !shunned.includes(input.verb),
        );
        return bot.next({ ...view, shortcuts });
      },
    };
  };
  return letBotPlay(begin(game, seed, { mode }), { ...raiders, create }, 'skilled', orders);
}
