// What the feats of any game ask of a moment.

import type { Result } from '../core/sim/types.ts';

interface Kinded {
  readonly kind: string;
}

export function eventsOf<Event extends Kinded, Kind extends Event['kind']>(
  { events }: { readonly events: readonly Event[] },
  ...kinds: readonly Kind[]
): (Event & { kind: Kind })[] {
  return events.filter((event): event is Event & { kind: Kind } =>
    kinds.some((kind) => kind === event.kind),
  );
}

export function has<Event extends Kinded>(
  { events }: { readonly events: readonly Event[] },
  ...kinds: readonly Event['kind'][]
): boolean {
  return events.some(({ kind }) => kinds.includes(kind));
}

export function isWin({ result }: { readonly result: Result }): boolean {
  return result.status === 'won';
}
