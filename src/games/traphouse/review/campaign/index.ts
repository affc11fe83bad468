import type { Review } from '../../../../core/sim/review.ts';
import type { Traphouse } from '../../rules/types.ts';
import { census, SHELVES } from '../census.ts';
import { marks } from '../marks.ts';
import { unaided } from '../moments.ts';
import { FEATS } from './feats.ts';

export const review: Review<Traphouse> = {
  feats: unaided(FEATS, 'Alone in the campaign, and without Assist'),
  census,
  shelves: [
    { kind: 'character', heading: 'Hunters' },
    ...SHELVES,
    { kind: 'curse', heading: 'Curses' },
  ],
  marks,
};
