import type { Bot, Bots } from '../../../../core/sim/bot.ts';
import type { Census } from '../../../../core/sim/census.ts';
import { advise } from '../../rules/puzzle/advice.ts';
import { chartOf } from '../../rules/puzzle/chart.ts';
import type { Puzzle } from '../../rules/puzzle/types.ts';
import { NAIVE } from './naive.ts';

const DANGERS = ['monster', 'trap'];

const census: Census<Puzzle> = {
  kinds: DANGERS,
  note({ view, events }, notes): void {
    for (const { kind } of view.clues) notes.offered(DANGERS, kind === 'breeze' ? 'pit' : 'otyugh');
    for (const event of events) {
      if (event.kind === 'killed') notes.taken(DANGERS, 'otyugh');
      else if (event.kind === 'lost' && event.loss.kind !== 'missed')
        notes.killedBy(DANGERS, event.loss.kind === 'fell' ? 'pit' : 'otyugh');
    }
  },
};

const SKILLED: Bot<Puzzle> = {
  next: (view) => advise(chartOf(view))?.input ?? NAIVE.next(view, []),
};

export const bots: Bots<Puzzle> = {
  mostTurns: 2000,
  census,
  create: (strategy) => ({ skilled: SKILLED, naive: NAIVE, random: undefined })[strategy],
};
