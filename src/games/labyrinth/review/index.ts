import type { Mark, Moment, Review } from '../../../core/sim/review.ts';
import type { Event, Labyrinth, View } from '../rules/types.ts';
import { census } from './census.ts';
import { FEATS } from './feats.ts';

/** A death outweighs a pit, a pit a theft, and a theft any blow of a Shadow's. */
const HARMS = { eaten: 1000, fell: 200, robbed: 100 };

function marksOf(event: Event, before: View): Mark[] {
  switch (event.kind) {
    case 'shadow-met':
      return [{ kind: 'fight', label: 'A Shadow' }];
    case 'otyugh-killed':
      return [{ kind: 'boss', label: 'An Otyugh dies' }];
    case 'exchanged':
      return event.taken > 0
        ? [{ kind: 'blow', label: `Shadow hits for ${event.taken}`, harm: event.taken }]
        : [];
    case 'eaten':
      return [{ kind: 'blow', label: 'An Otyugh eats you', harm: HARMS.eaten }];
    case 'fell':
      return [{ kind: 'blow', label: 'You fall into a pit', harm: HARMS.fell }];
    case 'robbed':
      return before.points.gems > 0
        ? [{ kind: 'blow', label: 'A thief takes your gems', harm: HARMS.robbed }]
        : [];
    default:
      return [];
  }
}

function marks({ events, before }: Moment<Labyrinth>): Mark[] {
  return events.flatMap((event) => marksOf(event, before));
}

export const review: Review<Labyrinth> = {
  feats: FEATS,
  census,
  shelves: [
    { kind: 'monster', heading: 'Monsters' },
    { kind: 'trap', heading: 'Traps' },
    { kind: 'gem', heading: 'Gems' },
    { kind: 'weapon', heading: 'Weapons' },
  ],
  marks,
};
