import { appendFileSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { RECORDING_BYTES } from '../core/base/limits.ts';
import { WORLDS } from '../core/storage/names.ts';
import type { Change, Store } from '../core/storage/store.ts';
import { followLinks, patiently, sweepDrafts } from './disk.ts';
import { readText, writeText } from './files.ts';
import { withLock } from './lock.ts';

const EXTENSION = '.json';

export function previousPath(path: string): string {
  return `${path}.previous`;
}

export function recordingPath(path: string): string {
  return `${path}.recording`;
}

function chunksBeside(path: string): string[] {
  try {
    return readText(recordingPath(path), RECORDING_BYTES)?.split('\n') ?? [];
  } catch {
    // A recording that cannot be read is lost, which must not cost the save.
    return [];
  }
}

/** Documents as files, each with its previous copy and its recording beside it. */
export class FileStore implements Store {
  private readonly home: string;

  constructor(home: string) {
    this.home = home;
  }

  static inDataFolder(): FileStore {
    return new FileStore(process.env.CATACADE_HOME || envPaths('catacade', { suffix: '' }).data);
  }

  describe(name: string): string {
    return join(this.home, name + EXTENSION);
  }

  async list(folder: string): Promise<string[]> {
    const path = join(this.home, folder);
    if (!existsSync(path)) return [];
    const files = readdirSync(path);
    sweepDrafts(path, files);
    const names = files
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => `${folder}/${file.slice(0, -EXTENSION.length)}`);
    const inner = files.filter(
      (file) =>
        !file.includes('.') && statSync(join(path, file), { throwIfNoEntry: false })?.isDirectory(),
    );
    return names.concat(
      ...(await Promise.all(inner.map((name) => this.list(`${folder}/${name}`)))),
    );
  }

  async stamps(folder: string): Promise<Map<string, string>> {
    const stampOf = (name: string): string => {
      const stats = statSync(this.describe(name), { throwIfNoEntry: false });
      return `${stats?.mtimeMs} ${stats?.size} ${stats?.ino}`;
    };
    return new Map((await this.list(folder)).map((name) => [name, stampOf(name)]));
  }

  async read(name: string): Promise<string | undefined> {
    return readText(this.describe(name));
  }

  async readPrevious(name: string): Promise<string | undefined> {
    return readText(previousPath(this.describe(name)));
  }

  async readChunks(name: string): Promise<string[]> {
    return chunksBeside(this.describe(name));
  }

  write(name: string, change: Change): Promise<boolean> {
    const path = this.describe(name);
    return withLock(path, () => this.replace(path, change));
  }

  private replace(path: string, { text, replaces, isRemakeable, chunk }: Change): boolean {
    const present = readText(path);
    if (present !== undefined && present !== replaces) return false;
    // The recording goes first: one that runs past its save is harmless, but a short one is lost.
    const recording = recordingPath(path);
    const whole = present === undefined || !existsSync(recording);
    const line = chunk?.(whole);
    if (line !== undefined && whole) writeText(recording, line, false);
    // The newline leads, so that a line torn by a crash cannot spoil the next one.
    else if (line !== undefined) patiently(() => appendFileSync(recording, `\n${line}`));
    if (present !== undefined && !isRemakeable) writeText(previousPath(path), present, false);
    writeText(path, text, !isRemakeable);
    return true;
  }

  async remove(name: string): Promise<void> {
    const path = this.describe(name);
    for (const file of [path, previousPath(path), recordingPath(path)])
      patiently(() => rmSync(file, { force: true }));
  }
}

/** One save in a file of the player's choosing. By whatever link it is reached, it is one run. */
export class SaveFile extends FileStore {
  /** The real path, which is its document's name. */
  readonly path: string;
  private readonly given: string;

  constructor(given: string) {
    const path = followLinks(given);
    // A save that lies in a data folder finds its world there.
    super(join(dirname(path), '..', '..'));
    this.path = path;
    this.given = given;
  }

  override describe(name: string): string {
    return name !== this.path && name.startsWith(`${WORLDS}/`) ? super.describe(name) : name;
  }

  /** The first release kept the recording beside the link. */
  override async readChunks(): Promise<string[]> {
    return [
      ...(this.given === this.path ? [] : chunksBeside(this.given)),
      ...chunksBeside(this.path),
    ];
  }
}
