import { existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import { decoded } from '../core/base/decode.ts';
import { DOCUMENT_BYTES } from '../core/base/limits.ts';
import { messageOf, Problem, Unreadable } from '../core/base/problems.ts';
import { TOO_LARGE } from '../core/storage/document.ts';
import { draftPath, followLinks, makeFolderFor, patiently } from './disk.ts';

/** A file's text, or undefined if there is no such file. Its size is checked before it is read. */
export function readText(path: string, mostBytes = DOCUMENT_BYTES): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new Unreadable('is not a file', 'foreign');
  if (stats.size > mostBytes) throw new Unreadable(TOO_LARGE, 'foreign');
  return decoded(patiently(() => readFileSync(path)));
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
 * Leaves the old file or the new, never a mixture. `fill` writes the new one at the path it is given.
 * It does without write-file-atomic, which takes a write that was cut short for a whole one.
 */
export function replaceFile(
  path: string,
  fill: (draft: string, mode: number | undefined) => void,
): void {
  // A link stays a link, and a private file stays private.
  const target = followLinks(path);
  const present = statSync(target, { throwIfNoEntry: false });
  if (!present) makeFolderFor(target);
  const draft = draftPath(target);
  try {
    patiently(() => fill(draft, present?.mode));
    patiently(() => renameSync(draft, target), 'EACCES');
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** `durable` also waits for the disk. */
export function writeText(path: string, text: string, durable = true): void {
  replaceFile(path, (draft, mode) => writeFileSync(draft, text, { flush: durable, mode }));
}

/** The free names among `a.1.json`, `a.2.json` and so on. */
export function* sparePaths(path: string): Generator<string, never> {
  const { dir, name, ext } = parse(path);
  for (let number = 1; ; number++) {
    const spare = format({ dir, name: `${name}.${number}`, ext });
    if (!existsSync(spare)) yield spare;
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
