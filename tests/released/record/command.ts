import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PROGRAM = resolve('dist/cli/catacade.cjs');
const FIXED_HOST = resolve('tests/released/record/fixed-host.cjs');

export const DAY = '2027-01-04';
export const MORNING = Date.parse(`${DAY}T09:00Z`);

/** Lends `work` the real command, with a folder and a data folder of its own, and a fixed clock. */
export async function withCommand(work) {
  const folder = mkdtempSync(join(tmpdir(), 'catacade-freeze-'));
  const home = join(folder, 'home');
  let starts = 0;
  const run = (words, lines = []) =>
    execFileSync(process.execPath, ['--require', FIXED_HOST, PROGRAM, ...words], {
      cwd: folder,
      env: { CATACADE_HOME: home, FIXED_TIME: String(MORNING + 600_000 * ++starts) },
      input: lines.map((line) => `${line}\n`).join(''),
      encoding: 'utf8',
      stdio: 'pipe',
    });
  try {
    return await work({ run, home, path: (name) => join(folder, name) });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
