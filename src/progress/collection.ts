import { loadMode, type Mode } from '../catalog.ts';
import type { Logbook } from '../core/records/logbook.ts';
import { collectionKey, readSighting } from '../core/records/logging.ts';
import { newestEdition, setupFor, tuningFor } from '../core/sim/editions.ts';
import type { Shelf } from '../core/sim/review.ts';
import { finderIn, type Listing } from '../core/text/content.ts';

export interface FilledShelf extends Shelf {
  readonly things: readonly (Listing & { readonly isMet: boolean })[];
}

async function listingsIn({ manifest }: Mode, mode: string | undefined): Promise<Listing[]> {
  const [given, content] = await Promise.all([manifest.load(), manifest.loadContent()]);
  const { game, options } = await setupFor(given, { mode });
  return content.list(tuningFor(game, newestEdition(game, options), options), options);
}

/** All that `catacade content` lists. A game's usual modes share a collection, and the first to hold a thing tells its rules. */
export async function listingsOf(of: Mode): Promise<Listing[]> {
  const { modes, separateModes = {}, sandbox } = of.manifest;
  const usual = modes.filter((name) => !(name in separateModes) && name !== sandbox);
  const names = of.mode || usual.length === 0 ? [of.mode] : usual;
  const all = (await Promise.all(names.map((name) => listingsIn(of, name)))).flat();
  return all.filter(
    (each) => each === all.find(({ kind, id }) => kind === each.kind && id === each.id),
  );
}

export async function shelvesOf(mode: Mode, { met }: Logbook): Promise<FilledShelf[]> {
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
