import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { GAME_IDS } from '../../src/catalog.ts';
import { sandbox } from '../support/command.ts';
import { reloaded, typist } from '../support/runs.ts';
import { contentsOf, holds, mutate, NASTY_TEXTS, VARIANTS, wander } from './fuzzing.ts';

const COMMON =
  'again undo reset hint help map go move shoot take all it to at and then . , ? 0 1 2 99 -3 yes no'.split(
    ' ',
  );
const STICKS = {
  move: [1, 0],
  aim: 90,
  hold: ['fire', 'use'],
  ticks: 3,
  potion: 1,
  perk: 1,
  retry: true,
};

it.each(VARIANTS)(
  '$id, $mode answers any line, and a refused one changes nothing',
  async ({ fresh }) => {
    const piece = fc.oneof(
      { weight: 6, arbitrary: fc.nat() },
      { weight: 3, arbitrary: fc.constantFrom(...COMMON) },
      fc.constantFrom(...NASTY_TEXTS),
      fc.string({ unit: 'binary', maxLength: 8 }),
    );
    await holds(
      25,
      fc.nat(),
      fc.array(fc.array(piece, { maxLength: 5 }), { minLength: 25, maxLength: 25 }),
      async (seed, lines) => {
        const play = typist(wander(fresh(seed), seed, seed % 20));
        for (const [index, pieces] of lines.entries()) {
          const known = play.frame.choices.flatMap(({ command }) => command.split(' '));
          const words = pieces.map((each) =>
            typeof each === 'number' ? known[each % known.length] : each,
          );
          const isJson = play.frame.game === 'traphouse' && index % 2 === 0;
          const before = JSON.stringify(play.run.snapshot().state);
          const frame = play.send(
            isJson ? mutate(structuredClone(STICKS), seed + index) : words.join(' '),
          );
          if (frame.ok) continue;
          expect(frame.text.join('').length).toBeGreaterThan(0);
          expect(frame.text.join('').length).toBeLessThan(5000);
          expect(JSON.stringify(play.run.snapshot().state)).toBe(before);
        }
        expect(reloaded(play.run).turn).toBe(play.run.turn);
      },
    );
  },
);

it('any command line works or is refused in two lines, and a refusal changes nothing', async () => {
  const commands = [
    ...GAME_IDS.slice(0, 4),
    'traphouse --json',
    'play',
    'replay',
    'history',
    'scores',
    'export',
    'import',
    'world',
    'world new',
    'world check',
    'spoil wizert',
    'spoil',
    'bot wizert',
    'bot',
    'web --no-open --port x',
    'chess',
  ];
  const flags =
    '--seed --seeds --new --daily --mode --save --record --run --delete --plain --json --rows --otyughs --world --weapon --targets --strategy --raids --verify -x --'.split(
      ' ',
    );
  const values = [
    '1',
    '1..2',
    '2..1',
    '5',
    '26',
    'true',
    'fair',
    'rabid',
    'range',
    'quest',
    'junk.txt',
    'new.json',
    '.',
    'junk.txt/x',
    ...NASTY_TEXTS.filter((text) => !/\0|\.\./.test(text)),
  ];
  const word = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...flags), fc.constantFrom(...values)) },
    fc.tuple(fc.constantFrom(...flags, ...values)),
  );
  const box = sandbox();
  writeFileSync(box.path('junk.txt'), 'Dear diary');
  box.run(['wizert', '--seed', '3'], ['north']);
  await holds(
    100,
    fc.constantFrom(...commands),
    fc.array(word, { maxLength: 2 }),
    async (command, words) => {
      const before = contentsOf(box.folder);
      const { status, stderr } = box.run([...command.split(' '), ...words.flat()]);
      expect([0, 1, 2]).toContain(status);
      expect(stderr).not.toMatch(/went wrong|\n +at /);
      expect(stderr).not.toContain('\u001b');
      expect(readFileSync(box.path('junk.txt'), 'utf8')).toBe('Dear diary');
      if (status === 0) return;
      expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
      expect(contentsOf(box.folder)).toEqual(before);
    },
  );
});
