import type { Mark, Moment, Review } from '../../../../core/sim/review.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';
import { census } from './census.ts';
import { FEATS } from './feats.ts';

const MISHAPS = { eaten: 'An Otyugh eats you', fell: 'You fall into a pit', missed: 'You miss' };

function marks({ events, before }: Moment<Puzzle>): Mark[] {
  return events.flatMap((event): Mark[] => {
    if (event.kind === 'killed')
      return event.left === 0
        ? [{ kind: 'boss', label: 'The last Otyugh' }]
        : [{ kind: 'fight', label: `The Otyugh at (${event.place})` }];
    if (event.kind !== 'lost') return [];
    // The mistake that lost the puzzle outweighs any made in practice.
    return [{ kind: 'blow', label: MISHAPS[event.loss.kind], harm: before.isPractice ? 1 : 2 }];
  });
}

export const review: Review<Puzzle> = { feats: FEATS, census, marks };
