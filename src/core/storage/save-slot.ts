import type { Game } from '../sim/contract.ts';
import { gameFor } from '../sim/modes.ts';
import type { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { isEnding, runName } from './names.ts';
import { notePlayed } from './play-order.ts';
import { readSave, resumeSave, withWorld, writeSave } from './save.ts';
import type { Profile } from './store.ts';
import { keepWorld, worldOf } from './worlds.ts';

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
export class SaveSlot<T extends Types = Types> {
  readonly run: Run<T>;
  /** The run's permanent id, and the name of its document. */
  readonly id: string;
  readonly name: string;
  readonly profile: Profile;
  private stored: Stored;

  private constructor(profile: Profile, run: Run<T>, id: string, name: string, stored: Stored) {
    this.profile = profile;
    this.run = run;
    this.id = id;
    this.name = name;
    this.stored = stored;
  }

  /** For a run that has not been stored before. Nothing is written until `save`. */
  static create<T extends Types>(
    profile: Profile,
    run: Run<T>,
    id = profile.host.freshId(),
  ): SaveSlot<T> {
    return new SaveSlot(profile, run, id, profile.fixedName ?? runName(run.game.id, id), NOTHING);
  }

  /** Gives undefined if there is no such document, and throws `Unreadable` for a bad one. */
  static async open<T extends Types>(
    profile: Profile,
    game: Game<T>,
    name: string,
  ): Promise<SaveSlot<T> | undefined> {
    const text = await profile.store.read(name);
    if (text === undefined) return undefined;
    const save = await withWorld(profile.store, readSave(text));
    const chunks = await profile.store.readChunks(name);
    const run = resumeSave(await gameFor(game, save.options), save, chunks);
    return new SaveSlot(profile, run, save.id, name, {
      text,
      revision: save.revision,
      steps: run.turn,
      rewinds: 0,
    });
  }

  /** Takes up the copy from before a document was damaged, to be kept under another name. */
  static async restore<T extends Types>(
    profile: Profile,
    game: Game<T>,
    damagedName: string,
    newName: string,
  ): Promise<SaveSlot<T> | undefined> {
    const text = await profile.store.readPrevious(damagedName);
    if (text === undefined) return undefined;
    const save = await withWorld(profile.store, readSave(text));
    const chunks = await profile.store.readChunks(damagedName);
    const run = resumeSave(await gameFor(game, save.options), save, chunks);
    return new SaveSlot(profile, run, save.id, newName, { ...NOTHING, revision: save.revision });
  }

  /** The keeper of the run that follows this one. */
  next(run: Run<T>): SaveSlot<T> {
    const slot = SaveSlot.create(this.profile, run);
    if (slot.name === this.name) slot.stored = { ...this.stored, steps: -1, rewinds: 0 };
    return slot;
  }

  /** The run as another writer left it. */
  reopen(): Promise<SaveSlot<T> | undefined> {
    return SaveSlot.open(this.profile, this.run.game, this.name);
  }

  /** Whether the run has a document, however far behind that may be. */
  get isStored(): boolean {
    return this.stored.text !== undefined && this.stored.steps >= 0;
  }

  get isSaved(): boolean {
    const { text, steps, rewinds } = this.stored;
    return text !== undefined && steps === this.run.turn && rewinds === this.run.rewinds.length;
  }

  /** Gives false if another writer has changed the document. Await one save before the next. */
  async save(): Promise<boolean> {
    const { run, name, id } = this;
    const { store, host, fixedName } = this.profile;
    // A file of the player's choosing holds its own world, so that it can be passed on.
    const world = fixedName === undefined ? worldOf(run.start.options) : undefined;
    const isWorldApart = world !== undefined && (await keepWorld(store, world));

    // A real-time run plays on during the write, so all of this is taken at one moment.
    const { stored } = this;
    const revision = stored.revision + 1;
    const { turn: steps, isFinished: finished } = run;
    const rewinds = run.rewinds.length;
    const unchanged = Math.max(0, Math.min(stored.steps, ...run.rewinds.slice(stored.rewinds)));
    const text = writeSave(run, { id, revision, savedAt: host.now() }, isWorldApart);
    const written = await store.write(name, {
      text,
      replaces: stored.text,
      chunk: (whole) => run.recording?.chunkFrom(whole ? 0 : unchanged),
    });
    if (!written) return false;
    this.stored = { text, revision, steps, rewinds };
    if (fixedName === undefined && !isEnding(id))
      await notePlayed(store, { name, finished, ...run.start });
    return true;
  }
}
