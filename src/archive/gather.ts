import { Unreadable } from '../core/base/problems.ts';
import { logbookLedger } from '../core/records/logbook.ts';
import { type Score, scoreLedger, type TableId } from '../core/records/scores.ts';
import { tableIdOf, tableKey, withTables } from '../core/records/tables.ts';
import { writeDocument } from '../core/storage/document.ts';
import { draftLedger } from '../core/storage/drafts.ts';
import type { Ledger } from '../core/storage/ledger.ts';
import { orderIn } from '../core/storage/listing.ts';
import {
  DUELS,
  ENDINGS,
  isEnding,
  RUNS,
  restoredName,
  STORIES,
  WORLDS,
} from '../core/storage/names.ts';
import { preferenceLedger } from '../core/storage/preferences.ts';
import { readSave, writeSave } from '../core/storage/save.ts';
import type { Store } from '../core/storage/store.ts';
import { worldName, worldOf, writeWorld } from '../core/storage/worlds.ts';
import { counted } from '../kit/prose.ts';
import type { Ledgers, Progress, Unread } from './items.ts';
import { type LoadedRun, loadRun } from './stored-run.ts';

/** A run, with its save as it goes into an export. */
export interface Packed extends LoadedRun {
  readonly text: string;
}

/** Reads a store for an export, one document at a time. */
export class Gatherer {
  /** The last played first. */
  readonly names: readonly string[];
  private readonly store: Store;
  private readonly worldsSent = new Set<string>();
  private readonly spareWorlds = new Set<string>();
  private readonly tableOfRun = new Map<string, TableId>();
  private readonly leftBehind: string[] = [];
  private readonly counts = { run: 0, score: 0, draft: 0 };
  private unreadCount = 0;
  /** Complete once `documents` has ended. */
  readonly ledgers: Ledgers = { scores: [], settings: {}, drafts: [] };

  private constructor(store: Store, names: readonly string[]) {
    this.store = store;
    this.names = names;
  }

  static async of(store: Store): Promise<Gatherer> {
    const { runs } = await orderIn(store, RUNS);
    return new Gatherer(store, [...runs, ...(await store.list(ENDINGS))]);
  }

  async *documents(onProgress: Progress): AsyncGenerator<Packed | Unread> {
    const all = new Set(this.names);
    for (const [index, name] of this.names.entries()) {
      yield* this.saveNamed(name, all.has(restoredName(name)));
      await onProgress('Exporting', index + 1, all.size);
    }
    // An export's list of documents that go as they are lets every release read the rest.
    for (const name of [...(await this.store.list(STORIES)), ...(await this.store.list(DUELS))]) {
      const text = await this.read(name);
      if (text !== undefined) yield { name, text, chunks: [] };
    }
    const { store, ledgers } = this;
    const content = { ...(yield* this.contentOf(logbookLedger(store))), reviewed: {} };
    if (Object.values(content).some((part) => Object.keys(part).length > 0))
      yield { name: 'logbook', text: writeDocument('logbook', { content }), chunks: [] };
    ledgers.scores = withTables(yield* this.contentOf(scoreLedger(store)), this.tableOfRun);
    ledgers.settings = yield* this.contentOf(preferenceLedger(store));
    ledgers.drafts = yield* this.contentOf(draftLedger(store));
    this.counts.score = ledgers.scores.length;
    this.counts.draft = ledgers.drafts.length;
  }

  /** The scores as format 1 has them, if an import would find the same tables from their runs. */
  scoresWithoutTables(): Score[] | undefined {
    const { scores } = this.ledgers;
    const bare = scores.map(({ table: _table, ...score }) => score);
    const keys = (list: readonly Score[]): string => String(list.map(tableKey));
    return keys(withTables(bare, this.tableOfRun)) === keys(scores) ? bare : undefined;
  }

  leaveBehind(name: string): void {
    this.leftBehind.push(`${this.store.describe(name)} could not be opened, and stayed behind.`);
  }

  /** What went into the export, and what could not. */
  report(): string[] {
    const [runs, scores, drafts] = Object.entries(this.counts).map(([noun, count]) =>
      counted(count, noun),
    );
    const unread = `${counted(this.unreadCount, 'document')} could not be read, and went in unchanged.`;
    return [
      `It holds ${runs}, ${scores} and ${drafts}.`,
      ...(this.unreadCount > 0 ? [unread] : []),
      ...this.leftBehind,
    ];
  }

  private read(name: string): Promise<string | undefined> {
    return this.store.read(name).catch(() => void this.leaveBehind(name));
  }

  private unread(name: string, text: string, chunks: string[] = []): Unread {
    this.unreadCount++;
    return { name, text, chunks };
  }

  /** For a damaged save, its last good copy goes too. */
  private async *saveNamed(name: string, wasRestored: boolean): AsyncGenerator<Packed | Unread> {
    const text = await this.read(name);
    if (text === undefined) return;
    const chunks = await this.store.readChunks(name);
    try {
      yield await this.pack(text, chunks);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      yield* this.unsentWorlds();
      yield this.unread(name, text, chunks);
      if (!error.damaged || wasRestored) return;
      const earlier = await this.store
        .readPrevious(name)
        .then((previous) => this.pack(previous ?? '', chunks))
        .catch(() => undefined);
      if (earlier) yield earlier;
    }
  }

  /** A save that cannot be read here may need any world, and an import must have met it first. */
  private async *unsentWorlds(): AsyncGenerator<Unread> {
    for (const name of await this.store.list(WORLDS)) {
      if (this.worldsSent.has(name) || this.spareWorlds.has(name)) continue;
      this.spareWorlds.add(name);
      const text = await this.read(name);
      if (text !== undefined) yield { name, text, chunks: [] };
    }
  }

  /** The first run of each world holds it, and the others name it. */
  private async pack(stored: string, chunks: readonly string[]): Promise<Packed> {
    const { save, run } = await loadRun(readSave(stored), chunks, this.store);
    const { id, revision, savedAt } = save;
    const world = worldOf(run.start.options);
    const name = world && worldName(writeWorld(world).hash);
    const text = writeSave(
      run,
      { id, revision, savedAt },
      name !== undefined && this.worldsSent.has(name),
    );
    if (name) this.worldsSent.add(name);
    this.tableOfRun.set(id, tableIdOf(run.game, run.start.options));
    if (!isEnding(id)) this.counts.run++;
    return { save, run, text: text.trimEnd() };
  }

  private async *contentOf<Content>(ledger: Ledger<Content>): AsyncGenerator<Unread, Content> {
    const { content, unread } = await ledger.salvage();
    if (unread) yield this.unread(unread.name, unread.text ?? '');
    return content;
  }
}
