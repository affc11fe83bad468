import { leftAlone } from '../base/problems.ts';
import { dayOf } from '../records/daily.ts';
import { enterScore } from '../records/scoring.ts';
import { restoredName, runFolder, withForerunners } from './names.ts';
import { readSave, type Save } from './save.ts';
import type { Profile } from './save-slot.ts';
import type { Store } from './store.ts';

/** A stored run, without the parts that only its game can read. */
export interface Listed extends Omit<Save, 'state' | 'options'> {
  readonly name: string;
}

interface Listing {
  /** Newest first. */
  readonly runs: Listed[];
  /** A sentence for each save that cannot be read. */
  readonly faults: string[];
}

/** Every stored run of these games. It throws only if the store itself cannot be read. */
export async function listRuns(store: Store, gameIds: readonly string[]): Promise<Listing> {
  const runs: Listed[] = [];
  const faults: string[] = [];
  for (const gameId of gameIds) {
    const names = new Set(await store.list(runFolder(gameId)));
    for (const name of names) {
      if (names.has(restoredName(name))) continue;
      try {
        const {
          state: _state,
          options: _options,
          ...save
        } = readSave((await store.read(name)) ?? '');
        runs.push({ ...save, game: gameId, name });
      } catch (error) {
        faults.push(leftAlone(store.describe(name), error));
      }
    }
  }
  return { runs: runs.sort((a, b) => b.savedAt - a.savedAt), faults };
}

/** Deletes a run. A first try at a daily counts as given up, or deleting it would buy another. */
export async function deleteRun({ store, host }: Profile, listed: Listed): Promise<void> {
  const { id, game, label, edition, seed, result, turn, speed } = listed;
  if (dayOf(seed) && !listed.practice && !listed.finished) {
    const entry = { run: id, game, label, edition, seed, name: '', ...result, turns: turn, speed };
    await enterScore(store, { ...entry, givenUp: true, at: host.now() });
  }
  // A damaged save that it was restored from would otherwise be restored again.
  for (const name of withForerunners(listed.name).reverse()) await store.remove(name);
}
