import {
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/** No write takes this long, so an older lock was left behind, whoever has its process id now. */
const STALE_MS = 5000;
const RETRY_MS = 3;

function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

function isAbandoned(lock: string): boolean {
  try {
    if (Math.abs(Date.now() - statSync(lock).mtimeMs) > STALE_MS) return true;
    // Signal 0 only asks whether the holder is alive. A lock that is still empty is just being made.
    const holder = Number(readFileSync(lock, 'utf8'));
    if (holder > 0) process.kill(holder, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

function tryToLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      // On a full disk the file is made, and then cannot be written.
      if (codeOf(error) === 'ENOSPC') rmSync(lock, { force: true });
      throw error;
    }
    if (isAbandoned(lock)) rmSync(lock, { force: true });
    return false;
  }
}

/**
 * Keeps other processes from a file between reading it and replacing it. A killed holder delays
 * nobody, unless it died before it had signed the lock, which then has to go stale.
 */
export async function withLock<Result>(path: string, work: () => Result): Promise<Result> {
  const lock = `${path}.lock`;
  mkdirSync(dirname(path), { recursive: true });
  while (!tryToLock(lock)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  try {
    return work();
  } finally {
    if (existsSync(lock)) unlinkSync(lock);
  }
}
