import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { jsonLines, PROGRAM, sandbox } from '../support/command.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { playNew } from '../support/sessions.ts';
import { exported } from '../support/transfer.ts';
import { winningLines } from '../support/wizert.ts';

const history = (box) => jsonLines(box.run(['history', '--json']).stdout);
const everyFile = ({ folder }) => readdirSync(folder, { recursive: true });

/** Runs the command with a stand-in for one of the system's calls, which is given the real one. */
function withCall(box, call, standIn, words, input = '') {
  const script = `const fs = require('node:fs'); let calls = 0;
    const fail = (code) => { throw Object.assign(new Error(code), { code, syscall: '${call}' }); };
    fs.${call} = (${standIn})(fs.${call});`;
  writeFileSync(box.path('stand-in.cjs'), script);
  const env = { ...process.env, CATACADE_HOME: box.home };
  const options = { cwd: box.folder, env, input, encoding: 'utf8' };
  return spawnSync(process.execPath, ['-r', './stand-in.cjs', PROGRAM, ...words], options);
}

describe('a save reached by a symbolic link', () => {
  it('is one run with one recording, even if the link came first', () => {
    const box = sandbox();
    symlinkSync('real.json', box.path('link.json'));
    box.frames(['quest', '--save', 'link.json'], ['north']);
    box.frames(['quest', '--save', 'real.json'], ['south']);
    box.frames(['quest', '--save', 'link.json'], ['north']);
    expect(box.frames(['quest', '--save', 'real.json'], ['undo', 'undo']).at(-1)).toMatchObject({
      ok: true,
      turn: 1,
    });
    expect(lstatSync(box.path('link.json')).isSymbolicLink()).toBe(true);
    expect(box.run(['quest', '--save', 'link.json', '--record', 'real.json']).status).toBe(2);
  });

  it('finds a recording that was kept beside the link', () => {
    const box = sandbox();
    box.frames(['quest', '--save', 'link.json'], ['north', 'south']);
    renameSync(box.path('link.json'), box.path('real.json'));
    symlinkSync('real.json', box.path('link.json'));
    box.frames(['quest', '--save', 'link.json'], ['north']);
    expect(box.frames(['quest', '--save', 'real.json'], ['undo']).at(-1)).toMatchObject({
      ok: true,
      turn: 2,
    });
  });
});

it("opens a story's save in the data folder as a file, and imports it", () => {
  const [box, other] = [sandbox(), sandbox()];
  box.run(['quest'], ['north']);
  const file = join(box.home, 'runs/quest', `${history(box)[0].id}.json`);
  expect(other.run(['import', file]).stdout).toContain('1 run: new');
  expect(other.frames(['quest', '--save', file], ['undo'])[1]).toMatchObject({ ok: true, turn: 0 });
});

it('resumes the villain last played, whatever the times say', () => {
  const box = sandbox();
  for (const seed of ['first', 'second']) box.run(['villain', '--seed', seed], ['start']);
  const file = join(box.home, 'runs/villain', `${history(box)[1].id}.json`);
  const later = Date.now() + 3_600_000;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"savedAt":\d+/, `"savedAt":${later}`));
  utimesSync(file, later / 1000, later / 1000);
  expect(box.run(['villain']).stdout).toContain('seed second');
  expect(history(box).map(({ seed }) => seed)).toEqual(['second', 'first']);
});

it.each(['renameSync', 'appendFileSync', 'writeFileSync', 'rmSync'])(
  'loses no turn when every other %s meets a virus scanner',
  (call) => {
    const box = sandbox();
    const flaky = "(real) => (...all) => (calls++ % 2 === 0 ? fail('EPERM') : real(...all))";
    const { stdout } = withCall(box, call, flaky, ['wizert', '--seed', '3'], 'north\nattack\n');
    expect(stdout).not.toContain('cannot be saved');
    expect(box.run(['replay', history(box)[0].id, '--verify']).stdout).toContain('after 2 steps');
  },
);

it.each([
  ['export', 'out'],
  ['world', 'new', 'out'],
  ['wizert', '--json', '--save', 'out'],
  ['wizert', '--json', '--record', 'out'],
])("%s %s writes into a folder that may not be made again, as a drive's root", (...words) => {
  const box = sandbox();
  const root =
    "(real) => (path, ...rest) => (fs.existsSync(path) ? fail('EPERM') : real(path, ...rest))";
  expect(withCall(box, 'mkdirSync', root, words)).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(box.path('out'))).toBe(true);
});

