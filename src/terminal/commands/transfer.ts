import { closeSync, createReadStream, openSync, readSync, renameSync, statSync } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { exportAll } from '../../archive/export.ts';
import { importAll } from '../../archive/import.ts';
import {
  cutShort,
  formOf,
  HEAD_BYTES,
  type Incoming,
  incomingArchive,
  incomingDocument,
} from '../../archive/incoming.ts';
import { Unreadable } from '../../core/base/problems.ts';
import { parseObject } from '../../core/storage/document.ts';
import { say } from '../../core/text/words.ts';
import { codeOf, followLinks } from '../disk.ts';
import { SaveFile } from '../file-store.ts';
import { fileProblem, readText, sparePaths } from '../files.ts';
import { homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { ProgressLine } from '../progress.ts';
import { Spool } from '../spool.ts';

function print(heading: string, report: readonly string[]): void {
  new Printer(false).prose([say(heading, 'good'), ...report.map((line) => say(line))]);
}

function formOfFile(path: string): ReturnType<typeof formOf> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return 'document';
  const head = new Uint8Array(HEAD_BYTES);
  const file = openSync(path, 'r');
  readSync(file, head);
  closeSync(file);
  return formOf(head);
}

/** A failure reaches whoever reads the stream. */
function ignore(): void {}

async function* archiveBytes(path: string): AsyncGenerator<Uint8Array> {
  const isPacked = formOfFile(path) === 'packed';
  const file = createReadStream(path);
  try {
    yield* isPacked ? pipeline(file, createGunzip({ chunkSize: 1 << 18 }), ignore) : file;
  } catch (error) {
    throw codeOf(error)?.startsWith('Z_') ? cutShort() : error;
  }
}

async function isExport(path: string): Promise<boolean> {
  try {
    if (formOfFile(path) === 'document') return parseObject(readText(path) ?? '').kind === 'export';
    for await (const head of archiveBytes(path))
      return formOf(head.subarray(0, HEAD_BYTES)) === 'unpacked';
    return false;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

export async function exportTo(path: string): Promise<void> {
  const progress = new ProgressLine();
  try {
    const present = statSync(path, { throwIfNoEntry: false });
    const isTaken = present !== undefined && (present.size > 0 || !present.isFile());
    if (isTaken && !(await isExport(path)))
      throw new Unreadable('exists already, and is not an export');
    const spool = new Spool(path);
    const { isArchive, bytes, report } = await exportAll(homeProfile(), progress.show);
    await spool.fill(
      isArchive
        ? pipeline(Readable.from(bytes), createGzip({ level: 3, chunkSize: 1 << 18 }), ignore)
        : bytes,
    );
    // It may be the only backup, and "export" a slip for "import".
    const target = followLinks(path);
    const spare = isTaken ? sparePaths(target).next().value : undefined;
    spool.deliver(() => spare && renameSync(target, spare));
    progress.clear();
    print(`Exported everything to ${path}.`, [
      ...report(),
      ...(spare ? [`The export that was there is now ${spare}.`] : []),
    ]);
  } catch (error) {
    progress.clear();
    throw fileProblem(path, error, 'Give another file.');
  }
}

async function incomingFrom(path: string): Promise<Incoming> {
  if (formOfFile(path) !== 'document') return incomingArchive(() => archiveBytes(path));
  const file = new SaveFile(path);
  const chunks = await file.readChunks();
  const text = readText(path);
  if (text === undefined) throw new Unreadable('does not exist');
  return incomingDocument(parseObject(text), chunks, file);
}

export async function importFrom(path: string): Promise<void> {
  const progress = new ProgressLine();
  try {
    const report = await importAll(homeProfile(), await incomingFrom(path), progress.show);
    progress.clear();
    print(`Imported ${path}.`, report);
  } catch (error) {
    progress.clear();
    const remedy =
      error instanceof Unreadable
        ? 'Nothing was changed. Give a file that "catacade export" or the arcade wrote.'
        : 'Mend that, and import it again.';
    throw fileProblem(path, error, remedy);
  }
}
