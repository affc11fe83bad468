import { expect, it } from 'vitest';
import { say } from '../../src/core/text/words.ts';
import { game as wizert } from '../../src/games/wizert/index.ts';
import { begin, typist } from '../support/runs.ts';

/** Wizert, but with chains of commands and a question that stays open. */
const chatty = {
  ...wizert,
  words: {
    ...wizert.words,
    memory: () => ({ asked: false }),
    read(line, view, memory) {
      const answering = memory.asked;
      memory.asked = line === 'go';
      if (memory.asked) return { kind: 'unclear', lines: [say('Which way?')], suggestions: ['up'] };
      const [first, rest] = (answering && line === 'up' ? 'north' : line).split(/ then (.*)/);
      return { ...wizert.words.read(first, view), rest };
    },
  },
};

// Seed 3 starts in the south-west corner, with a Banshee to the north.
it('stops a chain at its first refusal, and is ok if any of it was played', () => {
  expect(typist(begin(chatty, 3)).send('n then e then attack')).toMatchObject({
    ok: true,
    turn: 1,
    understood: 'north. east',
  });
  expect(typist(begin(chatty, 3)).send('w then n')).toMatchObject({ ok: false, turn: 0 });
});

it('remembers a question for one line', () => {
  const play = typist(begin(chatty, 3));
  expect(play.send('up').ok).toBe(false);
  expect(play.send('go')).toMatchObject({ ok: false, understood: null, suggestions: ['up'] });
  expect(play.send('up')).toMatchObject({ ok: true, understood: 'north' });
});

it('reads a line of 1,000 characters and refuses one more', () => {
  const play = typist(begin(wizert, 3));
  expect(play.send('north'.padEnd(1001))).toMatchObject({ ok: false, turn: 0 });
  expect(play.frame.text[0]).toContain('1,000 characters');
  expect(play.send('north'.padEnd(1000))).toMatchObject({ ok: true, turn: 1 });
});
