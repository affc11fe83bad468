import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

export const PROGRAM = resolve('dist/cli/catacade.cjs');

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'catacade-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real command, in a folder of its own and with a data folder of its own. */
export function sandbox() {
  const folder = tempFolder();
  const home = join(folder, 'home');
  const where = { cwd: folder, env: { ...process.env, CATACADE_HOME: home } };

  function run(words, lines: string[] | string = []) {
    const input = typeof lines === 'string' ? lines : lines.map((line) => `${line}\n`).join('');
    const options = { ...where, input, encoding: 'utf8', maxBuffer: 2 ** 28 };
    return spawnSync(process.execPath, [PROGRAM, ...words], options);
  }

  function frames(words, lines = []) {
    const { stdout, stderr, status } = run([...words, '--json'], lines);
    if (status !== 0) throw new Error(`It exited with ${status}: ${stderr}`);
    return jsonLines(stdout);
  }

  /** A process that stays open between lines. */
  function begin(words) {
    const child = spawn(process.execPath, [PROGRAM, ...words], where);
    const exited = once(child, 'exit').then(([status]) => status);
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    child.stdin.on('error', () => {});
    onTestFinished(() => void child.kill('SIGKILL'));
    const line = async () => (await lines.next()).value;
    const frame = async () => JSON.parse(await line());
    const send = (text) => {
      child.stdin.write(`${text}\n`);
      return frame();
    };
    return { child, exited, line, frame, send };
  }

  return { folder, home, path: (name) => join(folder, name), run, frames, begin };
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
