import type { Census } from '../../../../core/sim/census.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';

const DANGERS = ['monster', 'trap'];
const KILLERS = { eaten: 'otyugh', fell: 'pit', missed: 'A missed shot' };

export const census: Census<Puzzle> = {
  kinds: DANGERS,
  note({ view, events }, notes): void {
    for (const { kind } of view.clues) notes.offered(DANGERS, kind === 'breeze' ? 'pit' : 'otyugh');
    for (const event of events) {
      if (event.kind === 'killed') notes.taken(DANGERS, 'otyugh');
      // The first mistake loses the puzzle, and any later one is only practice.
      else if (event.kind === 'lost' && !view.isPractice)
        notes.killedBy(DANGERS, KILLERS[event.loss.kind]);
    }
  },
};
