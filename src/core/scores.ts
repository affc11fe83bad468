import * as v from 'valibot';
import { MOMENT, wholeNumber } from './document.ts';
import { Ledger } from './ledger.ts';
import { isLongerThan, NAME_CHARACTERS } from './limits.ts';
import { RUN_ID } from './save.ts';
import { START_FIELDS } from './start.ts';
import type { Store } from './store.ts';

export const NAME = v.pipe(
  v.string(),
  v.check((name) => !isLongerThan(name, NAME_CHARACTERS), 'a name is too long'),
);

export const SCORE = v.strictObject({
  /** The id of the run, which has at most one score. */
  run: RUN_ID,
  game: v.string(),
  /** The kind of run, which names its table. */
  label: v.string(),
  edition: wholeNumber(1),
  seed: START_FIELDS.seed,
  name: NAME,
  ...START_FIELDS.result.entries,
  turns: wholeNumber(),
  speed: START_FIELDS.speed,
  at: MOMENT,
});

export type Score = v.InferOutput<typeof SCORE>;

/** Every game's scores, in one document. */
export function scoreLedger(store: Store): Ledger<Score[]> {
  return new Ledger(store, 'scores', v.array(SCORE), []);
}

/** A run that is scored again keeps its better result, under the newer name. */
export function withScore(scores: readonly Score[], entry: Score): Score[] {
  const earlier = scores.find(({ run }) => run === entry.run);
  const better = earlier && earlier.score >= entry.score ? earlier : entry;
  const kept = { ...better, name: entry.name };
  return [...scores.filter((score) => score !== earlier), kept];
}

/** One table, best first. Of equal scores, the earlier ranks higher. */
export function ranked(scores: readonly Score[], game: string, label: string): Score[] {
  return scores
    .filter((score) => score.game === game && score.label === label)
    .sort((a, b) => b.score - a.score || a.at - b.at);
}

export interface Table {
  readonly game: string;
  readonly label: string;
  readonly scores: Score[];
}

/** Every table that has a score, in the order of the games. */
export function tablesOf(scores: readonly Score[], gameIds: readonly string[]): Table[] {
  return gameIds.flatMap((game) => {
    const labels = new Set(scores.filter((each) => each.game === game).map(({ label }) => label));
    return [...labels]
      .sort()
      .map((label) => ({ game, label, scores: ranked(scores, game, label) }));
  });
}
