import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { codeOf, hasEnded, makeFolderFor, patiently, sweepDraftsOf } from './disk.ts';

/** No write takes this long, so an older lock was left behind, whoever has its process id now. */
const STALE_MS = 5000;
const RETRY_MS = 3;

function isAbandoned(lock: string): boolean {
  try {
    if (Math.abs(Date.now() - statSync(lock).mtimeMs) > STALE_MS) return true;
    // A lock that is still empty is just being made.
    const holder = Number(readFileSync(lock, 'utf8'));
    return holder > 0 && hasEnded(holder);
  } catch {
    return false;
  }
}

function lockPath(path: string): string {
  return `${path}.lock`;
}

function tryToLock(path: string): boolean {
  const lock = lockPath(path);
  try {
    patiently(() => writeFileSync(lock, String(process.pid), { flag: 'wx' }));
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      // On a full disk the file is made, and then cannot be written.
      if (codeOf(error) === 'ENOSPC') rmSync(lock, { force: true });
      throw error;
    }
    if (isAbandoned(lock)) {
      rmSync(lock, { force: true });
      sweepDraftsOf(path);
    }
    return false;
  }
}

/**
 * Keeps other processes from a file between reading it and replacing it. A killed holder delays
 * nobody, unless it died before it had signed the lock, which then has to go stale.
 */
export async function withLock<Result>(path: string, work: () => Result): Promise<Result> {
  makeFolderFor(path);
  while (!tryToLock(path)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  try {
    return work();
  } finally {
    patiently(() => rmSync(lockPath(path), { force: true }));
  }
}
