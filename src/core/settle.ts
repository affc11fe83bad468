import { dayOf } from './daily.ts';
import { mixText } from './hash.ts';
import { Keeper, type Place, runName } from './keeper.ts';
import type { Listed } from './listing.ts';
import { messageOf, Unreadable } from './problems.ts';
import { ranked, type Score, scoreLedger, withScore } from './scores.ts';
import type { Store } from './store.ts';
import type { Types } from './types.ts';

export interface Standing {
  readonly entry: Score;
  readonly scores: readonly Score[];
  /** It beats every earlier score of its kind, and there was one. */
  readonly isBest: boolean;
}

/** The score of a run as it stands. Null for practice, and for a kind of run that has none. */
export function entryOf<T extends Types>({ run, id, place }: Keeper<T>, name = ''): Score | null {
  const { game, start, speed } = run;
  if (start.practice || game.isScored?.(start.options) === false) return null;
  return {
    run: id,
    game: game.id,
    label: game.kindOf(start.options),
    edition: start.edition,
    seed: start.seed,
    name,
    ...run.result(),
    turns: run.turn,
    speed,
    at: place.host.now(),
  };
}

/** Entering a run's score again does no harm. */
export async function enterScore(store: Store, entry: Score): Promise<Standing> {
  const scores = await scoreLedger(store).update((earlier) => withScore(earlier, entry));
  const [first, second] = ranked(scores, entry.game, entry.label);
  return { entry, scores, isBest: first?.run === entry.run && second !== undefined };
}

/** The latest episode as a stored run. Its id comes from its play, so that it is stored once. */
export async function keepEpisode<T extends Types>(keeper: Keeper<T>): Promise<Keeper<T> | null> {
  const run = keeper.run.lastEpisode();
  if (!run) return null;
  const parts = [mixText(0, JSON.stringify(run.start)), run.check()];
  const id = `e-${parts.map((part) => (part >>> 0).toString(36)).join('-')}`;
  const episode = Keeper.create(keeper.place, run, id);
  const stored = await keeper.place.store.read(runName(run.game.id, id));
  if (stored === undefined) await episode.save();
  return episode;
}

/** Deletes a run. A first try at a daily counts as it stands, or deleting it would buy another. */
export async function deleteRun({ store, host }: Place, listed: Listed): Promise<void> {
  const { id, game, label, edition, seed, result, turn, speed } = listed;
  if (dayOf(seed) && !listed.practice && !listed.finished) {
    const entry = { run: id, game, label, edition, seed, name: '', ...result, turns: turn, speed };
    await enterScore(store, { ...entry, at: host.now() });
  }
  await store.remove(listed.name);
  // The damaged save that this one was restored from would otherwise be restored again.
  if (listed.name.endsWith('-restored')) await store.remove(listed.name.replace(/-restored$/, ''));
}

export function scoresTrouble(error: unknown): string {
  const cause = error instanceof Unreadable ? `their record ${error.message}` : messageOf(error);
  return `High scores cannot be kept just now (${cause}).`;
}
