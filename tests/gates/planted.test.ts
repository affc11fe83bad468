import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { freshCopy } from '../support/copy.ts';

// A corpus that noticed nothing would pass for ever, so it is shown small changes here.
const LISTS = import.meta.glob('../released/planted/*.ts', { eager: true, import: 'PLANTED' });

let folder = '';
beforeAll(() => {
  folder = freshCopy();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
});
afterAll(() => rmSync(folder, { recursive: true }));

async function corpusReport(id) {
  const words = ['run', '--project', 'main', '--bail', '1', `tests/released/corpus-${id}`];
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

describe.each(Object.entries(LISTS).map(([path, list]) => [/(\w+)\.ts$/.exec(path)[1], list]))(
  '%s',
  (id, planted) => {
    it('passes as it is', async () => {
      expect(await corpusReport(id)).toMatch(/Tests +\d+ passed/);
    });

    it.each(planted)('fails when %s has its %j changed', async (file, from, to) => {
      const path = join(folder, file);
      const source = readFileSync(path, 'utf8');
      expect(source.split(from)).toHaveLength(2);
      writeFileSync(
        path,
        source.replace(from, () => to),
      );
      const report = await corpusReport(id);
      writeFileSync(path, source);
      expect(report).toMatch(/Tests +\d+ failed/);
    });
  },
);