it('says in words that a run cannot be deleted', () => {
  const box = sandbox();
  box.run(['wizert', '--seed', '3'], winningLines('3'));
  const words = ['history', '--delete', history(box)[0].id];
  const { status, stderr } = withCall(box, 'rmSync', "() => () => fail('EACCES')", words);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^The data folder cannot be used.*try again\.\n$/),
  ]);
});

it('leaves no draft when an export is killed, and sweeps up one that a kill did leave', () => {
  const box = sandbox();
  const drafts = () => everyFile(box).filter((name) => name.endsWith('.tmp'));
  const kill = (when) =>
    `(real) => (...all) => (${when} ? process.kill(process.pid, 'SIGKILL') : real(...all))`;
  box.run(['wizert', '--seed', '3'], ['north']);
  const writing = withCall(box, 'writeFileSync', kill("typeof all[0] === 'number'"), [
    'export',
    'b.json',
  ]);
  expect([writing.signal, drafts()]).toEqual(['SIGKILL', []]);

  withCall(box, 'renameSync', kill('true'), ['export', 'b.json']);
  withCall(box, 'renameSync', kill('true'), ['wizert'], 'attack\n');
  expect(drafts()).toHaveLength(2);
  writeFileSync(box.path('essay.99999999.tmp'), 'not ours');
  expect(box.run(['export', 'b.json']).status).toBe(0);
  expect(drafts()).toEqual(['essay.99999999.tmp']);
});

it('looks for a free name once for each reset under --record', () => {
  const box = sandbox();
  const counting = `(real) => { process.on('exit', () => console.error(calls));
    return (path) => { calls += Number(/r\\.\\d+\\.json$/.test(path)); return real(path); }; }`;
  const words = ['labyrinth', '--json', '--record', 'r.json'];
  expect(withCall(box, 'existsSync', counting, words, 'reset\n'.repeat(30)).stderr).toBe('30\n');
  expect(everyFile(box).filter((name) => name.startsWith('r.'))).toHaveLength(31);
});

it('deletes by game and by age, after saying how many, and spares what is unfinished', () => {
  const box = sandbox();
  for (const lines of [winningLines('3'), winningLines('3'), ['north']])
    box.run(['wizert', '--seed', '3'], lines);
  box.run(['villain'], ['battle', 'flee', 'yes']);
  const old = join(box.home, 'runs/wizert', `${history(box).at(-1).id}.json`);
  writeFileSync(old, readFileSync(old, 'utf8').replace(/"savedAt":\d+/, '"savedAt":5'));
  const sweep = (...words) => box.run(['history', '--delete-all', ...words]);
  expect(sweep()).toMatchObject({ status: 2, stderr: expect.stringContaining('3 finished runs') });
  expect(sweep('--older-than', 'x', '--yes').status).toBe(2);
  expect(sweep('--older-than', '30', '--yes').stdout).toContain('Deleted 1 finished run.');
  expect(sweep('wizert', '--yes').stdout).toContain('Deleted 1 finished run.');
  expect(sweep('wizert', '--unfinished', '--yes').stdout).toContain('Deleted 1 run.');
  expect(history(box).map(({ game }) => game)).toEqual(['villain', 'villain']);
  expect(jsonLines(box.run(['scores', '--json']).stdout)).toHaveLength(3);
});

it('imports an archive, packed or not, and refuses a damaged one or a bomb', async () => {
  const profile = memoryProfile();
  await playNew(profile, 'wizert', winningLines('3'));
  const { text } = await exported(profile, 1000);
  const packed = gzipSync(text);
  const box = sandbox();
  const imported = (content) => {
    writeFileSync(box.path('b'), content);
    return box.run(['import', 'b']);
  };
  const bomb = Buffer.concat(Array(70).fill(gzipSync(Buffer.alloc(2 ** 20, '['))));
  for (const [content, message] of [
    [packed.subarray(0, -4), 'cut short'],
    [packed.with(packed.length - 6, packed.at(-6) ^ 1), 'has been changed'],
    [gzipSync('Dear diary'), 'not JSON'],
    [bomb, 'limit of 64 MB'],
  ]) {
    expect(imported(content)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`${message}.*Nothing was changed`),
    });
  }
  expect(existsSync(box.home)).toBe(false);
  expect(imported(text.replaceAll('\n', '\r\n')).stdout).toContain('1 run: new');
  expect(imported(packed).stdout).toContain('1 run: here already');
  expect(box.run(['export', 'b']).stdout).toContain('now b.1');
});
