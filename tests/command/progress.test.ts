import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { Run } from '../../src/core/sim/run.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { host } from '../../src/host.ts';
import { FileStore } from '../../src/terminal/file-store.ts';
import { sandbox } from '../support/command.ts';
import { findingsOf } from '../support/feats.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { botRun } from '../support/sessions.ts';

const won = await botRun('wizert', 1, { mode: 'rabid' });
const lost = await botRun('wizert', 1, { mode: 'rabid' }, 'naive');
const RABID = ['wizert', '--mode', 'rabid', '--seed'];

const earnedIn = (box, ...games) =>
  box.frames(['feats', ...games]).flatMap(({ id, earned }) => (earned ? id : []));
const linkIn = ({ stdout }) => /^http\S+$/m.exec(stdout)[0];

it('killed again and again around its endings, it loses and doubles no feat, win or death', async () => {
  const box = sandbox();
  const dice = Dice.seeded('kills');
  const plays = new Map();
  for (const seed of range(sample(200, 6)).map(String)) {
    const run = await botRun('wizert', seed, { mode: 'rabid' }, seed % 2 ? 'skilled' : 'random');
    plays.set(seed, run);
    const { inputs } = run.recording;
    // All but its last step is there already, so that each kill falls near the writing of the records.
    const before = Run.from(run.game, run.start);
    for (const text of inputs.slice(0, -1)) before.play(run.game.format.readInput(text));
    await SaveSlot.create({ store: new FileStore(box.home), host }, before, `run-${seed}`).save();
    const game = box.begin(['wizert', '--run', `run-${seed}`]);
    await game.line();
    game.child.stdin.write(`${inputs.at(-1)}\n`);
    await setTimeout(dice.between(0, 60));
    game.child.kill('SIGKILL');
    await game.exited;
  }
  const ended = box.frames(['history']).filter(({ finished }) => finished);
  for (const { id, seed } of box.frames(['history']).filter(({ finished }) => !finished))
    box.run(['wizert', '--run', id], [plays.get(seed).recording.inputs.at(-1)]);
  const findings = await Promise.all([...plays.values()].map(findingsOf));
  expect(earnedIn(box, 'wizert').sort()).toEqual(
    [...new Set(findings.flatMap(({ feats }) => feats))].sort(),
  );
  const [{ runs, wins, killers }] = box.frames(['stats']);
  expect(runs).toBe(plays.size);
  expect(wins).toBe([...plays.values()].filter((run) => run.result().status === 'won').length);
  expect(killers.reduce((sum, { deaths }) => sum + deaths, 0)).toBe(
    findings.filter(({ killer }) => killer).length,
  );
  expect(ended.length).toBeGreaterThan(sample(10, -1));
});

it('tells feats at an ending, lists them, and keeps them when the run is deleted', () => {
  const box = sandbox();
  expect(box.frames(['feats'])[0]).toMatchObject({
    id: expect.any(String),
    game: 'wizert',
    name: expect.any(String),
    text: expect.any(String),
    earned: false,
  });
  expect(box.run([...RABID, '1'], won.recording.inputs).stdout).toMatch(/Feats earned: Abdication/);
  box.run(['history', '--delete-all', '--yes']);
  expect(box.run(['feats', 'wizert']).stdout).toContain(
    'Earned: Abdication (bronze). Win a Rabid Hunt.',
  );
  expect(box.run(['collection', 'wizert']).stdout).toContain('Bosses: 1 of 1 met');
  expect(box.run(['stats']).stdout).toContain('Runs: 1. Wins: 1 (100%).');
});

