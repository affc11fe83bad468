import { dayNumber } from '../../core/records/daily.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import type { CharacterId } from './content/campaign/roster.ts';

/** Not the roster's keys, since a new villain must not change whose day it is. */
const ROTA: readonly CharacterId[] = ['keeper', 'chandler', 'leech', 'mummer'];

export function daily(day: string): AskedOptions {
  return { mode: 'campaign', character: ROTA[dayNumber(day) % ROTA.length], tier: 0 };
}
