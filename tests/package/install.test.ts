import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { jsonLines, tempFolder } from '../support/command.ts';
import { freshCopy } from '../support/copy.ts';

// A stranger's shell has none of the variables that npm and the test runner set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV|INIT_CWD)/.test(name)),
);

const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function clone() {
  const folder = freshCopy();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function expectToPlay(cwd, program, ...words) {
  const options = { cwd, env, encoding: 'utf8', input: 'north\n' };
  const { stdout, stderr } = spawnSync(
    program,
    [...words, 'wizert', '--seed', '3', '--json'],
    options,
  );
  expect(jsonLines(stdout).at(-1)).toMatchObject({ turn: 1, view: { enemy: { name: 'Banshee' } } });
  return stderr;
}

async function expectToServe(cwd, program, ...words) {
  const server = spawn(program, [...words, '--port', '0', '--no-open'], {
    cwd,
    env,
    detached: true,
  });
  onTestFinished(() => process.kill(-server.pid));
  let url = '';
  for await (const line of createInterface({ input: server.stdout })) {
    url = /http\S+/.exec(line)?.[0];
    if (url) break;
  }
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);
}

async function expectToInstall(source) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  run(folder, 'npm', 'install', source);
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'catacade',
  ]);
  const program = join(folder, 'node_modules/.bin/catacade');
  expectToPlay(folder, program);
  await expectToServe(folder, program);

  const usage = `import { start } from 'catacade';
    const run = await start('wizert', { seed: '3' });
    console.log(run.send('north').turn + run.frame.turn);`;
  for (const name of ['use.js', 'use.ts']) writeFileSync(join(folder, name), usage);
  expect(run(folder, 'node', 'use.js')).toBe('2\n');
  expect(
    run(folder, resolve('node_modules/.bin/tsc'), '--noEmit', '--module', 'nodenext', 'use.ts'),
  ).toBe('');
}

it('plays and serves from a fresh clone with npm start alone, chattering only the first time', async () => {
  const folder = clone();
  expect(expectToPlay(folder, 'npm', 'start', '--silent', '--')).toMatch(/installing.*building/s);
  expect(expectToPlay(folder, 'npm', 'start', '--silent', '--')).toBe('');
  await expectToServe(folder, 'npm', 'start', '--');
});

it('installs from npm pack', async () => {
  const folder = clone();
  const tarball = run(folder, 'npm', 'pack').trim().split('\n').at(-1);
  await expectToInstall(join(folder, tarball));
});

it('installs from a git URL', async () => {
  const folder = clone();
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-qm',
    'Copy',
  );
  await expectToInstall(`git+file://${folder}`);
});
