import type { Mark, Review } from '../../../core/sim/review.ts';
import type { Wizert } from '../rules/types.ts';
import { census } from './census.ts';
import { FEATS } from './feats.ts';

export const review: Review<Wizert> = {
  feats: FEATS,
  census,
  shelves: [
    { kind: 'enemy', heading: 'Enemies' },
    { kind: 'boss', heading: 'Bosses' },
    { kind: 'spell', heading: 'Spells' },
    { kind: 'potion', heading: 'Potions' },
    { kind: 'boon', heading: 'Boons' },
  ],
  marks: ({ events, tuning }) =>
    events.flatMap((event): Mark | [] => {
      if (event.kind === 'met')
        return { kind: event.enemy === tuning.hunt.boss.id ? 'boss' : 'fight', label: event.name };
      if (event.kind !== 'struck' || event.damage === 0) return [];
      return { kind: 'blow', label: `${event.name} hits for ${event.damage}`, harm: event.damage };
    }),
};
