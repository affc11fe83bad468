import { exportAll } from '../../archive/export.ts';
import { importAll } from '../../archive/import.ts';
import { Unreadable } from '../../core/base/problems.ts';
import { kindOfDocument } from '../../core/storage/document.ts';
import { say } from '../../core/text/words.ts';
import { FileStore } from '../file-store.ts';
import { fileProblem, readText, sparePath, writeText } from '../files.ts';
import { homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';

function print(heading: string, report: readonly string[]): void {
  new Printer(false).prose([say(heading, 'good'), ...report.map((line) => say(line))]);
}

function isExport(text: string): boolean {
  try {
    return kindOfDocument(text) === 'export';
  } catch {
    return false;
  }
}

export async function exportTo(path: string): Promise<void> {
  try {
    const present = readText(path);
    if (present && !isExport(present)) throw new Unreadable('exists already, and is not an export');
    const { text, report } = await exportAll(homeProfile());
    // It may be the only backup, and "export" a slip for "import".
    const spare = present ? sparePath(path) : undefined;
    if (present && spare) writeText(spare, present);
    writeText(path, text);
    if (spare) report.push(`The export that was there is now ${spare}.`);
    print(`Exported everything to ${path}.`, report);
  } catch (error) {
    throw fileProblem(path, error, 'Give another file.');
  }
}

export async function importFrom(path: string): Promise<void> {
  try {
    const text = readText(path);
    if (text === undefined) throw new Unreadable('does not exist');
    const chunks = await new FileStore().readChunks(path);
    print(`Imported ${path}.`, await importAll(homeProfile(), text, chunks));
  } catch (error) {
    const remedy =
      error instanceof Unreadable
        ? 'Nothing was changed. Give a file that "catacade export" or the arcade wrote.'
        : 'Mend that, and import it again.';
    throw fileProblem(path, error, remedy);
  }
}
