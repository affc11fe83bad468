import * as v from 'valibot';
import { isLongerThan, NAME_CHARACTERS } from '../base/limits.ts';
import { MOMENT, wholeNumber } from '../storage/document.ts';
import { Ledger } from '../storage/ledger.ts';
import { RUN_ID } from '../storage/save.ts';
import { START_FIELDS } from '../storage/start.ts';
import type { Store } from '../storage/store.ts';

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
  /** A first try at a daily that was deleted before its end. */
  givenUp: v.boolean(),
  at: MOMENT,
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
  return { ...(gain > 0 ? later : earlier), name: earlier.name || later.name };
}

/** A run has one score, however often it ends. */
export function withScore(scores: readonly Score[], entry: Score): Score[] {
  const index = scores.findIndex(({ run }) => run === entry.run);
  return index < 0 ? [...scores, entry] : scores.with(index, betterOf(scores[index], entry));
}

/** Scores compare only within one kind of run of one edition. */
type Kind = Pick<Score, 'game' | 'label' | 'edition'>;

/** One table, best first. Of equal scores, the earlier ranks higher. */
export function ranked(scores: readonly Score[], { game, label, edition }: Kind): Score[] {
  return scores
    .filter((score) => score.game === game && score.label === label && score.edition === edition)
    .sort((a, b) => b.score - a.score || a.at - b.at);
}

export interface Table {
  readonly game: string;
  readonly title: string;
  readonly scores: Score[];
}

/** Every table that has a score, in the order of the games. */
export function tablesOf(scores: readonly Score[], gameIds: readonly string[]): Table[] {
  const titleOf = ({ label, edition }: Kind): string =>
    edition > 1 ? `${label}, edition ${edition}` : label;
  return gameIds.flatMap((game) => {
    const kinds = new Map(
      scores.filter((each) => each.game === game).map((each) => [titleOf(each), each]),
    );
    return [...kinds]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([title, kind]) => ({ game, title, scores: ranked(scores, kind) }));
  });
}