it('earns nothing from a replay, a bot, the protocol or a file of its own', () => {
  const box = sandbox();
  box.run([...RABID, '1', '--json', '--record', 'r.json'], won.recording.inputs);
  box.run([...RABID, '1', '--save', 's.json'], won.recording.inputs);
  box.run(['bot', 'wizert', '--mode', 'rabid', '--seeds', '1..2']);
  expect(box.run(['replay', 'r.json']).stdout).toContain('won after');
  expect(box.run(['replay', 'r.json', '--moments']).stdout).toMatch(/^Turn \d+, boss: /m);
  const taken = box.run(['replay', 'r.json', '--from', '5'], won.recording.inputs.slice(5));
  expect(taken.stdout).toContain('This try is practice');
  expect(box.frames(['history'])).toMatchObject([{ status: 'won', practice: true }]);
  expect(earnedIn(box, 'wizert')).toEqual([]);
  expect(box.run(['replay', 'r.json', '--from', '999']).status).toBe(2);
});

it('starts a game in a folder from the release without reviewing it, and reviews it when asked', () => {
  const box = sandbox();
  const saves = 'tests/released/format-1/saves';
  for (const file of readdirSync(saves).filter((name) =>
    /^(wizert|labyrinth).*won\.json$/.test(name),
  )) {
    const { game, id } = JSON.parse(readFileSync(`${saves}/${file}`, 'utf8'));
    mkdirSync(`${box.home}/runs/${game}`, { recursive: true });
    for (const end of ['', '.recording'])
      cpSync(`${saves}/${file}${end}`, `${box.home}/runs/${game}/${id}.json${end}`);
  }
  expect(box.run(['wizert', '--new']).stderr).toBe('');
  expect(existsSync(`${box.home}/logbook.json`)).toBe(false);
  expect(earnedIn(box)).toEqual(['fresh-air', 'shadow-boxer']);
});

it('fights a duel between two folders, there and back', () => {
  const [ada, bo] = [sandbox(), sandbox()];
  ada.run([...RABID, '1'], lost.recording.inputs);
  const there = linkIn(ada.run(['duel', ada.frames(['history'])[0].id, '--name', 'Ada\u001b[2J']));
  const fought = bo.run(['duel', `${there}.`, '--name', 'Bo'], won.recording.inputs);
  expect(fought.stdout).toMatch(
    /Ada\ufffd\[2J: .* Verified\.[\s\S]*The score to beat is \d+[\s\S]*You win the duel!/,
  );
  expect(ada.run(['duel', linkIn(fought)]).stdout).toMatch(
    /^You lose the duel\.\nYou: .*\nBo: Won .* Verified\./,
  );

  for (const bad of [
    there.slice(0, -9),
    there.slice(0, 45),
    there.replace(/beat=\w+/, 'beat=won1'),
    'http://a/',
  ])
    expect(bo.run(['duel', bad])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('damaged or cut short'),
    });
  const edited = there.replace(/challenge=\w+&/, '').replace(/(beat=\w+\.)/, '$19');
  expect(bo.run(['duel', edited]).stdout).toMatch(/Claimed\.[\s\S]*it has been changed/);
});

it("tells a day's twists beforehand, and plays a past day as practice", () => {
  const box = sandbox();
  const told = box.run(['dailies', '2026-12-25']).stdout;
  const [command] = /(?<=^catacade )villain --mode.*/m.exec(told);
  const { stdout } = box.run(command.split(' '));
  expect(stdout).toContain('This try is practice');
  const twists = stdout.match(/^Twist, .*/gm);
  expect(twists).toHaveLength(2);
  for (const twist of twists) expect(told).toContain(twist);
  expect(box.run(['wizert', '--day', '2999-01-01']).status).toBe(2);
});

it('says that the logbook is damaged, leaves it alone, and earns again what the runs show', () => {
  const box = sandbox();
  box.run([...RABID, '1'], won.recording.inputs);
  writeFileSync(`${box.home}/logbook.json`, '{');
  expect(box.run(['feats', 'wizert'])).toMatchObject({
    stdout: expect.stringContaining('Earned: Abdication'),
    stderr: expect.stringContaining('The record of feats and the collection is damaged'),
  });
  expect(readFileSync(`${box.home}/logbook.json`, 'utf8')).toBe('{');
});
