import * as v from 'valibot';
import { MOMENT, NAME, wholeNumber } from '../storage/document.ts';
import { Ledger } from '../storage/ledger.ts';
import { RUN_ID } from '../storage/save.ts';
import { START_FIELDS } from '../storage/start.ts';
import type { Store } from '../storage/store.ts';

/** With the game and the edition, it is the identity of a score table. */
const TABLE = v.strictObject({
  mode: v.string(),
  options: v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()]))),
});

export type TableId = v.InferOutput<typeof TABLE>;

export const SCORE = v.strictObject({
  /** The id of the run, which has at most one score. */
  run: RUN_ID,
  game: v.string(),
  /** What its table is called. */
  label: v.string(),
  edition: wholeNumber(1),
  seed: START_FIELDS.seed,
  name: NAME,
  ...START_FIELDS.result.entries,
  turns: wholeNumber(),
  speed: START_FIELDS.speed,
  /** Only for a timed game that a person played. */
  spentMs: v.optional(wholeNumber()),
  /** A first try at a daily that was deleted or reset before its end. */
  givenUp: v.boolean(),
  at: MOMENT,
  /** A score of format 1 has none, and goes by its label until it is given one. */
  table: v.optional(TABLE),
});

export type Score = v.InferOutput<typeof SCORE>;

/** Every game's scores, in one document. */
export function scoreLedger(store: Store): Ledger<Score[]> {
  return new Ledger(store, 'scores', v.array(SCORE), []);
}

/** For a page that can do without the scores if they cannot be read. */
export async function scoresOrNone(store: Store): Promise<Score[]> {
  return (
    (
      await scoreLedger(store)
        .salvage()
        .catch(() => undefined)
    )?.content ?? []
  );
}

/** The better of two scores of one run, under the name that it has already. */
export function betterOf(earlier: Score | undefined, later: Score): Score {
  if (!earlier) return later;
  const gain =
    later.score - earlier.score ||
    Number(later.status === 'won') - Number(earlier.status === 'won');
  const table = earlier.table ?? later.table;
  return {
    ...(gain > 0 ? later : earlier),
    name: earlier.name || later.name,
    ...(table && { table }),
  };
}

/** A run has one score, however often it ends. */
export function withScore(scores: readonly Score[], entry: Score): Score[] {
  const index = scores.findIndex(({ run }) => run === entry.run);
  return index < 0 ? [...scores, entry] : scores.with(index, betterOf(scores[index], entry));
}
