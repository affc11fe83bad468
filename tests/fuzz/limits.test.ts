import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { GAME_IDS } from '../../src/catalog.ts';
import { jsonLines, PROGRAM, sandbox } from '../support/command.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const MB = 1024 * 1024;

/** The caps only turn a hang or a flood into a failure. Speed is measured in bench/. */
function capped(box, words, input = '') {
  const env = { ...process.env, CATACADE_HOME: box.home };
  const options = { cwd: box.folder, env, input, encoding: 'utf8', timeout: 60_000, maxBuffer: MB };
  return spawnSync(process.execPath, ['--max-old-space-size=400', ...words], options);
}

function expectRefusal({ status, stdout, stderr }, message, wanted = 1) {
  expect(stdout + stderr).toMatch(message);
  expect((stdout + stderr).length).toBeLessThan(1000);
  expect(status).toBe(wanted);
}

const READERS = [['replay'], ['import'], ['wizert', '--save']];

it.each(GAME_IDS)('%s takes a line of 1,000 characters, and refuses more once', (id) => {
  const lines = ['help'.padEnd(1000), 'help'.padEnd(1001), 'x'.repeat(sample(200, 5) * MB), 'help'];
  const frames = jsonLines(
    capped(sandbox(), [PROGRAM, id, '--json'], `${lines.join('\n')}\n`).stdout,
  );
  expect(frames.map(({ ok }) => ok)).toEqual([true, true, false, false, true]);
});

it('takes a seed of 200 characters, and no more', () => {
  const box = sandbox();
  expect(box.run(['wizert', '--seed', '😀'.repeat(200)]).status).toBe(0);
  expectRefusal(box.run(['wizert', '--seed', 'x'.repeat(201)]), /at most 200/, 2);
});

it('takes a name of 24 characters, and no more', () => {
  const box = sandbox();
  const bundle = JSON.parse(readFileSync('tests/released/format-1/export.json', 'utf8'));
  const imported = (name) => {
    writeFileSync(
      box.path('e.json'),
      JSON.stringify({ ...bundle, scores: [{ ...bundle.scores[0], name }] }),
    );
    return box.run(['import', 'e.json']);
  };
  expectRefusal(imported('x'.repeat(25)), /a name is too long/);
  expect(imported('😀'.repeat(24)).status).toBe(0);
});

it.each(READERS)(
  '%s refuses a file past 64 MB, and one within it that is all brackets',
  (...words) => {
    const box = sandbox();
    writeFileSync(box.path('f'), '');
    truncateSync(box.path('f'), 64 * MB + 1);
    expectRefusal(capped(box, [PROGRAM, ...words, 'f']), /limit of 64 MB/);
    for (const text of [
      '['.repeat(sample(60, 3) * MB),
      `[${'{},'.repeat(sample(20, 3) * MB)}0]`,
      `[${'0,'.repeat(sample(30, 15) * MB)}0]`,
    ]) {
      writeFileSync(box.path('f'), text);
      expectRefusal(capped(box, [PROGRAM, ...words, 'f']), /^f (is|holds) /);
    }
  },
);

it('refuses a replay that claims endless steps', () => {
  const box = sandbox();
  box.run(['traphouse', '--json', '--mode', 'range', '--record', 'r.json'], ['{}']);
  const replay = JSON.parse(readFileSync(box.path('r.json'), 'utf8'));
  for (const turn of [1, 19_000_000, 1e15]) {
    writeFileSync(
      box.path('r.json'),
      JSON.stringify({ ...replay, turn, inputs: ['0,0,0,0*999999999999999'] }),
    );
    expectRefusal(
      capped(box, [PROGRAM, 'replay', 'r.json', '--verify']),
      /does not match at step|"turn"/,
    );
  }
});

const aliases = range(30).map(
  (level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(9)}]`,
);
const STARTER = readFileSync('src/games/quest/authoring/starters/lost-dog.yaml', 'utf8');

it.each([
  ['2 MB', `${STARTER}# ${'x'.repeat(2 * MB)}`, /2 MB/],
  [
    '50 × 50',
    STARTER.replace('pond  garden  orchard', `pond garden orchard${' .'.repeat(48)}`),
    /50/,
  ],
  [
    '500 items',
    STARTER.replace(
      '\nitems:\n',
      `\nitems:\n${range(501)
        .map((item) => `  item${item}: {in: pond}\n`)
        .join('')}`,
    ),
    /500/,
  ],
  ['aliases', `a0: &a0 [x]\n${aliases.join('\n')}`, /alias|anchor|\*/i],
  ['nesting', `a: ${'['.repeat(5000)}${']'.repeat(5000)}`, /deep|nest/i],
])('refuses a world past the limit of %s', (_, text, message) => {
  const box = sandbox();
  writeFileSync(box.path('w.yaml'), text);
  const { status, stdout } = capped(box, [PROGRAM, 'world', 'check', 'w.yaml', '--json']);
  const { verdict, problems } = JSON.parse(stdout);
  expect([status, verdict]).toEqual([1, 'invalid']);
  expect(problems.map((problem) => problem.message).join(' ')).toMatch(message);
});

it('stops unpacking a bomb in a link', () => {
  const box = sandbox();
  writeFileSync(
    box.path('link'),
    deflateSync(Buffer.alloc(sample(1024, 50) * MB)).toString('base64url'),
  );
  const script = `
    const { start } = await import(${JSON.stringify(resolve('dist/library/index.js'))});
    const link = (await import('node:fs')).readFileSync('link', 'utf8');
    await start('quest', { link }).catch(({ message }) => console.log(message));
    console.log(process.resourceUsage().maxRSS);`;
  const [message, kilobytes] = capped(box, ['--input-type=module', '-e', script]).stdout.split(
    '\n',
  );
  expect(message).toContain('limit of 2 MB');
  expect(Number(kilobytes)).toBeLessThan(400 * 1024);
});
