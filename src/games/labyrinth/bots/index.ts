import type { Bot, Bots } from '../../../core/sim/bot.ts';
import { census } from '../review/census.ts';
import { advise } from '../rules/advice.ts';
import type { Labyrinth } from '../rules/types.ts';
import { NAIVE } from './naive.ts';

export const bots: Bots<Labyrinth> = {
  mostTurns: 20_000,
  census,
  create(strategy): Bot<Labyrinth> | undefined {
    if (strategy === 'skilled') return { next: (view) => advise(view).input };
    return strategy === 'naive' ? NAIVE : undefined;
  },
};
