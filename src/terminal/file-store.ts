import { appendFileSync, existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Change, Store } from '../core/storage/store.ts';
import { readText, writeText } from './files.ts';
import { withLock } from './lock.ts';

const EXTENSION = '.json';

export function previousPath(path: string): string {
  return `${path}.previous`;
}

export function recordingPath(path: string): string {
  return `${path}.recording`;
}

/** Documents as files, each with its previous copy and its recording beside it. */
export class FileStore implements Store {
  private readonly home: string | undefined;

  /** Without a home folder, each name is the path of a file that the player chose. */
  constructor(home?: string) {
    this.home = home;
  }

  static inDataFolder(): FileStore {
    return new FileStore(process.env.CATACADE_HOME || envPaths('catacade', { suffix: '' }).data);
  }

  describe(name: string): string {
    return this.home === undefined ? name : join(this.home, name + EXTENSION);
  }

  async list(folder: string): Promise<string[]> {
    const path = join(this.home ?? '', folder);
    if (!existsSync(path)) return [];
    const writtenAt = (file: string): number =>
      statSync(join(path, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return readdirSync(path)
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => ({
        name: `${folder}/${file.slice(0, -EXTENSION.length)}`,
        time: writtenAt(file),
      }))
      .sort((a, b) => b.time - a.time)
      .map(({ name }) => name);
  }

  async read(name: string): Promise<string | undefined> {
    return readText(this.describe(name));
  }

  async readPrevious(name: string): Promise<string | undefined> {
    return readText(previousPath(this.describe(name)));
  }

  async readChunks(name: string): Promise<string[]> {
    try {
      return readText(recordingPath(this.describe(name)))?.split('\n') ?? [];
    } catch {
      // A recording that cannot be read is lost, which must not cost the save.
      return [];
    }
  }

  write(name: string, change: Change): Promise<boolean> {
    const path = this.describe(name);
    return withLock(path, () => this.replace(path, change));
  }

  private replace(path: string, { text, replaces, at, chunk }: Change): boolean {
    const present = readText(path);
    if (present !== undefined && present !== replaces) return false;
    // The recording goes first: one that runs past its save is harmless, but a short one is lost.
    const recording = recordingPath(path);
    const whole = present === undefined || !existsSync(recording);
    const line = chunk?.(whole);
    if (line !== undefined && whole) writeText(recording, line, false);
    // The newline leads, so that a line torn by a crash cannot spoil the next one.
    else if (line !== undefined) appendFileSync(recording, `\n${line}`);
    if (present !== undefined) writeText(previousPath(path), present, false);
    writeText(path, text);
    if (at !== undefined) utimesSync(path, at / 1000, at / 1000);
    return true;
  }

  async remove(name: string): Promise<void> {
    const path = this.describe(name);
    for (const file of [path, previousPath(path), recordingPath(path)])
      rmSync(file, { force: true });
  }
}
