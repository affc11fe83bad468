// Lazy ways to play the campaign, and the skilled bot with one skill taken away.

import { letBotPlay } from '../../src/core/sim/bot.ts';
import { Run } from '../../src/core/sim/run.ts';
import { bots } from '../../src/games/villain/bots/campaign/index.ts';
import { NAIVE } from '../../src/games/villain/bots/campaign/naive.ts';
import { SKILLS, skilledBot } from '../../src/games/villain/bots/campaign/skilled.ts';
import { game } from '../../src/games/villain/campaign.ts';
import { copyOfBoard } from '../../src/games/villain/rules/campaign/board.ts';
import { afterTurn } from '../../src/games/villain/rules/campaign/forecast.ts';

/** It plans as well as ever, but for a move that it guesses, at a target that it guesses. */
function guessing(dice) {
  let guess = 0;
  let guessedFor = '';
  return (board, table) => {
    const turn = `${board.field.gold} ${board.field.round}`;
    if (turn !== guessedFor) [guess, guessedFor] = [dice.between(0, 11), turn];
    const blind = copyOfBoard(board);
    for (const hero of blind.field.fighters) {
      if (hero.side === 'hero') Object.assign(hero, { step: guess + hero.uid, target: 0 });
    }
    return afterTurn(blind, table).board;
  };
}

const choosing = (table, worthOf) =>
  skilledBot(table, {
    ...SKILLS,
    worthOf: (option, view) => worthOf(option, view) ?? SKILLS.worthOf(option, view, table),
  });

/** It chooses well between battles, and in them plays what `pick` gives, or ends the turn. */
function fighting(table, pick) {
  const skilled = skilledBot(table);
  return {
    next(view) {
      if (view.screen !== 'battle') return skilled.next(view);
      const plays = view.options.filter(
        ({ input, shut }) => !shut && ['play', 'strike'].includes(input.verb),
      );
      return pick(plays, view, table)?.input ?? { verb: 'end' };
    },
  };
}

function atWeakest(plays, { enemies }) {
  const health = ({ input }) => enemies.find(({ uid }) => uid === input.target)?.hp ?? 0;
  return plays.toSorted((a, b) => health(a) - health(b))[0];
}

const guards = (table, { input }) =>
  table.cards[input.id]?.effects.some(({ status }) => status === 'shield') ?? false;

const firstOf = (isWanted) => (plays, view, table) =>
  atWeakest(
    plays.filter((play) => isWanted(table, play)),
    view,
  ) ?? atWeakest(plays, view);

const POLICIES = {
  skilled: (table) => skilledBot(table),
  naive: () => NAIVE,
  random: () => undefined,
  'guesses intents': (table, dice) => skilledBot(table, { ...SKILLS, foresight: guessing(dice) }),
  'shields first': (table) => fighting(table, firstOf(guards)),
  'shields last': (table) =>
    fighting(
      table,
      firstOf((...card) => !guards(...card)),
    ),
  'hoards mana': (table) =>
    fighting(table, (plays, view) =>
      atWeakest(
        plays.filter(({ input }) => {
          const card = table.cards[input.id];
          return !card || card.pact || card.beast || view.mana - card.cost >= 6;
        }),
        view,
      ),
    ),
  'chooses at random': (table, dice) => choosing(table, () => dice.fraction()),
  'takes no card': (table) =>
    choosing(table, ({ input }) =>
      input.id in table.cards && input.verb !== 'choose' ? -1 : undefined,
    ),
  'always spares': (table) =>
    choosing(table, ({ input }) => (input.verb === 'spare' ? 1e6 : undefined)),
  'never spares': (table) =>
    choosing(table, ({ input }) => (input.verb === 'finish' ? 1e6 : undefined)),
};

export function march(policy, seed, settings = {}, watch = undefined) {
  const run = Run.begin(game, String(seed), game.options(settings));
  const create = (_strategy, dice, _orders, table) => POLICIES[policy](table, dice);
  return letBotPlay(run, { ...bots, create }, 'skilled', {}, watch);
}
