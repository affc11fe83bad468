import type { Request } from './screen.ts';

export const HOME = '#/';

/** Routes live after the `#`, so that the site works from any host and any sub-path. */
export function addressOf(gameId: string, query: Readonly<Record<string, string>> = {}): string {
  const text = new URLSearchParams(query).toString();
  return `#/${gameId}${text && `?${text}`}`;
}

export const NO_REQUEST: Request = { run: undefined, seed: undefined, fresh: false, settings: {} };

export function addressOfRun(gameId: string, documentName: string): string {
  return addressOf(gameId, { run: documentName.slice(documentName.lastIndexOf('/') + 1) });
}

export function readAddress(hash: string): { readonly gameId: string; readonly request: Request } {
  const [, gameId = '', query = ''] = /^#\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const { run, seed, new: fresh, ...settings } = Object.fromEntries(new URLSearchParams(query));
  return { gameId, request: { run, seed, fresh: fresh !== undefined, settings } };
}

/** Points the address at a stored run, so that a reload comes back to it and starts no other. */
export function pinRun(gameId: string, documentName: string): void {
  const address = addressOfRun(gameId, documentName);
  const stillHere = readAddress(location.hash).gameId === gameId;
  if (stillHere && location.hash !== address) history.replaceState(null, '', address);
}
