import { queryOf } from '../core/records/challenge.ts';
import { addressOf, asSent, withFirmEnd } from '../core/records/link-ends.ts';
import type { Session } from '../core/records/session.ts';
import type { Types } from '../core/sim/types.ts';
import { idInName } from '../core/storage/names.ts';
import { worldOf } from '../core/storage/worlds.ts';
import { todaysSeed } from '../host.ts';
import { optional } from './optional.ts';
import type { Cabinet, Request } from './screen.ts';

export const HOME = '#/';

export { addressOf };

/** An address as a whole link, to pass on. */
export function linkTo(pageId: string, query: Readonly<Record<string, string>>): string {
  return withFirmEnd(new URL(addressOf(pageId, query), location.href).href);
}

export const NO_REQUEST: Request = {
  run: undefined,
  seed: undefined,
  edition: undefined,
  fresh: false,
  isToday: false,
  isDamaged: false,
  isChallenge: false,
  asked: {},
};

export function addressOfRun(gameId: string, documentName: string): string {
  return addressOf(gameId, { run: idInName(documentName) });
}

export function addressOfReplay(gameId: string, documentName: string): string {
  return addressOf('replay', { game: gameId, run: idInName(documentName) });
}

/** The day is settled when the address is opened, as a page may have been open overnight. */
export function addressOfDaily(gameId: string, asked: Cabinet['daily']): string {
  return addressOf(gameId, { daily: 'today', ...asked });
}

export function readAddress(hash: string): { readonly gameId: string; readonly request: Request } {
  const { gameId, fields, seal } = asSent(hash);
  const { run, daily, seed = daily && todaysSeed(), edition, new: fresh, ...asked } = fields;
  return {
    gameId,
    request: {
      run,
      seed,
      edition,
      fresh: fresh !== undefined,
      isToday: Boolean(daily) && fields.seed === undefined,
      isDamaged: seal === 'broken',
      isChallenge: seal === 'whole',
      asked,
    },
  };
}

/** The address that the page on show belongs to. `location` changes a moment before the page does. */
let shown = '';

/** Reads the address for a page that is about to be shown. */
export function arrive(): ReturnType<typeof readAddress> {
  shown = location.hash;
  return readAddress(shown);
}

/** Changes the address of the page on show, without leaving it. */
export function readdress(address: string): void {
  optional(() => history.replaceState(null, '', address));
  shown = location.hash;
}

function pin(gameId: string, address: string): void {
  const stillHere = location.hash === shown && readAddress(shown).gameId === gameId;
  if (stillHere && shown !== address) readdress(address);
}

/** Points the address at the run in play, so that a reload comes back to it and starts no other. */
export async function pinRun<T extends Types>({
  slot,
  run,
  isWorthKeeping,
}: Session<T>): Promise<void> {
  const { game, start } = run;
  if (slot?.isStored) pin(game.id, addressOfRun(game.id, slot.name));
  if (!slot || slot.isStored || isWorthKeeping) return;
  // Nothing is stored before the first move, so until then the address says how the run begins.
  const before = shown;
  const asked = worldOf(start.options) ? await game.challenge?.(start.options) : start.options;
  const query = queryOf(start.edition, asked ?? {}, start.seed);
  if (shown === before) pin(game.id, addressOf(game.id, query));
}
