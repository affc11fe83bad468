import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { start } from '../../dist/library/index.js';
import { sandbox } from '../support/command.ts';
import { losingLines, winningLines } from '../support/wizert.ts';

const SEEDED = ['wizert', '--seed', '3'];

describe('playing', () => {
  it('wins, plays again and loses', () => {
    const { run, frames } = sandbox();
    const win = winningLines('3');
    const nextSeed = frames(SEEDED, [...win, 'again']).at(-1).seed;
    const { stdout, status } = run(SEEDED, [...win, 'again', ...losingLines(nextSeed), 'quit']);
    expect(stdout).toMatch(/You win\..*play again.*You lose\..*play again/s);
    expect(status).toBe(0);
  });

  it('answers each line with exactly one frame, as the library does', async () => {
    const lines = ['', 'garbage', 'x'.repeat(2 ** 20), 'a\rb\u2028c', 'NORTH', '1', 'help'];
    const { frames, home } = sandbox();
    const answers = frames(SEEDED, lines);
    const play = await start('wizert', { seed: 3 });
    expect(answers).toEqual([play.frame, ...lines.map((line) => play.send(line))]);
    expect(answers.map((frame) => frame.ok)).toEqual([
      true,
      false,
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
    expect(existsSync(home)).toBe(false);
  });

  it('prints as plain text what the frames hold, and takes CRLF and a last line with no end', () => {
    const { run, frames } = sandbox();
    const { stdout } = run([...SEEDED, '--plain'], 'north\r\nattack');
    for (const frame of frames(SEEDED, ['north', 'attack']))
      expect(stdout).toContain(frame.text.join('\n'));
  });

  it('keeps control codes in a seed away from the terminal', () => {
    const { run } = sandbox();
    for (const flags of [[], ['--json']]) {
      const { stdout } = run(['wizert', '--seed', 'a\u001b[2J\u009bb', ...flags]);
      expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    }
  });

  it('starts a game from the menu, after a wrong answer, and loses no line', () => {
    const { stdout, status } = sandbox().run(['play'], ['8', '', '1', 'help']);
    expect(stdout).toMatch(
      /not one of the games.*not one of the games.*You are the Wizert.*There is no map/s,
    );
    expect(status).toBe(0);
  });

  it("offers the deep modes in the menu, and goes on with each one's own run", () => {
    const { run } = sandbox();
    const seedIn = ({ stdout }) => /seed (\S+)\. /.exec(stdout)[1];
    const deep = run(['play'], ['deep', '8']);
    expect(deep.stdout).toMatch(/5\. Wizert: the Deep.*swallowed every sound/s);
    run(['wizert', '--seed', '3'], ['north']);
    expect(seedIn(run(['play'], ['5']))).toBe(seedIn(deep));
  });

  it('rejects a wrong game or setting in the library', async () => {
    await expect(start('chess')).rejects.toThrow('no game "chess"');
    await expect(start('wizert', { mood: 'classic' })).rejects.toThrow('no setting "mood"');
  });
});

describe('saves', () => {
  it('resumes the latest run unless asked for a new one, and keeps both', () => {
    const { run, home } = sandbox();
    expect(run(SEEDED, ['north']).stdout).toContain('Your game is saved');
    expect(run(['wizert']).stdout).toMatch(/Resuming.*Banshee.*95 HP/s);
    expect(run(['wizert', '--new'], ['north', 'south']).stdout).not.toContain('Resuming');
    expect(
      readdirSync(join(home, 'runs/wizert')).filter((name) => name.endsWith('.json')),
    ).toHaveLength(2);
  });

  it('resumes --save whatever else is given, even as Notepad saves it', () => {
    const { frames, path } = sandbox();
    frames([...SEEDED, '--save', 'a.json'], ['north']);
    writeFileSync(path('a.json'), `\ufeff${readFileSync(path('a.json'), 'utf8')}`, 'utf16le');
    const resumed = frames(['wizert', '--seed', '9', '--new', '--save', 'a.json'], ['attack']);
    expect(resumed.at(-1)).toMatchObject({ seed: '3', turn: 2, ok: true });
  });

  it.each(['', '{"format":1,"kind":"sa', 'null', '{"format":99}', 'Dear diary'])(
    'reports %j and leaves it as it is',
    (text) => {
      const { run, path, folder } = sandbox();
      writeFileSync(path('a.json'), text);
      const { status, stderr, stdout } = run(['wizert', '--save', 'a.json'], ['north']);
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toMatch(/^a\.json .*left as it is.*\n$/);
      expect(readFileSync(path('a.json'), 'utf8')).toBe(text);
      expect(readdirSync(folder)).toEqual(['a.json']);
    },
  );

  it('reports a damaged save in the data folder, and goes on from the turn before', () => {
    const { run, home } = sandbox();
    run(SEEDED, ['north', 'attack']);
    const folder = join(home, 'runs/wizert');
    const file = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.json')),
    );
    writeFileSync(file, '{');
    const { stdout, stderr } = run(['wizert']);
    expect(stderr).toContain(`${file} is damaged`);
    expect(stdout).toMatch(/Resuming.*95 HP/s);
    expect(readFileSync(file, 'utf8')).toBe('{');
  });

  it('plays on with a warning when the data folder cannot be written', () => {
    const { run, home } = sandbox();
    writeFileSync(home, 'a file where the folder should be');
    const { stdout, status } = run(SEEDED, winningLines('3'));
    expect(stdout).toMatch(/cannot be saved.*You win/s);
    expect(status).toBe(0);
  });

  it.each(['SIGINT', 'SIGTERM'])(
    'leaves cleanly on %s, with its save and its replay',
    async (signal) => {
      const { begin, frames } = sandbox();
      const game = begin([...SEEDED, '--json', '--save', 'a.json', '--record', 'r.json']);
      await game.frame();
      await game.send('north');
      game.child.kill(signal);
      expect(await game.exited).toBe(0);
      expect(frames(['wizert', '--save', 'a.json'])[0].turn).toBe(1);
      expect(frames(['replay', 'r.json'])[0].turn).toBe(1);
    },
  );
});

describe('replays', () => {
  it('records across several runs of the command, plays back, and names an edited step', () => {
    const { run, frames, path } = sandbox();
    const lines = winningLines('3');
    frames([...SEEDED, '--save', 'a.json'], lines.slice(0, 2));
    const { score } = frames(
      ['wizert', '--save', 'a.json', '--record', 'r.json'],
      lines.slice(2),
    ).at(-1);
    expect(run(['replay', 'r.json']).stdout).toMatch(/> north.*Banshee.*You win/s);
    expect(run(['replay', 'r.json', '--verify']).stdout).toBe(
      `Verified: Wizert, seed 3, won after ${lines.length} steps, score ${score}.\n`,
    );
    writeFileSync(path('r.json'), readFileSync(path('r.json'), 'utf8').replace('attack', 'heal'));
    expect(run(['replay', 'r.json', '--verify'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('step 2'),
    });
  });

  it('keeps the replay of a finished run when another follows', () => {
    const { frames } = sandbox();
    frames([...SEEDED, '--record', 'r.json'], [...winningLines('3'), 'again']);
    expect(frames(['replay', 'r.1.json'])[0].status).toBe('won');
    expect(frames(['replay', 'r.json'])[0].turn).toBe(0);
  });

  it('does not record over a file that is no replay', () => {
    const { run, path } = sandbox();
    writeFileSync(path('essay.txt'), 'My holiday');
    expect(run([...SEEDED, '--record', 'essay.txt']).status).toBe(1);
    expect(readFileSync(path('essay.txt'), 'utf8')).toBe('My holiday');
  });
});
