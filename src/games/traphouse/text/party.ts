import { at } from '../../../kit/lookup.ts';
import { counted } from '../../../kit/prose.ts';
import type { Badge } from '../content/party.ts';
import { BADGES } from '../content/party.ts';
import type { Options } from '../rules/settings.ts';
import { partySize } from '../rules/settings.ts';
import type { Tally } from '../rules/state.ts';

export function badgeOf(seat: number): Badge {
  return at(BADGES, seat);
}

/** Empty for a hunter alone. */
export function partyLabel(options: Options): string[] {
  const size = partySize(options);
  return size > 1 ? [`party of ${size}`] : [];
}

/** What goes before a line that is about one hunter. A hunter alone needs nothing. */
export function whose(seat: number, size: number): string {
  return size > 1 ? `${badgeOf(seat)}: ` : '';
}

export function tallyWords({ kills, rescues, falls }: Tally): string {
  return [counted(kills, 'kill'), counted(rescues, 'rescue'), counted(falls, 'fall')].join(', ');
}

/** The modes that are kept, and that a party can play. */
export const MODES = [
  ['campaign', 'The campaign'],
  ['run', 'Endless'],
  ['easy', 'Endless on Easy'],
] as const;

/** Such as "Endless, party of 2". */
export function runWords(options: Options): string {
  const [, name] = MODES.find(([mode]) => mode === options.mode) ?? [];
  return [name, ...partyLabel(options)].join(', ');
}
