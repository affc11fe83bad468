import type { Bot, Bots } from '../../../core/sim/bot.ts';
import { numberOption, wordOption } from '../../../core/sim/options.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { census } from '../review/census.ts';
import type { Revenge } from '../rules/view-types.ts';
import { BUILDS } from './builds.ts';
import { NAIVE } from './naive.ts';
import { SkilledBot } from './skilled.ts';

export const bots: Bots<Revenge> = {
  mostTurns: 200_000,
  census,
  create(strategy, dice, { build = 'horde' }, tuning): Bot<Revenge> | undefined {
    const chosen = BUILDS[wordOption('build', build, keysOf(BUILDS))];
    return strategy === 'skilled'
      ? new SkilledBot(chosen, dice, tuning)
      : strategy === 'naive'
        ? NAIVE
        : undefined;
  },
  isDone: ({ raids, mode }, orders) =>
    raids >= (mode === 'daily' ? 1 : numberOption('raids', orders.raids ?? 1, 1, 100)),
};
