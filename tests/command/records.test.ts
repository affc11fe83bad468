import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { jsonLines, sandbox } from '../support/command.ts';
import { sample } from '../support/samples.ts';
import { losingLines, winningLines } from '../support/wizert.ts';

const history = (box) => jsonLines(box.run(['history', '--json']).stdout);

it('lists runs newest first and scores best first, and resumes, replays and deletes by id', () => {
  const box = sandbox();
  box.run(['wizert', '--seed', '3'], winningLines('3'));
  box.run(['wizert', '--seed', '3'], ['north']);
  box.run(['wizert', '--seed', '3'], losingLines('3'));
  box.run(['labyrinth', '--seed', 'a\u001b[2Jb'], ['hint']);
  expect(box.run(['history']).stdout).toMatch(
    /labyrinth.*a\ufffd\[2Jb: Unfinished.*\n.*seed 3: Lost.*\n.*Unfinished.*\n.*Won/,
  );
  expect(box.run(['scores']).stdout).toMatch(/Wizert \(classic\)\n1\. .*Won.*\n2\. .*Lost/);

  const [, , unfinished, won] = history(box);
  expect(box.run(['wizert', '--run', unfinished.id]).stdout).toMatch(/Resuming.*Banshee/s);
  expect(box.run(['replay', won.id, '--verify']).stdout).toContain(`score ${won.score}`);
  expect(box.run(['history', '--delete', unfinished.id]).status).toBe(2);
  expect(box.run(['history', '--delete', unfinished.id.slice(-8), '--yes']).status).toBe(0);
  expect(history(box).map(({ status }) => status)).toEqual(['playing', 'lost', 'won']);
  for (const words of [['wizert', '--run'], ['history', '--delete'], ['replay']]) {
    expect(box.run([...words, '../x'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('history'),
    });
  }
});

it("counts the first try at today's challenge, and gives a result to share", () => {
  const box = sandbox();
  box.run(['villain', '--daily'], ['1']);
  const [{ seed }] = history(box);
  const [opening, ...rest] = winningLines(seed);
  box.run(['wizert', '--daily'], [opening]);
  const first = box.run(['wizert', '--daily'], rest).stdout;
  expect(first).toMatch(
    /Resuming.*Catacade daily [\d-]+: Wizert \(classic\)\nWon in .*\nStreak: 1 day/s,
  );
  const second = box.run(['wizert', '--daily'], winningLines(seed)).stdout;
  expect(second).toContain('This try is practice');
  expect(second).not.toContain('Streak');
  expect(jsonLines(box.run(['scores', '--json']).stdout)).toHaveLength(1);
});

it('imports an older unfinished run without it becoming the one that resumes', () => {
  const [old, current] = [sandbox(), sandbox()];
  old.run(['wizert', '--seed', 'old'], winningLines('old').slice(0, 1));
  old.run(['export', 'all.json']);
  current.run(['wizert', '--seed', 'current'], winningLines('current').slice(0, 1));
  expect(current.run(['import', old.path('all.json')]).stdout).toContain('1 run: new');
  expect(current.run(['wizert']).stdout).toContain('seed current');
});

it('imports one save with its recording', () => {
  const box = sandbox();
  box.run(['wizert', '--seed', '3', '--save', 's.json'], ['north']);
  box.run(['import', 's.json']);
  expect(box.run(['replay', history(box)[0].id, '--verify']).stdout).toContain('after 1 step');
});

it('exports over nothing but an export, and imports nothing else', () => {
  const box = sandbox();
  writeFileSync(box.path('diary.txt'), 'Dear diary');
  for (const command of ['export', 'import'])
    expect(box.run([command, 'diary.txt']).status).toBe(1);
  expect(readFileSync(box.path('diary.txt'), 'utf8')).toBe('Dear diary');
  for (const _ of [1, 2]) expect(box.run(['export', 'all.json']).status).toBe(0);
});

it('says how to get back to a game that a setting has passed over', () => {
  const box = sandbox();
  box.run(['quest', '--world', 'moon-hiccups'], ['east']);
  const [{ id }] = history(box);
  expect(box.run(['quest', '--world', 'moon-hiccups']).stdout).toContain(`quest --run ${id}`);
});

it('keeps an earlier export when another takes its name', () => {
  const [full, empty] = [sandbox(), sandbox()];
  full.run(['wizert', '--seed', '3'], ['north']);
  for (const box of [full, empty]) box.run(['export', full.path('b.json')]);
  expect(empty.run(['import', full.path('b.1.json')]).stdout).toContain('1 run: new');
});

it('resumes an imported villain, and not one that was only opened here', () => {
  const [old, current] = [sandbox(), sandbox()];
  old.run(['villain', '--seed', 'old'], ['start']);
  old.run(['export', 'all.json']);
  current.run(['villain']);
  current.run(['import', old.path('all.json')]);
  expect(current.run(['villain']).stdout).toContain('seed old');
});

it('loses no score when two terminals enter them at once', async () => {
  const box = sandbox();
  const games = ['1', '2'].map((seed) => box.begin(['villain', '--seed', seed]));
  await Promise.all(
    games.map(async ({ child, line }) => {
      child.stdin.end('battle\nflee\nyes\n'.repeat(sample(60, 10)));
      while ((await line()) !== undefined);
    }),
  );
  expect(jsonLines(box.run(['scores', '--json']).stdout)).toHaveLength(sample(120, 20));
});
