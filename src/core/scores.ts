import * as v from 'valibot';
import { wholeNumber } from './document.ts';
import { Ledger } from './ledger.ts';
import { isLongerThan, NAME_CHARACTERS } from './limits.ts';
import type { Store } from './store.ts';

export const NAME = v.pipe(
  v.string(),
  v.check((name) => !isLongerThan(name, NAME_CHARACTERS), 'a name is too long'),
);

const SCORE = v.strictObject({
  /** The id of the run, which has at most one score. */
  run: v.string(),
  game: v.string(),
  mode: v.string(),
  edition: wholeNumber(1),
  seed: v.string(),
  name: NAME,
  score: wholeNumber(),
  depth: wholeNumber(),
  turns: wholeNumber(),
  at: wholeNumber(),
});

export type Score = v.InferOutput<typeof SCORE>;

/** Every game's scores, in one document. */
export function scoreLedger(store: Store): Ledger<Score[]> {
  return new Ledger(store, 'scores', v.array(SCORE), []);
}

/** A run that is scored again keeps its better result, under the newer name. */
export function withScore(scores: readonly Score[], entry: Score): Score[] {
  const earlier = scores.find(({ run }) => run === entry.run);
  const kept = earlier && earlier.score >= entry.score ? { ...earlier, name: entry.name } : entry;
  return [...scores.filter((score) => score !== earlier), kept];
}

/** One table, best first. Of equal scores, the earlier ranks higher. */
export function ranked(scores: readonly Score[], game: string, mode: string): Score[] {
  return scores
    .filter((score) => score.game === game && score.mode === mode)
    .sort((a, b) => b.score - a.score || a.at - b.at);
}
