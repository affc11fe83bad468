// What differs between file systems, and what a killed process leaves on them.

import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** About a second in all. */
const PAUSES_MS = [5, 15, 30, 50, 100, 200, 300, 300];
const MOST_LINKS = 40;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** On Windows a virus scanner holds each new file for a moment, and whatever touches it then fails. */
export function patiently<Result>(work: () => Result, alsoFor?: string): Result {
  for (const pause of PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!['EPERM', 'EBUSY', alsoFor ?? 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  return work();
}

/** It looks first, since Windows refuses to make the root of a drive even though it is there. */
export function makeFolderFor(path: string): void {
  if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
}

/** Where a symbolic link leads, even if nothing is there yet. Any other path stays as it was given. */
export function followLinks(path: string): string {
  let target = path;
  for (let hops = 0; hops < MOST_LINKS; hops++) {
    if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    target = resolve(realpathSync.native(dirname(target)), readlinkSync(target));
  }
  return target;
}

export function hasEnded(processId: number): boolean {
  try {
    // Signal 0 only asks whether it is alive.
    process.kill(processId, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Where a file is written before it takes its place. */
export function draftPath(path: string): string {
  return `${path}.${process.pid}.tmp`;
}

/** Removes those of a folder's files that are the drafts of a process which was killed. */
export function sweepDrafts(folder: string, files: readonly string[]): void {
  for (const file of files) {
    const writer = file.endsWith('.tmp') && /\.(\d+)\.tmp$/.exec(file)?.[1];
    try {
      if (writer && hasEnded(Number(writer))) rmSync(join(folder, file), { force: true });
    } catch {
      // It does no harm in a folder that cannot be changed.
    }
  }
}

/** The same for one file alone, since the rest of its folder may be the player's own. */
export function sweepDraftsOf(path: string): void {
  const [folder, name] = [dirname(path), basename(path)];
  const isOurs = (file: string): boolean =>
    file.startsWith(name) &&
    /^(\.previous|\.recording|\.spool)?\.\d+\.tmp$/.test(file.slice(name.length));
  try {
    sweepDrafts(folder, readdirSync(folder).filter(isOurs));
  } catch {
    // A folder that cannot be listed may still be written to.
  }
}
