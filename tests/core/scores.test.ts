import { expect, it } from 'vitest';
import { scoreLedger, withScore } from '../../src/core/records/scores.ts';
import { enterScore } from '../../src/core/records/scoring.ts';
import { ranked } from '../../src/core/records/tables.ts';
import { MemoryStore } from '../support/memory-store.ts';

const entry = (run, score, more = {}) => ({
  run,
  score,
  game: 'traphouse',
  label: 'run',
  edition: 1,
  seed: '1',
  name: run,
  depth: 1,
  status: 'lost',
  turns: 9,
  speed: 100,
  givenUp: false,
  at: 0,
  ...more,
});

it('keeps a table for each mode and edition, and the better score of a run under its name', () => {
  const entries = [
    entry('a', 10),
    entry('b', 30),
    entry('c', 99, { label: 'easy' }),
    entry('d', 99, { edition: 2 }),
    entry('b', 5, { name: 'Bo' }),
    entry('a', 10, { status: 'won' }),
  ];
  const table = ranked(entries.reduce(withScore, []), entries[0]);
  expect(table.map(({ name, score, status }) => [name, score, status])).toEqual([
    ['b', 30, 'lost'],
    ['a', 10, 'won'],
  ]);
});

it('loses neither of two scores written at once', async () => {
  const store = new MemoryStore();
  await Promise.all(
    ['a', 'b'].map((run) =>
      scoreLedger(store).update((scores) => withScore(scores, entry(run, 1))),
    ),
  );
  expect(await scoreLedger(store).read()).toHaveLength(2);
});

it.each(['{', 'null'])(
  'leaves scores that have become %s, says so, and goes on from the copy before',
  async (text) => {
    const store = new MemoryStore();
    for (const run of ['a', 'b']) await enterScore(store, entry(run, 1));
    store.documents.set('scores', text);
    await expect(scoreLedger(store).read()).rejects.toThrow();
    expect((await enterScore(store, entry('c', 1))).notices).toEqual([
      expect.stringContaining('left as it is'),
    ]);
    expect((await scoreLedger(store).read()).map(({ run }) => run)).toEqual(['a', 'c']);
    expect(store.documents.get('scores')).toBe(text);
  },
);

it('never writes over or beside the scores of a newer release', async () => {
  const store = new MemoryStore();
  store.documents.set('scores', '{"format":3}');
  await expect(enterScore(store, entry('a', 1))).rejects.toThrow('newer');
  expect([...store.documents]).toEqual([['scores', '{"format":3}']]);
});
