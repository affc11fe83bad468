import type { Bot, Bots } from '../../../core/bot.ts';
import { at } from '../../../kit/lookup.ts';
import { EDITIONS } from '../content/tuning.ts';
import { advise } from '../rules/advice.ts';
import type { Labyrinth } from '../rules/types.ts';
import { NAIVE } from './naive.ts';

export const bots: Bots<Labyrinth> = {
  mostTurns: 20_000,
  create(strategy): Bot<Labyrinth> | undefined {
    const tuning = at(Object.values(EDITIONS).reverse(), 0);
    if (strategy === 'skilled') return { next: (view) => advise(view, tuning).input };
    return strategy === 'naive' ? NAIVE : undefined;
  },
};
