import { loadMode, type Mode } from '../catalog.ts';
import type { Logbook } from '../core/records/logbook.ts';
import { collectionKey, readSighting } from '../core/records/logging.ts';
import { newestEdition, setupFor, tuningFor } from '../core/sim/editions.ts';
import { finderIn, type Listing } from '../core/text/content.ts';

export interface Shelf {
  readonly kind: string;
  readonly heading: string;
  readonly things: readonly (Listing & { readonly isMet: boolean })[];
}

/** All that a mode holds, as `catacade content` lists it by default. */
export async function listingsOf(mode: Mode): Promise<Listing[]> {
  const [given, content] = await Promise.all([loadMode(mode), mode.manifest.loadContent()]);
  const { game, options } = await setupFor(given, { mode: mode.mode });
  return content.list(tuningFor(game, newestEdition(game, options), options), options);
}

export async function shelvesOf(mode: Mode, { met }: Logbook): Promise<Shelf[]> {
  const game = await loadMode(mode);
  const { shelves = [] } = (await game.loadReview?.()) ?? {};
  const listings = await listingsOf(mode);
  const find = finderIn(listings);
  const sightings = (met[collectionKey(game)] ?? []).map(readSighting);
  const known = new Set(sightings.map(({ kinds, key }) => find(kinds, key)));
  const things = listings.map((listing, place) => ({ ...listing, isMet: known.has(place) }));
  return shelves.map((shelf) => ({
    ...shelf,
    things: things.filter(({ kind }) => kind === shelf.kind),
  }));
}
