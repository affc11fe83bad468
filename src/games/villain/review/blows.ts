// What a raid's events and a march's have in common.

import type { Mark } from '../../../core/sim/review.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { Event as MarchEvent } from '../rules/campaign/types.ts';
import type { Event as RaidEvent } from '../rules/types.ts';
import { short } from '../text/effects.ts';

type Event = RaidEvent | MarchEvent;

/** The name that the content list has for a fighter such as "Hound B". */
export function unlettered(name: string): string {
  return name.replace(/ [B-F]$/, '');
}

/** The damage that got past the villain's shield. Health that is paid is no blow. */
export function harmIn(event: Event): number {
  if (event.kind === 'suffered') return event.who.side === 'villain' ? event.amount : 0;
  if (event.kind !== 'move') return 0;
  return event.changes.reduce(
    (sum, change) =>
      change.kind === 'hit' && change.to.side === 'villain'
        ? sum + change.amount - change.absorbed
        : sum,
    0,
  );
}

export function blowsIn(event: Event): Mark[] {
  const harm = harmIn(event);
  if (harm === 0) return [];
  const blow = (words: string): Mark[] => [
    { kind: 'blow', label: `${words} for ${short(harm)}`, harm },
  ];
  if (event.kind === 'suffered') return blow(`${capitalised(event.status)} bites`);
  if (event.kind !== 'move') return [];
  // A move of the villain's own hurts only by the thorns that it meets.
  if (event.by?.side === 'villain') return blow('Thorns prick');
  return blow(`${event.by?.name ?? event.name} hits`);
}
