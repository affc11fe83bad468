// What the player has come across in the campaign, which the range then offers.

import { prefer, preferences } from '../../../ui/preferences.ts';
import type { Event } from '../rules/events.ts';
import { TILES } from '../rules/tiles.ts';
import type { View } from '../rules/view-types.ts';

const keyOf = (id: string): string => `traphouse ${id}`;

export function hasMet(id: string): boolean {
  const { met, unlockAll } = preferences.value;
  return unlockAll || met.includes(keyOf(id));
}

export function noteMet(
  { players, items, traps, rooms, room }: View,
  events: readonly Event[],
): void {
  if (
    !events.some(
      ({ kind }) =>
        kind === 'cleared' ||
        kind === 'marked' ||
        kind === 'opened' ||
        kind === 'entered' ||
        kind === 'killed',
    )
  )
    return;
  const tiles = rooms.find(({ id }) => id === room)?.tiles.join('') ?? '';
  const ids = [
    ...events.flatMap((event) => ('breed' in event ? event.breed : [])),
    ...items.map(({ loot }) => loot),
    ...players.flatMap(({ blade, guns, belt }) => [blade, ...guns, ...belt]).map(({ id }) => id),
    ...traps.map(({ kind }) => kind),
    ...(['pit', 'oil', 'barrel'] as const).filter((kind) => tiles.includes(TILES[kind])),
  ].map(keyOf);
  if (ids.every((id) => preferences.peek().met.includes(id))) return;
  prefer(({ met }) => ({ met: [...new Set([...met, ...ids])] }));
}
