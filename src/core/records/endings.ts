import { fingerprint, mix, mixText } from '../base/hash.ts';
import type { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { readHeaders } from '../storage/headers.ts';
import { ENDING_PREFIX, ENDINGS, familyOf, runName } from '../storage/names.ts';
import type { Profile, Store } from '../storage/store.ts';
import type { Score } from './scores.ts';

/** A run at its end, or an episode as a run of its own. Later play leaves it alone. */
export interface Ending<T extends Types = Types> {
  readonly profile: Profile;
  readonly id: string;
  readonly run: Run<T>;
  readonly at: number;
  /** An episode has no save until a subscriber gives it one. */
  readonly isEpisode: boolean;
}

/**
 * A record that outlives runs. It may be told of one ending any number of times, as after a crash,
 * and counts it once. If it throws, it is told again at the next save.
 */
export interface Subscriber<T extends Types = Types> {
  /** Called once the ending has been saved. It gives what the player must be told. */
  onEnding(ending: Ending<T>): Promise<readonly string[]>;
  /** Called when a run goes on from its ending, by an undo or a retry, before that is saved. */
  onGoingOn(ending: Ending<T>): Promise<void>;
  trouble(error: unknown): string;
}

/** It comes from the play of the latest episode that has ended, so that this is kept once. */
export function episodeId<T extends Types>(run: Run<T>): string | undefined {
  const mark = run.episode?.mark;
  if (!mark) return undefined;
  const parts = [1, 2].map(
    (salt) => mark.reduce((hash, each) => mix(hash, each), mixText(salt, run.start.seed)) >>> 0,
  );
  return `e-${parts.map((part) => part.toString(36)).join('-')}`;
}

/** The id of the copy that holds the play behind a score, if its run has gone on since. */
export function endingId({
  run,
  turns,
  score,
  status,
}: Pick<Score, 'run' | 'turns' | 'score' | 'status'>): string {
  return ENDING_PREFIX + fingerprint(`${familyOf(run)} ${turns} ${score} ${status}`);
}

/** A stored run to watch, and the step to stop at if it has gone on since. */
export interface Play {
  readonly run: string;
  readonly until?: number;
}

/**
 * Gives a way to find the play that made a score, if that is still stored. The first release kept
 * no endings, but the games in `neverRewound` still have theirs part way through the recording.
 */
export async function playsBehindScores(
  store: Store,
  neverRewound: readonly string[],
): Promise<(score: Score) => Play | undefined> {
  const endings = new Set(await store.list(ENDINGS));
  const { headers } = await readHeaders(store);
  return (score) => {
    const { run, game, turns } = score;
    if (endings.has(runName(game, endingId(score)))) return { run: endingId(score) };
    const header = headers.get(runName(game, run));
    if (!header || header.trail === null || header.turn < turns) return undefined;
    if (header.turn > turns && neverRewound.includes(game)) return { run, until: turns };
    return header.finished &&
      header.result.score === score.score &&
      header.result.status === score.status
      ? { run }
      : undefined;
  };
}
