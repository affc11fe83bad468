import type { Mark, Review } from '../../../../core/sim/review.ts';
import { listed } from '../../../../kit/prose.ts';
import type { Event } from '../../rules/deep/events.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { census } from './census.ts';
import { FEATS } from './feats.ts';

/** Foes that stand together make one mark. */
function fightMark(events: readonly Event[]): Mark[] {
  const met = events.filter((event) => event.kind === 'met');
  if (met.length === 0) return [];
  const names = met.map(({ record, count }) => `${record.name}${count > 1 ? ` × ${count}` : ''}`);
  return [{ kind: met.some(({ isBoss }) => isBoss) ? 'boss' : 'fight', label: listed(names) }];
}

function blowMark(event: Event): Mark | [] {
  if (event.kind !== 'struck' || event.damage === 0) return [];
  const { name, blow, damage } = event;
  return { kind: 'blow', label: `${name}'s ${blow} hits for ${damage}`, harm: damage };
}

export const review: Review<Deep> = {
  feats: FEATS,
  census,
  shelves: [
    { kind: 'enemy', heading: 'Foes' },
    { kind: 'boss', heading: 'Bosses' },
    { kind: 'spell', heading: 'Spells' },
    { kind: 'potion', heading: 'Potions' },
    { kind: 'charm', heading: 'Charms' },
    { kind: 'feature', heading: 'Murmuring rooms' },
  ],
  marks: ({ events }) => [...events.flatMap(blowMark), ...fightMark(events)],
};
