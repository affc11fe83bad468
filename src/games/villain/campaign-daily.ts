import { dayNumber } from '../../core/records/daily.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { twistsOfDay } from '../../kit/twists.ts';
import type { CharacterId } from './content/campaign/roster.ts';
import { TWISTS } from './content/campaign/twists.ts';

/** Not the roster's keys, since a new villain must not change whose day it is. */
const ROTA: readonly CharacterId[] = ['keeper', 'chandler', 'leech', 'mummer'];

export function daily(day: string): AskedOptions {
  const character = ROTA[dayNumber(day) % ROTA.length];
  return { mode: 'campaign', character, tier: 0, ...twistsOfDay(day, TWISTS) };
}
