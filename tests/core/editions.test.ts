import { expect, it } from 'vitest';
import { start } from '../../dist/library/index.js';
import { setupFor } from '../../src/core/sim/editions.ts';
import { Run } from '../../src/core/sim/run.ts';
import { readSave, resumeSave, writeSave } from '../../src/core/storage/save.ts';
import { game as villain } from '../../src/games/villain/index.ts';
import { game as wizert } from '../../src/games/wizert/index.ts';
import { retuned } from '../released/retunes.ts';
import { sandbox } from '../support/command.ts';
import { begin, STAMP, typist } from '../support/runs.ts';
import { losingLines } from '../support/wizert.ts';

it("leaves the other modes' numbering alone when one mode gains an edition", async () => {
  const { classic, rabid } = wizert.rules.editions;
  const editions = { classic, rabid: { ...rabid, 2: { ...rabid[1], hp: 7 } } };
  const later = { ...wizert, rules: { ...wizert.rules, editions } };
  expect(begin(later, 1, { mode: 'classic' }).edition).toBe(1);
  expect(begin(later, 1, { mode: 'rabid' })).toMatchObject({ edition: 2, tuning: { hp: 7 } });
  await expect(setupFor(later, { edition: 2 })).rejects.toThrow('This mode has: 1.');
  expect(await setupFor(later, { mode: 'rabid', edition: ' 1' })).toMatchObject({ edition: 1 });
});

it('keeps an edition that was asked for, in the next run and in the next raid', () => {
  const play = typist(Run.begin(retuned(wizert), '3', { mode: 'classic' }, 1));
  for (const line of [...losingLines('3'), 'again']) play.send(line);
  expect(play.run).toMatchObject({ turn: 0, edition: 1 });

  const career = Run.begin(retuned(villain), '1', { mode: 'career' }, 1);
  expect(career.play({ verb: 'raid' }).ok).toBe(true);
  expect(career.edition).toBe(1);
});

it.each(['deep', 'constructor'])('declines a save of the unknown mode %s as newer', (mode) => {
  const save = { ...readSave(writeSave(begin(wizert), STAMP)), options: { mode } };
  expect(() => resumeSave(wizert, save, [])).toThrow(`newer Catacade (it uses the mode "${mode}")`);
});

it.each([
  ['wizert', '--seed', '3'],
  ['quest', '--seed', '3'],
  ['traphouse', '--seed', '3'],
  ['bot', 'labyrinth', '--seeds', '1..2'],
  ['spoil', 'villain', '--seeds', '1..2'],
  ['content', 'traphouse'],
])('%s %s takes --edition, and refuses one that there is not', (...words) => {
  const box = sandbox();
  expect(box.frames([...words, '--edition', '1'])).toEqual(box.frames(words));
  const [known, next] = words[0] === 'quest' ? ['1, 2', '3'] : ['1', '2'];
  expect(box.run([...words, '--json', '--edition', next])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(
      `^The edition cannot be "${next}".*This mode has: ${known}\\.\n$`,
    ),
  });
});

it('the library takes an edition', async () => {
  expect((await start('wizert', { seed: 3, edition: 1 })).frame).toEqual(
    (await start('wizert', { seed: 3 })).frame,
  );
  for (const edition of [0, 2, 1.5, 'x'])
    await expect(start('wizert', { edition })).rejects.toThrow('The edition cannot be');
});
