import type { Game } from './contract.ts';
import { runName } from './names.ts';
import type { Run } from './run.ts';
import { readSave, resumeSave, writeSave } from './save.ts';
import type { Host, Store } from './store.ts';
import type { Types } from './types.ts';

export interface Place {
  readonly store: Store;
  readonly host: Host;
  /** The one document that holds each run in turn. Without it, every run gets its own. */
  readonly fixedName?: string;
}

/** What was last read from or written to the store. */
interface Stored {
  readonly text: string | undefined;
  readonly revision: number;
  /** How many steps of this run's recording are stored, or −1 while the document is another run's. */
  readonly steps: number;
  /** How many of its undos the stored recording allows for. */
  readonly rewinds: number;
}

const NOTHING: Stored = { text: undefined, revision: 0, steps: 0, rewinds: 0 };

/** Keeps one run in one document of a store. */
export class Keeper<T extends Types = Types> {
  readonly run: Run<T>;
  /** The run's permanent id, and the name of its document. */
  readonly id: string;
  readonly name: string;
  readonly place: Place;
  private stored: Stored;

  private constructor(place: Place, run: Run<T>, id: string, name: string, stored: Stored) {
    this.place = place;
    this.run = run;
    this.id = id;
    this.name = name;
    this.stored = stored;
  }

  /** For a run that has not been stored before. Nothing is written until `save`. */
  static create<T extends Types>(place: Place, run: Run<T>, id = place.host.freshId()): Keeper<T> {
    return new Keeper(place, run, id, place.fixedName ?? runName(run.game.id, id), NOTHING);
  }

  /** Gives undefined if there is no such document, and throws `Unreadable` for a bad one. */
  static async open<T extends Types>(
    place: Place,
    game: Game<T>,
    name: string,
  ): Promise<Keeper<T> | undefined> {
    const text = await place.store.read(name);
    if (text === undefined) return undefined;
    const save = readSave(text);
    const run = resumeSave(game, save, await place.store.readChunks(name));
    return new Keeper(place, run, save.id, name, {
      text,
      revision: save.revision,
      steps: run.turn,
      rewinds: 0,
    });
  }

  /** Takes up the copy from before a document was damaged, to be kept under another name. */
  static async restore<T extends Types>(
    place: Place,
    game: Game<T>,
    damagedName: string,
    newName: string,
  ): Promise<Keeper<T> | undefined> {
    const text = await place.store.readPrevious(damagedName);
    if (text === undefined) return undefined;
    const save = readSave(text);
    const run = resumeSave(game, save, await place.store.readChunks(damagedName));
    return new Keeper(place, run, save.id, newName, { ...NOTHING, revision: save.revision });
  }

  /** The keeper of the run that follows this one. */
  next(run: Run<T>): Keeper<T> {
    const keeper = Keeper.create(this.place, run);
    if (keeper.name === this.name) keeper.stored = { ...this.stored, steps: -1, rewinds: 0 };
    return keeper;
  }

  /** The run as another writer left it. */
  reopen(): Promise<Keeper<T> | undefined> {
    return Keeper.open(this.place, this.run.game, this.name);
  }

  get isSaved(): boolean {
    const { text, steps, rewinds } = this.stored;
    return text !== undefined && steps === this.run.turn && rewinds === this.run.rewinds.length;
  }

  /** Gives false if another writer has changed the document. Await one save before the next. */
  async save(): Promise<boolean> {
    const { run, stored } = this;
    const revision = stored.revision + 1;
    const steps = run.turn;
    const rewinds = run.rewinds.length;
    const unchanged = Math.max(0, Math.min(stored.steps, ...run.rewinds.slice(stored.rewinds)));
    const text = writeSave(run, { id: this.id, revision, savedAt: this.place.host.now() });
    const written = await this.place.store.write(this.name, {
      text,
      replaces: stored.text,
      chunk: (whole) => run.recording?.chunkFrom(whole ? 0 : unchanged),
    });
    if (written) this.stored = { text, revision, steps, rewinds };
    return written;
  }
}
