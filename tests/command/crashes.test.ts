import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, GAMES } from '../../src/catalog.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { jsonLines, PROGRAM, sandbox } from '../support/command.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

it('killed again and again at random, a villain loses and doubles no purchase, payout or raid', async () => {
  const box = sandbox();
  const dice = Dice.seeded('kills');
  const round = [
    'battle',
    'strike 1',
    'strike 2',
    // After a win, these take a boon and a road.
    '1',
    '1',
    'flee',
    'yes',
    'shop',
    'buy health potion',
    'yes',
    'sell health potion',
    'yes',
  ];
  box.run(['villain', '--seed', '1'], ['start']);
  for (const _ of range(sample(200, 8))) {
    const game = box.begin(['villain']);
    expect(await game.line()).toContain('seed 1.');
    game.child.stdin.write(`${round.join('\n')}\n`.repeat(20));
    // Counted in lines of output, so that a slow machine gets as far as a fast one.
    for (const _ of range(dice.between(0, 60))) await game.line();
    await setTimeout(dice.between(0, 5));
    game.child.kill('SIGKILL');
    await game.exited;
  }
  expect(box.run(['villain', '--record', 'r.json']).stderr).toBe('');
  const runs = jsonLines(box.run(['history', '--json']).stdout);
  const career = runs.find(({ label }) => label === 'your villain');
  const { villain } = JSON.parse(
    readFileSync(`${box.home}/runs/villain/${career.id}.json`, 'utf8'),
  ).state;
  expect(villain.raids).toBeGreaterThan(sample(10, 0));
  expect(runs).toHaveLength(1 + villain.raids);
  expect(jsonLines(box.run(['scores', '--json']).stdout)).toHaveLength(villain.raids);
  // Its checks hold the gold after every step, so unbroken play must come to the same sum.
  expect(box.frames(['replay', 'r.json'])[0].turn).toBe(career.turn);
});

const SEPARATE_MODES = GAMES.flatMap(({ id, separateModes = {} }) =>
  Object.keys(separateModes).map((mode) => `${id} --mode ${mode}`),
);

describe.each([...GAME_IDS, ...sample(SEPARATE_MODES, [])])('%s', (words) => {
  // The long seed makes any game's save pass the smallest limit that a file can be given.
  const flags = [...words.split(' '), '--save', 'a.json', '--seed', '€'.repeat(200)];
  const anyChoice = (box) => box.frames(flags)[0].choices[0].command;

  it('keeps its last save through a short write, warns, and plays on', () => {
    const box = sandbox();
    const line = anyChoice(box);
    const before = readFileSync(box.path('a.json'), 'utf8');
    // Past this limit a write is cut short, as on a disk that fills up.
    const limited = [
      '-c',
      'ulimit -f 1; exec "$@"',
      'sh',
      process.execPath,
      PROGRAM,
      ...flags,
      '--json',
    ];
    const { stdout } = spawnSync('sh', limited, {
      cwd: box.folder,
      input: `${line}\n`,
      encoding: 'utf8',
    });
    expect(jsonLines(stdout)[1]).toMatchObject({
      ok: true,
      text: expect.arrayContaining([expect.stringContaining('cannot be saved')]),
    });
    expect(readFileSync(box.path('a.json'), 'utf8')).toBe(before);
    expect(box.frames(flags, [line])[1].ok).toBe(true);
  });

  it('tells a stale terminal, and keeps the progress of the other', async () => {
    const box = sandbox();
    const line = anyChoice(box);
    const stale = box.begin([...flags, '--json']);
    await stale.frame();
    const { turn } = box.frames(flags, [line]).at(-1);
    expect(await stale.send(line)).toMatchObject({
      ok: false,
      turn,
      text: expect.arrayContaining([expect.stringContaining('another window')]),
    });
  });

  it.each(['"format":3', '"edition":99'])(
    'declines a save with %s, and leaves it byte for byte',
    (field) => {
      const box = sandbox();
      anyChoice(box);
      const newer = readFileSync(box.path('a.json'), 'utf8').replace(
        new RegExp(field.replace(/\d+/, '[12]')),
        field,
      );
      writeFileSync(box.path('a.json'), newer);
      expect(box.run([...flags, '--json'])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('newer Catacade'),
      });
      expect(readFileSync(box.path('a.json'), 'utf8')).toBe(newer);
    },
  );
});
