import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PLANTED as LATER } from '../released/planted-later.ts';
import { freshCopy } from '../support/copy.ts';

// A corpus that noticed nothing would pass for ever, so it is shown small changes here.
const LISTS = import.meta.glob('../released/planted/*.ts', { eager: true, import: 'PLANTED' });

let folder = '';
beforeAll(() => {
  folder = freshCopy();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
});
afterAll(() => rmSync(folder, { recursive: true }));

async function corpusReport(id, more = ['--bail', '1']) {
  const words = ['run', '--project', 'main', `tests/released/corpus-${id}`, ...more];
  // Only the changed file need be compiled again, as the cache goes by each file's text.
  words.push('--experimental.fsModuleCache');
  const child = spawn(process.execPath, ['node_modules/vitest/vitest.mjs', ...words], {
    cwd: folder,
    env: { ...process.env, NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [output] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  return output.join('');
}

/** Makes a change in the copy, and gives the way to take it back. */
function plant(file, from, to) {
  const path = join(folder, file);
  const source = readFileSync(path, 'utf8');
  expect(source.split(from)).toHaveLength(2);
  writeFileSync(
    path,
    source.replace(from, () => to),
  );
  return () => writeFileSync(path, source);
}

describe.each(Object.entries(LISTS).map(([path, list]) => [/(\w+)\.ts$/.exec(path)[1], list]))(
  '%s',
  (id, planted) => {
    it('passes as it is', async () => {
      expect(await corpusReport(id)).toMatch(/Tests +\d+ passed/);
    });

    it.each(planted)('fails when %s has its %j changed', async (file, from, to) => {
      const mend = plant(file, from, to);
      const report = await corpusReport(id);
      mend();
      expect(report).toMatch(/Tests +\d+ failed/);
    });
  },
);

describe('the later modes', () => {
  function fileWith(id, text) {
    const files = readdirSync(join(folder, 'src/games', id), { recursive: true })
      .filter((name) => /^(rules|content).*\.ts$/.test(name))
      .map((name) => join('src/games', id, name))
      .filter((file) => readFileSync(join(folder, file), 'utf8').includes(text));
    expect(files, text).toHaveLength(1);
    return files[0];
  }

  /** How the tests of each of these corpora came out, with these changes made. */
  async function outcomes(names, changes, ...more) {
    const mends = changes.map(([id, from, to]) => plant(fileWith(id, from), from, to));
    const words = ['--reporter', 'json', '-t', `^(${names.join('|')}) of`, ...more];
    const { testResults } = JSON.parse(await corpusReport('later', words));
    for (const mend of mends) mend();
    const tests = testResults.flatMap(({ assertionResults }) => assertionResults);
    return names.map((name) =>
      tests.filter(({ fullName }) => fullName.startsWith(`${name} of`)).map(({ status }) => status),
    );
  }

  const NAMES = Object.keys(LATER);
  const CHANGES = NAMES.flatMap((name) => LATER[name].map((change) => [name, change]));

  it('have a place for each change', () => {
    for (const [, [id, from]] of CHANGES) fileWith(id, from);
  });

  // One start does for them all. Tests that still pass show that the copy is not simply broken.
  it('each fail when the first of their changes is made', async () => {
    const firsts = NAMES.map((name) => LATER[name][0]);
    for (const [index, statuses] of (await outcomes(NAMES, firsts)).entries())
      expect(new Set(statuses), NAMES[index]).toEqual(new Set(['passed', 'failed']));
  });

  // They take a minute, so they wait to be asked for.
  it.runIf(process.env.EVERY_CHANGE).each(CHANGES)(
    '%s fails with %j alone',
    async (name, change) => {
      const [statuses] = await outcomes([name], [change], '--bail', '1');
      expect(statuses).toContain('failed');
    },
  );
});
