import type { Bots } from '../../../core/sim/bot.ts';
import type { Wizert } from '../rules/types.ts';
import { naive } from './naive.ts';
import { SkilledBot } from './skilled.ts';

export const bots: Bots<Wizert> = {
  mostTurns: 5000,
  create: (strategy, dice) =>
    strategy === 'skilled' ? new SkilledBot() : strategy === 'naive' ? naive(dice) : undefined,
};
