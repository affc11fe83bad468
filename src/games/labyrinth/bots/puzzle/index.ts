import type { Bot, Bots } from '../../../../core/sim/bot.ts';
import { census } from '../../review/puzzle/census.ts';
import { advise } from '../../rules/puzzle/advice.ts';
import { chartOf } from '../../rules/puzzle/chart.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';
import { NAIVE } from './naive.ts';

const SKILLED: Bot<Puzzle> = {
  next: (view) => advise(chartOf(view))?.input ?? NAIVE.next(view, []),
};

export const bots: Bots<Puzzle> = {
  mostTurns: 2000,
  census,
  create: (strategy) => ({ skilled: SKILLED, naive: NAIVE, random: undefined })[strategy],
};
