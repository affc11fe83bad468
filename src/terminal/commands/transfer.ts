import { exportAll } from '../../archive/export.ts';
import { importAll } from '../../archive/import.ts';
import { kindOfDocument } from '../../core/document.ts';
import { Unreadable } from '../../core/problems.ts';
import { say } from '../../core/words.ts';
import { FileStore } from '../file-store.ts';
import { fileProblem, readText, sparePath, writeText } from '../files.ts';
import { Printer } from '../printer.ts';
import { homePlace } from '../seating.ts';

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
    const { text, report } = await exportAll(homePlace());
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
    print(`Imported ${path}.`, await importAll(homePlace(), text, chunks));
  } catch (error) {
    const remedy =
      error instanceof Unreadable
        ? 'Nothing was changed. Give a file that "catacade export" or the arcade wrote.'
        : 'Mend that, and import it again.';
    throw fileProblem(path, error, remedy);
  }
}
