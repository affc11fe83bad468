import { type Entry, GAMES } from '../catalog.ts';
import { runFolder } from '../core/keeper.ts';
import { readSave, type Save } from '../core/save.ts';
import type { Store } from '../core/store.ts';

export interface Unfinished {
  readonly entry: Entry;
  readonly name: string;
  readonly save: Save;
}

/** The run last played that can go on. Bad saves are left for their game to report. */
export async function lastUnfinished(store: Store): Promise<Unfinished | undefined> {
  const found = await Promise.all(GAMES.map((entry) => unfinishedOf(store, entry).catch(() => [])));
  return found.flat().sort((a, b) => b.save.savedAt - a.save.savedAt)[0];
}

async function unfinishedOf(store: Store, entry: Entry): Promise<Unfinished[]> {
  for (const name of await store.list(runFolder(entry.id))) {
    const save = await store
      .read(name)
      .then((text) => readSave(text ?? ''))
      .catch(() => undefined);
    if (save?.result.status === 'playing') return [{ entry, name, save }];
  }
  return [];
}
