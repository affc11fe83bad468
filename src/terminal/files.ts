import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, format, parse } from 'node:path';
import { decoded } from '../core/base/decode.ts';
import { DOCUMENT_BYTES } from '../core/base/limits.ts';
import { messageOf, Problem, Unreadable } from '../core/base/problems.ts';
import { TOO_LARGE } from '../core/storage/document.ts';

/** A file's text, or undefined if there is no such file. Its size is checked before it is read. */
export function readText(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Unreadable('is not a file', 'foreign');
  if (stats.size > DOCUMENT_BYTES) throw new Unreadable(TOO_LARGE, 'foreign');
  return decoded(readFileSync(path));
}

/** The same for a file that the player named, with any failure put into words. */
export function readGiven(path: string): string | undefined {
  try {
    return readText(path);
  } catch (error) {
    throw fileProblem(path, error, 'Give another file.');
  }
}

/**
 * Leaves the old text or the new, never a mixture. `durable` also waits for the disk.
 * It does without write-file-atomic, which takes a write that was cut short for a whole one.
 */
export function writeText(path: string, text: string, durable = true): void {
  const present = statSync(path, { throwIfNoEntry: false });
  if (!present) mkdirSync(dirname(path), { recursive: true });
  // A link stays a link, and a private file stays private.
  const target = present ? realpathSync.native(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: durable, mode: present?.mode });
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** The first free name of `a.1.json`, `a.2.json` and so on. */
export function sparePath(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const spare = format({ dir, name: `${name}.${number}`, ext });
    if (!existsSync(spare)) return spare;
  }
}

/** A failure to use a file as a message that names it. A bug is passed on as it is. */
export function fileProblem(path: string, error: unknown, remedy: string): unknown {
  if (error instanceof Unreadable) return new Problem(`${path} ${error.message}. ${remedy}`);
  const fromSystem = error instanceof Error && 'syscall' in error;
  return fromSystem
    ? new Problem(`${path} cannot be used (${messageOf(error)}). ${remedy}`)
    : error;
}
