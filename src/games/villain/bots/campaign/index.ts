import type { Bots } from '../../../../core/sim/bot.ts';
import { census } from '../../review/campaign/census.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { NAIVE } from './naive.ts';
import { skilledBot } from './skilled.ts';

export const bots: Bots<Campaign> = {
  mostTurns: 20_000,
  census,
  create: (strategy, _dice, _orders, table) =>
    strategy === 'skilled' ? skilledBot(table) : strategy === 'naive' ? NAIVE : undefined,
};
