import { Problem } from '../core/base/problems.ts';
import { ENDINGS, familyOf, idInName, RUNS, runName } from '../core/storage/names.ts';
import { readSave, writeSave } from '../core/storage/save.ts';
import type { Store } from '../core/storage/store.ts';
import { keepWorld, worldOf } from '../core/storage/worlds.ts';
import { compareRuns } from './compare-runs.ts';
import { type LoadedRun, loadRun } from './stored-run.ts';

export interface Merged {
  readonly fate: 'added' | 'advanced' | 'forked' | 'known';
  /** The id and the document that the run has here. */
  readonly id: string;
  readonly name: string;
}

interface Stored extends LoadedRun {
  readonly name: string;
  readonly text: string;
}

/** Puts runs that arrive among those that are stored. No progress is ever written over. */
export class RunMerger {
  private readonly store: Store;
  /** The stored names, by what a run shares with its forks and its restored copies. */
  private readonly families = new Map<string, string[]>();

  private constructor(store: Store) {
    this.store = store;
  }

  static async into(store: Store): Promise<RunMerger> {
    const merger = new RunMerger(store);
    for (const name of [...(await store.list(RUNS)), ...(await store.list(ENDINGS))])
      merger.kinOf(name).push(name);
    return merger;
  }

  async merge(theirs: LoadedRun): Promise<Merged> {
    const { game, id } = theirs.save;
    const kin = this.kinOf(runName(game, id));
    let behind: Stored | undefined;
    for (const name of kin) {
      const ours = await this.load(name).catch(() => undefined);
      const relation = ours?.save.game === game ? compareRuns(theirs, ours) : 'apart';
      if (!ours || relation === 'apart') continue;
      if (relation !== 'ahead') return { fate: 'known', id: ours.save.id, name };
      behind ??= ours;
    }
    if (behind)
      return this.write(
        { fate: 'advanced', id: behind.save.id, name: behind.name },
        theirs,
        behind,
      );
    let free = id;
    for (let copy = 2; kin.includes(runName(game, free)); copy++)
      free = `${familyOf(id).slice(0, 56)}_${copy}`;
    const merged = await this.write(
      { fate: kin.length > 0 ? 'forked' : 'added', id: free, name: runName(game, free) },
      theirs,
    );
    kin.push(merged.name);
    return merged;
  }

  private kinOf(name: string): string[] {
    const family = name.slice(0, name.lastIndexOf('/') + 1) + familyOf(idInName(name)).slice(0, 56);
    const kin = this.families.get(family) ?? [];
    this.families.set(family, kin);
    return kin;
  }

  private async load(name: string): Promise<Stored> {
    const text = (await this.store.read(name)) ?? '';
    return {
      ...(await loadRun(readSave(text), await this.store.readChunks(name), this.store)),
      name,
      text,
    };
  }

  private async write(merged: Merged, { run, save }: LoadedRun, over?: Stored): Promise<Merged> {
    const world = worldOf(run.start.options);
    const revision = Math.max(save.revision, over?.save.revision ?? 0) + 1;
    const isWorldApart = world !== undefined && (await keepWorld(this.store, world));
    const written = await this.store.write(merged.name, {
      text: writeSave(run, { id: merged.id, revision, savedAt: save.savedAt }, isWorldApart),
      replaces: over?.text,
      chunk: () => run.recording?.chunkFrom(0),
    });
    if (written) return merged;
    throw new Problem('A game is being played in another window. Close it, and import again.');
  }
}
