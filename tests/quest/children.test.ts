import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { judgeAll } from '../support/children.ts';
import { KINGDOM } from '../support/quest.ts';

const FOLDER = 'tests/quest/children';
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));

// The targets are for whole files, and half of each is set in the Mushroom Kingdom.
it.skipIf(!KINGDOM).each(FILES)('understands the lines of %s, and seldom misreads one', (name) => {
  const lines = judgeAll(JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')));
  const count = (wanted) => lines.filter(({ verdict }) => verdict === wanted).length;
  const figures = ['understood', 'wrong', 'missed'].map(
    (verdict) =>
      `${count(verdict)} ${verdict} (${((100 * count(verdict)) / lines.length).toFixed(1)}%)`,
  );
  console.log(`${name}: of ${lines.length} lines, ${figures.join(', ')}`);
  expect(count('understood') / lines.length).toBeGreaterThanOrEqual(0.9);
  expect(count('wrong') / lines.length).toBeLessThanOrEqual(0.02);
});
