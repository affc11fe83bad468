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
  shelves: [
    { kind: 'enemy', heading: 'Heroes' },
    { kind: 'boss', heading: 'Bosses' },
    { kind: 'gear', heading: 'Gear' },
    { kind: 'spell', heading: 'Spells' },
    { kind: 'summon', heading: 'Summons' },
    { kind: 'item', heading: 'Items' },
    { kind: 'boon', heading: 'Boons' },
    { kind: 'event', heading: 'Events' },
  ],
  marks: ({ events }) => events.flatMap(marksOf),
};
