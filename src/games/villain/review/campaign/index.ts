import type { Mark, Review } from '../../../../core/sim/review.ts';
import type { Event } from '../../rules/campaign/types.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { crowdWords } from '../../text/effects.ts';
import { blowsIn } from '../blows.ts';
import { census } from './census.ts';
import { FEATS } from './feats.ts';

function marksOf(event: Event, stop: number): Mark[] {
  if (event.kind !== 'battle') return blowsIn(event);
  const label = `Stop ${stop}: ${crowdWords(event.heroes)}`;
  return [{ kind: event.rank === 'boss' ? 'boss' : 'fight', label }];
}

export const review: Review<Campaign> = {
  feats: FEATS,
  census,
  shelves: [
    { kind: 'character', heading: 'Villains' },
    { kind: 'card', heading: 'Cards' },
    { kind: 'ally', heading: 'Allies' },
    { kind: 'relic', heading: 'Relics' },
    { kind: 'enemy', heading: 'Heroes' },
    { kind: 'boss', heading: 'Bosses' },
    { kind: 'event', heading: 'Events' },
  ],
  marks: ({ events, view }) => events.flatMap((event) => marksOf(event, view.depth)),
};
