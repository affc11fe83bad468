import type { Review } from '../../../core/sim/review.ts';
import type { Traphouse } from '../rules/types.ts';
import { census, SHELVES } from './census.ts';
import { FEATS } from './feats.ts';
import { marks } from './marks.ts';
import { unaided } from './moments.ts';

export const review: Review<Traphouse> = {
  feats: unaided(FEATS, 'Alone in the endless game, and not on Easy'),
  census,
  shelves: SHELVES,
  marks,
};
