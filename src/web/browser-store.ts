import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Change, Store } from '../core/storage/store.ts';

/** Values are `unknown`, since anything may have been done to the database. */
interface Tables extends DBSchema {
  documents: { key: string; value: unknown };
  previous: { key: string; value: unknown };
  writtenAt: { key: string; value: unknown };
  chunks: { key: [name: string, order: number]; value: unknown };
}

const TABLES = ['documents', 'previous', 'writtenAt', 'chunks'] as const;

/** Whatever is not text is passed on as text, to be reported as damaged by its reader. */
function asText(value: unknown): string | undefined {
  return value === undefined || typeof value === 'string' ? value : String(value);
}

function chunksOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name, 0], [name, Number.POSITIVE_INFINITY]);
}

/** Documents in IndexedDB. One transaction checks for a second writer and writes everything. */
export class BrowserStore implements Store {
  private opening: Promise<IDBPDatabase<Tables>> | undefined;
  private hasAsked = false;

  describe(name: string): string {
    return `The saved game "${name}"`;
  }

  async list(folder: string): Promise<string[]> {
    const database = await this.open();
    const names = await database.getAllKeys(
      'documents',
      IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`),
    );
    const times = database.transaction('writtenAt').store;
    const dated = await Promise.all(
      names.map(async (name) => ({ name, time: Number(await times.get(name)) || 0 })),
    );
    return dated.sort((a, b) => b.time - a.time).map(({ name }) => name);
  }

  async read(name: string): Promise<string | undefined> {
    return asText(await (await this.open()).get('documents', name));
  }

  async readPrevious(name: string): Promise<string | undefined> {
    return asText(await (await this.open()).get('previous', name));
  }

  async readChunks(name: string): Promise<string[]> {
    return (await (await this.open()).getAll('chunks', chunksOf(name))).map(String);
  }

  async write(name: string, { text, replaces, at, chunk }: Change): Promise<boolean> {
    const transaction = (await this.open()).transaction(TABLES, 'readwrite');
    const change = async (): Promise<boolean> => {
      const present = asText(await transaction.objectStore('documents').get(name));
      if (present !== undefined && present !== replaces) return false;
      const chunks = transaction.objectStore('chunks');
      const last = await chunks.openKeyCursor(chunksOf(name), 'prev');
      const line = chunk?.(present === undefined || !last);
      if (line !== undefined) await chunks.put(line, [name, (last?.key[1] ?? 0) + 1]);
      if (present !== undefined) await transaction.objectStore('previous').put(present, name);
      await transaction.objectStore('writtenAt').put(at ?? Date.now(), name);
      await transaction.objectStore('documents').put(text, name);
      return true;
    };
    const [written] = await Promise.all([change(), transaction.done]);
    this.askToLast();
    return written;
  }

  async remove(name: string): Promise<void> {
    const transaction = (await this.open()).transaction(TABLES, 'readwrite');
    const removals = TABLES.map((table) =>
      transaction.objectStore(table).delete(table === 'chunks' ? chunksOf(name) : name),
    );
    await Promise.all([...removals, transaction.done]);
  }

  /** Some browsers put this to the player, so it waits until there is something to keep. */
  private askToLast(): void {
    if (this.hasAsked) return;
    this.hasAsked = true;
    navigator.storage?.persist?.().catch(() => false);
  }

  /** A failure is not remembered, so that storage which comes back is used again. */
  private async open(): Promise<IDBPDatabase<Tables>> {
    const forget = (): void => {
      this.opening = undefined;
    };
    this.opening ??= openDB<Tables>('catacade', 1, {
      upgrade(database) {
        for (const table of TABLES) database.createObjectStore(table);
      },
      blocking: (_current, _wanted, event) => {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    this.opening.catch(forget);
    return this.opening;
  }
}
