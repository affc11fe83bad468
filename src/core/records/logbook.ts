// What play has shown that the scores do not hold. It only grows, so merging is safe to repeat.

import * as v from 'valibot';
import { Unreadable } from '../base/problems.ts';
import { LOOKS, RANKS } from '../sim/review.ts';
import { MOMENT } from '../storage/document.ts';
import { Ledger } from '../storage/ledger.ts';
import type { Store } from '../storage/store.ts';

/** The hall shows trophies and looks from these, and so need not fetch a game. */
const EARNED = v.strictObject({
  at: MOMENT,
  rank: v.picklist(RANKS),
  look: v.optional(v.picklist(LOOKS)),
});

export const LOGBOOK = v.strictObject({
  /** By `featKey`. */
  feats: v.record(v.string(), EARNED),
  /** Sightings, by the game and any separate mode, as in `wizert.deep`. */
  met: v.record(v.string(), v.array(v.string())),
  /** The sighting of each killer, by the `endingId` of the score. */
  deaths: v.record(v.string(), v.string()),
  /** How far each stored run has been reviewed. It is true only of this store, and is not exported. */
  reviewed: v.record(v.string(), v.string()),
});

export type Logbook = v.InferOutput<typeof LOGBOOK>;
export type Earned = v.InferOutput<typeof EARNED>;

export const BLANK_LOGBOOK: Logbook = { feats: {}, met: {}, deaths: {}, reviewed: {} };

export function featKey(gameId: string, featId: string): string {
  return `${gameId} ${featId}`;
}

export function logbookLedger(store: Store): Ledger<Logbook> {
  return new Ledger(store, 'logbook', LOGBOOK, BLANK_LOGBOOK);
}

/** For whatever can do without it if it cannot be read. */
export function logbookOrBlank(store: Store): Promise<Logbook> {
  return logbookLedger(store)
    .salvage()
    .then(
      ({ content }) => content,
      () => BLANK_LOGBOOK,
    );
}

/** What the player must be told, if feats may seem to have gone. */
export function logbookFault(store: Store): Promise<string | undefined> {
  return logbookLedger(store)
    .read()
    .then(
      () => undefined,
      (error: unknown) =>
        error instanceof Unreadable
          ? `The record of feats and the collection ${error.message}. It has been left as it is, and some may be missing here.`
          : undefined,
    );
}

/** What tells one state of a run from another, and the name that it is noted under. */
export function reviewNote(run: {
  readonly game: string;
  readonly id: string;
  readonly turn: number;
  readonly trail: number | null;
}): [key: string, mark: string] {
  return [`${run.game} ${run.id}`, `${run.turn} ${run.trail}`];
}

/** A feat keeps its earliest time. Ours come first, so that no change is seen where none is. */
export function mergeLogbooks(ours: Logbook, theirs: Logbook): Logbook {
  const earlier = Object.entries(theirs.feats).filter(
    ([key, { at }]) => at < (ours.feats[key]?.at ?? Number.POSITIVE_INFINITY),
  );
  const met = Object.entries(theirs.met).map(([mode, sightings]) => [
    mode,
    [...new Set([...(Object.hasOwn(ours.met, mode) ? (ours.met[mode] ?? []) : []), ...sightings])],
  ]);
  return {
    feats: { ...ours.feats, ...Object.fromEntries(earlier) },
    met: { ...ours.met, ...Object.fromEntries(met) },
    deaths: { ...ours.deaths, ...theirs.deaths },
    reviewed: { ...ours.reviewed, ...theirs.reviewed },
  };
}
