import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lengthen } from '../../src/core/sim/recording.ts';
import { start } from '../../src/index.ts';
import { jsonLines, PROGRAM, sandbox } from '../support/command.ts';
import { range } from '../support/runs.ts';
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
  ['wizert --jobs 0 --seeds 1..2', 'from 1 to 64'],
  ['wizert --jobs two --seeds 1..2', 'from 1 to 64'],
  ['villain --build tank --jobs 2 --seeds 1..4', 'horde, caster, duellist'],
  ['villain --raids 0 --seeds 1..2', 'from 1 to 100'],
])('refuses "bot %s"', (words, cause) => {
  const { status, stderr } = sandbox().run(['bot', ...words.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it.each([
  ['wizert --mode rabid --strategy naive', 70],
  ['labyrinth --strategy naive', 12],
  ['villain --strategy naive', 6],
  ['traphouse --strategy random', 2],
])('reports the same on three threads, and a killer for each death: %s', (words, games) => {
  const all = `bot ${words} --seeds 1..${games} --json`.split(' ');
  const [one, three] = ['1', '3'].map((jobs) => sandbox().run([...all, '--jobs', jobs]));
  expect([three.status, three.stdout, three.stderr]).toEqual([0, one.stdout, one.stderr]);
  const { content, killers, wins } = JSON.parse(one.stdout);
  const deaths = one.stderr.match(/: (lost|ended) /g).length;
  expect(killers.reduce((sum, each) => sum + each.deaths, 0)).toBe(deaths);
  expect(content.some(({ taken }) => taken > 0)).toBe(true);
  for (const row of content) {
    expect(row.wins, row.id).toBeLessThanOrEqual(Math.min(wins, row.taken));
    expect(row.taken, row.id).toBeLessThanOrEqual(row.offered);
    expect(row.offered, row.id).toBeLessThanOrEqual(games);
  }
});

it('counts the boons that the replays show were offered, taken and in a win', async () => {
  const box = sandbox();
  const { content } = report('wizert --mode rabid --seeds 1..12 --record runs', box);
  const counts = {};
  for (const seed of range(12, 1)) {
    const play = await start('wizert', { mode: 'rabid', seed });
    const { inputs } = JSON.parse(readFileSync(box.path(`runs/wizert-${seed}.json`), 'utf8'));
    const frames = [...lengthen(inputs)].map((line) => play.send(line));
    const offers = frames.flatMap(({ view }) => view.hunt.offers);
    const held = play.frame.view.hunt.boons.map(({ name }) => name);
    for (const name of new Set(offers.map((boon) => boon.name))) {
      const { offered = 0, taken = 0, wins = 0 } = counts[name] ?? {};
      const took = Number(held.includes(name));
      const won = took * Number(play.frame.status === 'won');
      counts[name] = { offered: offered + 1, taken: taken + took, wins: wins + won };
    }
  }
  const boons = content.filter(({ kind, offered }) => kind === 'boon' && offered > 0);
  expect(Object.fromEntries(boons.map((row) => [row.name, row]))).toMatchObject(counts);
  expect(boons).toHaveLength(Object.keys(counts).length);
  expect(box.run('bot wizert --mode rabid --seeds 1..12 --content'.split(' ')).stdout).toMatch(
    /boon +Thicker Beard( +\d+){3}.*Killed by: /s,
  );
});

it('runs the search of docs/bots.md, with the built library', () => {
  const [, [, example]] = readFileSync('docs/bots.md', 'utf8').matchAll(/```js\n(.*?)```/gs);
  // Within the package, its own name leads to its exports.
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input: example,
    timeout: 60_000,
    encoding: 'utf8',
  });
  expect(stdout, stderr).toMatch(/^won in \d+ turns/);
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
