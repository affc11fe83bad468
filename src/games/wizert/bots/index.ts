import type { Bots } from '../../../core/sim/bot.ts';
import { census } from '../review/census.ts';
import type { Wizert } from '../rules/types.ts';
import { naive } from './naive.ts';
import { SkilledBot } from './skilled.ts';

export const bots: Bots<Wizert> = {
  mostTurns: 5000,
  census,
  create: (strategy, dice, _orders, tuning) =>
    strategy === 'skilled'
      ? new SkilledBot(tuning)
      : strategy === 'naive'
        ? naive(dice)
        : undefined,
};
