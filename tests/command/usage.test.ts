import { expect, it } from 'vitest';
import { jsonLines, sandbox } from '../support/command.ts';

it.each([
  [2, 'wizzert', 'Did you mean wizert'],
  [2, 'wizert --colour', "unknown option '--colour'"],
  [2, 'wizert --seed', '--seed'],
  [2, 'wizert --mode hard', 'Choose from: classic'],
  [2, `wizert --seed ${'x'.repeat(201)}`, 'at most 200'],
  [2, 'wizert --daily --seed 1', 'cannot be used with'],
  [2, 'wizert --save a --record a', 'the same file'],
  [2, 'spoil chess --seeds 1..2', 'no game "chess"'],
  [2, 'spoil wizert', '--seeds 1..25'],
  [2, 'spoil wizert --seeds 3..1', 'rising range'],
  [2, 'web --port 70000', '65535'],
  [2, 'web chess', 'no game "chess"'],
  [1, 'replay missing.json', 'missing.json does not exist'],
  [1, 'wizert --save .', 'is not a file'],
])('exits with %i and one line for: %s', (status, words, cause) => {
  const result = sandbox().run(words.split(' '));
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr.trimEnd()).not.toContain('\n');
});

it('lists its commands', () => {
  const { stdout, status } = sandbox().run(['--help']);
  expect(stdout).toMatch(/web.*play.*wizert.*replay.*spoil/s);
  expect(status).toBe(0);
});

it('spoils each seed of a range on a line of its own', () => {
  const spoiled = jsonLines(sandbox().run(['spoil', 'wizert', '--seeds', '1..3']).stdout);
  expect(spoiled.map(({ seed }) => seed)).toEqual(['1', '2', '3']);
  expect(spoiled[2].start).toEqual([4, 0]);
  expect(spoiled[2].cells[2]).toEqual({ row: 0, col: 2, enemy: 'goblin', potion: 'health' });
});

it('seeds the daily challenge with the UTC date', () => {
  expect(sandbox().frames(['wizert', '--daily'])[0].seed).toMatch(/^daily-\d{4}-\d\d-\d\d$/);
});
