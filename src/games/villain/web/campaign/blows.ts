// A reply's events as what is seen of them: who lunges, and what flies up from whom, in order.

import type { Event } from '../../rules/campaign/types.ts';
import type { Change } from '../../rules/types.ts';
import { short } from '../../text/effects.ts';

const MOST_FLOATS = 4;

interface Float {
  readonly text: string;
  readonly kind: string;
  /** Its place among the moves of the reply. */
  readonly beat: number;
}

export interface Showing {
  readonly floats: readonly Float[];
  /** The beats on which the fighter moved, and was first hurt. */
  readonly moved: number | undefined;
  readonly hurt: number | undefined;
}

const EXITS: Partial<Record<Event['kind'], string>> = {
  yielded: 'Yields',
  fled: 'Flees',
  stunned: 'Stunned',
  broken: 'Broken',
  sacrificed: 'Farewell',
};

function floatOf(change: Change): Omit<Float, 'beat'> | undefined {
  switch (change.kind) {
    case 'hit':
      return change.amount > change.absorbed
        ? { kind: 'hit', text: `-${short(change.amount - change.absorbed)}` }
        : { kind: 'shield', text: 'Blocked' };
    case 'bled':
      return { kind: 'hit', text: `-${short(change.amount)}` };
    case 'healed':
    case 'grew':
      return { kind: 'heal', text: `+${short(change.amount)}` };
    case 'status':
      return { kind: change.status, text: `${short(change.amount)} ${change.status}` };
    default:
      return undefined;
  }
}

export function showingOf(events: readonly Event[], uid: number): Showing {
  const floats: Float[] = [];
  let moved: number | undefined;
  let beat = -1;
  for (const event of events) {
    if (event.kind === 'move' && event.changes.length > 0) {
      beat++;
      if (event.by?.uid === uid) moved ??= beat;
      for (const change of event.changes) {
        const float = 'to' in change && change.to.uid === uid && floatOf(change);
        if (float) floats.push({ ...float, beat });
      }
    } else if ('who' in event && event.who.uid === uid) {
      const text = event.kind === 'suffered' ? `-${short(event.amount)}` : EXITS[event.kind];
      const kind = event.kind === 'suffered' ? event.status : 'stun';
      if (text) floats.push({ text, kind, beat: Math.max(0, beat) });
    }
  }
  const hurt = floats.find(({ text }) => text.startsWith('-'))?.beat;
  return { floats: floats.slice(-MOST_FLOATS), moved, hurt };
}
