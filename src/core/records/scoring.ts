import { mix, mixText } from '../base/hash.ts';
import { causeOf } from '../base/problems.ts';
import type { Types } from '../sim/types.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import type { Store } from '../storage/store.ts';
import { ranked, type Score, scoreLedger, withScore } from './scores.ts';

export interface Standing {
  readonly entry: Score;
  readonly scores: readonly Score[];
  /** It beats every earlier score of its kind, and there was one. */
  readonly isBest: boolean;
  readonly notices: readonly string[];
}

/** The score of a run as it stands. Null for practice, and for a kind of run that has none. */
export function scoreOf<T extends Types>(
  { run, id, profile }: SaveSlot<T>,
  name = '',
): Score | null {
  const { game, start, speed } = run;
  if (start.practice || game.isKept?.(start.options) === false) return null;
  return {
    run: id,
    game: game.id,
    label: game.labelOf(start.options),
    edition: start.edition,
    seed: start.seed,
    name,
    ...run.result(),
    turns: run.turn,
    speed,
    givenUp: false,
    at: profile.host.now(),
  };
}

/** Entering a run's score again does no harm. */
export async function enterScore(store: Store, entry: Score): Promise<Standing> {
  const notices = new Set<string>();
  const scores = await scoreLedger(store).update(
    (earlier) => withScore(earlier, entry),
    (notice) => notices.add(notice),
  );
  const [first, second] = ranked(scores, entry);
  return {
    entry,
    scores,
    isBest: first?.run === entry.run && second !== undefined,
    notices: [...notices],
  };
}

export function nameScore(store: Store, runId: string, name: string): Promise<Score[]> {
  return scoreLedger(store).update((scores) =>
    scores.map((score) => (score.run === runId ? { ...score, name } : score)),
  );
}

/** The latest episode as a run to keep. Its id comes from its play, so that it is kept once. */
export function episodeOf<T extends Types>({ run, profile }: SaveSlot<T>): SaveSlot<T> | null {
  const mark = run.episode?.mark;
  const episode = run.lastEpisode();
  if (!mark || !episode) return null;
  const parts = [1, 2].map(
    (salt) => mark.reduce((hash, each) => mix(hash, each), mixText(salt, run.start.seed)) >>> 0,
  );
  return SaveSlot.create(profile, episode, `e-${parts.map((part) => part.toString(36)).join('-')}`);
}

export function scoresTrouble(error: unknown): string {
  return `High scores cannot be kept just now (${causeOf(error, 'their record')}).`;
}
