import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Change, Store } from '../core/storage/store.ts';
import { optional, optionalLater } from '../ui/optional.ts';

/** Values are `unknown`, since anything may have been done to the database. */
interface Tables extends DBSchema {
  documents: { key: string; value: unknown };
  previous: { key: string; value: unknown };
  writtenAt: { key: string; value: unknown };
  chunks: { key: [name: string, order: number]; value: unknown };
}

const TABLES = ['documents', 'previous', 'writtenAt', 'chunks'] as const;

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Tables, typeof TABLES, Mode>;

const LOST_CONNECTION = ['InvalidStateError', 'UnknownError', 'AbortError'];

/** Whatever is not text is passed on as text, to be reported as damaged by its reader. */
function asText(value: unknown): string | undefined {
  return value === undefined || typeof value === 'string' ? value : String(value);
}

function chunksOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name, 0], [name, Number.POSITIVE_INFINITY]);
}

function within(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
}

/** Each wait for the database can last a frame, so it reads all at once and then writes all at once. */
async function replace(
  transaction: Transaction<'readwrite'>,
  name: string,
  { text, replaces, isRemakeable, chunk }: Change,
): Promise<boolean> {
  const chunks = transaction.objectStore('chunks');
  const [stored, last] = await Promise.all([
    transaction.objectStore('documents').get(name),
    chunks.openKeyCursor(chunksOf(name), 'prev'),
  ]);
  const present = asText(stored);
  // A connection may have been lost just after it wrote this.
  if (present === text) return true;
  if (present !== undefined && present !== replaces) return false;
  const line = chunk?.(present === undefined || !last);
  const keepsPrevious = present !== undefined && !isRemakeable;
  const requests = [
    () => line !== undefined && chunks.put(line, [name, (last?.key[1] ?? 0) + 1]),
    () => keepsPrevious && transaction.objectStore('previous').put(present, name),
    // The fraction tells apart two writes in one tick of the clock.
    () => transaction.objectStore('writtenAt').put(Date.now() + Math.random(), name),
    () => transaction.objectStore('documents').put(text, name),
  ];
  try {
    await Promise.all(requests.map(async (request) => request()));
  } catch (error) {
    // A request that throws as it is made does not abort the others by itself.
    optional(() => transaction.abort());
    throw error;
  }
  return true;
}

/** Documents in IndexedDB. One transaction checks for a second writer and writes everything. */
export class BrowserStore implements Store {
  private opening: Promise<IDBPDatabase<Tables>> | undefined;
  private hasAsked = false;
  private readonly underWay = new Set<{ abort(): void }>();
  private back: Promise<unknown> | undefined;

  constructor() {
    addEventListener('pagehide', ({ persisted }) => persisted && this.standAside());
  }

  describe(name: string): string {
    return `The saved game "${name}"`;
  }

  list(folder: string): Promise<string[]> {
    return this.using('readonly', (all) => all.objectStore('documents').getAllKeys(within(folder)));
  }

  stamps(folder: string): Promise<Map<string, string>> {
    return this.using('readonly', async (all) => {
      const times = all.objectStore('writtenAt');
      const [names, timed, values] = await Promise.all([
        all.objectStore('documents').getAllKeys(within(folder)),
        times.getAllKeys(within(folder)),
        times.getAll(within(folder)),
      ]);
      const timeOf = new Map(timed.map((name, index) => [name, values[index]]));
      return new Map(names.map((name) => [name, String(timeOf.get(name))]));
    });
  }

  async read(name: string): Promise<string | undefined> {
    return asText(await this.using('readonly', (all) => all.objectStore('documents').get(name)));
  }

  async readPrevious(name: string): Promise<string | undefined> {
    return asText(await this.using('readonly', (all) => all.objectStore('previous').get(name)));
  }

  async readChunks(name: string): Promise<string[]> {
    const range = chunksOf(name);
    return (await this.using('readonly', (all) => all.objectStore('chunks').getAll(range))).map(
      String,
    );
  }

  async write(name: string, change: Change): Promise<boolean> {
    const written = await this.using('readwrite', (all) => replace(all, name, change));
    this.askToLast();
    return written;
  }

  async remove(name: string): Promise<void> {
    await this.using('readwrite', (all) =>
      Promise.all(
        TABLES.map((table) =>
          all.objectStore(table).delete(table === 'chunks' ? chunksOf(name) : name),
        ),
      ),
    );
  }

  /**
   * WebKit freezes a page that is kept for Back with its transactions open, and they hold up every
   * other page for good. So they are given up, and made again if the player comes back.
   */
  private standAside(): void {
    this.back = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    for (const transaction of this.underWay) optional(() => transaction.abort());
  }

  /** iOS closes a connection with no event, which only a failure shows. A new one gets one more try. */
  private async using<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (all: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const database = await this.open();
    const { opening } = this;
    try {
      return await this.transact(database, mode, work);
    } catch (error) {
      if (!(error instanceof DOMException && LOST_CONNECTION.includes(error.name))) throw error;
      if (this.opening === opening) this.opening = undefined;
      database.close();
      return this.transact(await this.open(), mode, work);
    }
  }

  private async transact<Mode extends IDBTransactionMode, Result>(
    database: IDBPDatabase<Tables>,
    mode: Mode,
    work: (all: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    await this.back;
    const transaction = database.transaction(TABLES, mode);
    this.underWay.add(transaction);
    const done = transaction.done.finally(() => this.underWay.delete(transaction));
    return (await Promise.all([work(transaction), done]))[0];
  }

  /** Some browsers put this to the player, so it waits until there is something to keep, and no fight. */
  private askToLast(): void {
    const isFighting =
      document.querySelector('[data-reads-gamepad]') && !document.querySelector('dialog[open]');
    if (this.hasAsked || isFighting) return;
    this.hasAsked = true;
    void optionalLater(() => navigator.storage.persist());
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
