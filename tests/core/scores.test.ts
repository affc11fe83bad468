import { expect, it } from 'vitest';
import { ranked, scoreLedger, withScore } from '../../src/core/scores.ts';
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
  at: 0,
  ...more,
});

it('keeps a table for each mode, and the better score of a run under its newer name', () => {
  const entries = [
    entry('a', 10),
    entry('b', 30),
    entry('c', 99, { label: 'easy' }),
    entry('b', 5, { name: 'Bo' }),
  ];
  const table = ranked(entries.reduce(withScore, []), 'traphouse', 'run');
  expect(table.map(({ name, score }) => [name, score])).toEqual([
    ['Bo', 30],
    ['a', 10],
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

it.each(['{', 'null', '{"format":2}'])(
  'never writes over scores that have become %s',
  async (text) => {
    const store = new MemoryStore();
    store.documents.set('scores', text);
    await expect(scoreLedger(store).update(() => [])).rejects.toThrow();
    expect(store.documents.get('scores')).toBe(text);
  },
);
