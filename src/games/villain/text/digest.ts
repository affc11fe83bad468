import { listed } from '../../../kit/prose.ts';
import type { Event, Who } from '../rules/types.ts';
import { short } from './effects.ts';

function harmIn(event: Event): { readonly to: Who; readonly amount: number }[] {
  if (event.kind === 'suffered') return [{ to: event.who, amount: event.amount }];
  if (event.kind !== 'move') return [];
  return event.changes.flatMap((change) =>
    change.kind === 'hit' ? { to: change.to, amount: change.amount - change.absorbed } : [],
  );
}

/** A round in one line, for a screen that has no room to show all of it at once. */
export function digestOf(events: readonly Event[]): string {
  const harms = events.flatMap(harmIn);
  const harmTo = (side: Who['side']): string =>
    short(harms.reduce((sum, { to, amount }) => sum + (to.side === side ? amount : 0), 0));
  const fallen = (kind: 'fell' | 'lost', plural: string): string[] => {
    const names = events.flatMap((event) => (event.kind === kind ? event.who.name : []));
    return names.length > 1 ? [`${names.length} ${plural}`] : names;
  };
  const losses = listed([...fallen('fell', 'heroes'), ...fallen('lost', 'summons')]);
  return `Dealt ${harmTo('hero')}, took ${harmTo('villain')}${losses && `, and ${losses} fell`}.`;
}
