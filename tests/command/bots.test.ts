import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { jsonLines, PROGRAM, sandbox } from '../support/command.ts';
import { sample } from '../support/samples.ts';

function report(words, box = sandbox()) {
  const { stdout, stderr, status } = box.run(['bot', ...words.split(' '), '--json']);
  expect(status, stderr).toBe(0);
  return jsonLines(stdout)[0];
}

describe('skill matters', () => {
  const wins = (words, games = 200) => report(`${words} --seeds 1..${games}`).wins / games;

  it('in Rabid Hunt, where the skilled bot has a use for every spell and for Flee', () => {
    expect(wins('wizert --mode rabid --strategy random')).toBeLessThanOrEqual(0.1);
    expect(wins('wizert --mode rabid --strategy naive')).toBeLessThanOrEqual(0.6);
    const box = sandbox();
    expect(
      report('wizert --mode rabid --seeds 1..200 --record runs', box).wins,
    ).toBeGreaterThanOrEqual(170);
    const replays = readdirSync(box.path('runs')).map((name) =>
      readFileSync(box.path(`runs/${name}`), 'utf8'),
    );
    for (const input of ['attack', 'heal', 'ward', 'flee']) {
      expect(replays.filter((text) => text.includes(`"${input}`)).length, input).toBeGreaterThan(
        20,
      );
    }
    expect(box.run(['replay', 'runs/wizert-7.json', '--verify']).stdout).toContain('Verified');
  });

  it('in Labyrinth', () => {
    const share = (strategy) => wins(`labyrinth --strategy ${strategy}`, sample(200, 10));
    expect(share('skilled')).toBeGreaterThanOrEqual(0.9);
    expect(share('naive')).toBeGreaterThan(share('random'));
  });

  // The full samples of docs/balance.md take many minutes. These guard against a gross change.
  it("in A Villain's Revenge", () => {
    const depth = (words) => report(`villain --seeds 1..${sample(21, 1)} ${words}`).medianDepth;
    const naive = depth('--strategy naive');
    expect(naive).toBeGreaterThan(depth('--strategy random'));
    for (const build of ['horde', 'caster', 'duellist']) {
      expect(depth(`--build ${build}`), build).toBeGreaterThanOrEqual(Math.max(10, 2 * naive));
    }
  });

  it('in Traphouse', () => {
    const depth = (strategy) =>
      report(`traphouse --strategy ${strategy} --seeds 1..${sample(3, 1)}`).medianDepth;
    expect(depth('random')).toBe(1);
    expect(depth('naive')).toBeLessThanOrEqual(3);
  });
});

it.each([
  ['quest --seeds 1..2', 'no bots'],
  ['wizert --strategy clever --seeds 1..2', 'random, naive, skilled'],
  ['wizert', '--seeds'],
  ['wizert --raids 2 --seeds 1..2', 'villain alone'],
  ['villain --raids 0 --seeds 1..2', 'from 1 to 100'],
])('refuses "bot %s"', (words, cause) => {
  const { status, stderr } = sandbox().run(['bot', ...words.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it('runs the example of docs/bots.md', () => {
  const box = sandbox();
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/bots.md', 'utf8'));
  writeFileSync(box.path('bot.mjs'), example);
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [box.path('bot.mjs'), process.execPath, PROGRAM],
    { encoding: 'utf8' },
  );
  expect(stdout, stderr).toMatch(/^(won|lost) after \d+ turns/);
});
