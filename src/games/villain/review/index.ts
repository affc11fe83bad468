import type { Mark, Review } from '../../../core/sim/review.ts';
import type { Event } from '../rules/types.ts';
import type { Revenge } from '../rules/view-types.ts';
import { crowdWords } from '../text/effects.ts';
import { blowsIn } from './blows.ts';
import { census } from './census.ts';
import { FEATS } from './feats.ts';

function marksOf(event: Event): Mark[] {
  if (event.kind !== 'battle') return blowsIn(event);
  const label = `Level ${event.depth}: ${crowdWords(event.heroes)}`;
  return [{ kind: event.isBoss ? 'boss' : 'fight', label }];
}

export const review: Review<Revenge> = {
  feats: FEATS,
  census,
  marks: ({ events }) => events.flatMap(marksOf),
};
