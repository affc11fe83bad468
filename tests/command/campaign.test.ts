import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { start } from '../../src/index.ts';
import { jsonLines, sandbox } from '../support/command.ts';

const words = (line) => line.split(' ');

/** The lines of a march that chooses at random, until it ends or has gone far enough. */
async function anyChoices(most, settings) {
  const play = await start('villain', { mode: 'campaign', ...settings });
  const dice = Dice.seeded('march');
  const lines = [];
  while (lines.length < most && play.frame.status === 'playing') {
    lines.push(dice.pick(play.frame.choices).command);
    play.send(lines.at(-1));
  }
  return lines;
}

it.each([
  ['villain --mode war', 'Choose from: career, daily, campaign.'],
  ['villain --character leech', '--character is for --mode campaign'],
  ['villain --daily --tier 1', '--tier is for --mode campaign'],
  ['bot villain --mode campaign --seed 1 --raids 2', '--raids is not for --mode campaign'],
  ['bot villain --mode campaign --seed 1 --build horde', '--build is not for --mode campaign'],
  ['locks maybe', 'Choose from: on, off.'],
])('refuses: %s', (line, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(sandbox().run(words(line))).toMatchObject({ status: 2, stdout: '', stderr });
});

it('refuses what is locked, and changes nothing, until the locks are off', () => {
  const { run, home } = sandbox();
  const locked = words('villain --mode campaign --character leech --tier 2');
  const stderr = expect.stringMatching(/is locked\. Reach act 3.*\n.*catacade locks off\n$/);
  expect(run(locked)).toMatchObject({ status: 2, stdout: '', stderr });
  expect(existsSync(home)).toBe(false);
  expect(run([...locked, '--json']).status).toBe(0);
  expect(run(['locks']).stdout).toMatch(/Tier 2.* is locked\. Win .*tier 1/);
  expect(run(words('locks off')).stdout).toContain('Everything is open');
  expect(run(locked).status).toBe(0);
  run(words('locks on'));
  expect(run(locked).status).toBe(2);
});

it('resumes a campaign unasked or by its id, replays it, and points the way back to a career', async () => {
  const { run } = sandbox();
  run(words('villain --seed 1'), ['1']);
  run(words('villain --mode campaign --seed 2'), await anyChoices(2, { seed: 2 }));
  const [march, career] = jsonLines(run(words('history --json')).stdout);
  expect(run(['villain']).stdout).toMatch(/seed 2\..*Resuming/s);
  expect(run(['villain', '--run', march.id]).stdout).toMatch(/seed 2\..*Resuming/s);
  expect(JSON.parse(run(['replay', march.id, '--json']).stdout)).toMatchObject({ turn: 2 });
  expect(run(words('villain --mode career')).stdout).toContain(career.id);
});

it('keeps a campaign in files, with nothing locked', async () => {
  const { run, frames } = sandbox();
  const lines = await anyChoices(2, { seed: 2, tier: 3 });
  run(words('villain --mode campaign --tier 3 --seed 2 --save s.json --record r.json'), lines);
  expect(frames(words('villain --save s.json'))).toMatchObject([{ seed: '2', turn: 2 }]);
  expect(run(words('replay r.json')).stdout).toContain('Verified');
});

it("plays the day's villain whatever is locked, and gives a result to share", async () => {
  const { run, frames, path } = sandbox();
  const daily = words('villain --mode campaign --daily');
  const [{ seed }] = frames([...daily, '--record', 'r.json']);
  expect(seed).toMatch(/^daily-\d{4}-\d\d-\d\d\.campaign$/);
  const { options } = JSON.parse(readFileSync(path('r.json'), 'utf8'));
  const { stdout } = run(daily, await anyChoices(5000, { seed, ...options }));
  expect(stdout).toMatch(
    /first try counts.*A result to share.*(Reached stop \d+|Won).*Streak: 1 day/s,
  );
  expect(run(words('villain --daily')).stdout).toContain('Your first try counts');
});

it('has its own content, secrets and bots, on threads too', () => {
  const { run } = sandbox();
  const of = (line) => run([...words(line), '--mode', 'campaign', '--character', 'mummer']).stdout;
  expect(jsonLines(of('content villain --json')).map(({ kind }) => kind)).toContain('relic');
  expect(jsonLines(of('spoil villain --seed 1'))).toMatchObject([{ seed: '1' }]);
  const bot = 'bot villain --strategy naive --seeds 1..2';
  expect(of(bot)).toMatch(/won \d of 2 games/);
  expect(of(`${bot} --jobs 2`)).toBe(of(bot));
});
