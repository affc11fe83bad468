import type { Bots } from '../../../../core/sim/bot.ts';
import { census } from '../../review/deep/census.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { naive } from './naive.ts';
import { skilled } from './skilled.ts';

export const bots: Bots<Deep> = {
  mostTurns: 3000,
  census,
  create: (strategy, dice, _orders, table) =>
    strategy === 'skilled' ? skilled(table) : strategy === 'naive' ? naive(dice) : undefined,
};
