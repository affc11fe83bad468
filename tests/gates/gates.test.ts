import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { freshCopy } from '../support/copy.ts';

// A gate that reads nothing passes everything, so each is shown a fault here.
let folder = '';
beforeAll(() => {
  folder = freshCopy();
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  symlinkSync(resolve('dist'), join(folder, 'dist'));
});
afterAll(() => rmSync(folder, { recursive: true }));

function failureOf(script, planted, ...words) {
  for (const [file, text] of Object.entries(planted)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `${text}\n`);
  }
  const { status, stdout, stderr } = spawnSync(
    'npm',
    ['run', '--ignore-scripts', script, '--', ...words],
    {
      cwd: folder,
      encoding: 'utf8',
    },
  );
  for (const file of Object.keys(planted)) rmSync(join(folder, file));
  expect(status).not.toBe(0);
  return stdout + stderr;
}

it('the linter bans what is not deterministic, in each part that must be', () => {
  const planted = Object.fromEntries(
    [
      ['core', 'Math.sin(1)'],
      ['core', 'Math.random()'],
      ['kit', 'Math.hypot(1, 2)'],
      ['kit', '2 ** 0.5'],
      ['games/wizert/rules', 'Date.now()'],
      ['games/wizert/rules', "'a'.localeCompare('b')"],
      ['games/wizert/content', 'Intl.NumberFormat'],
    ].map(([part, expression], index) => [
      `src/${part}/planted-${index}.ts`,
      `export const planted = ${expression};`,
    ]),
  );
  const findings = failureOf('lint', planted).split(/^(?=src\/)/m);
  const banned = findings.filter((each) => each.includes('Not deterministic'));
  expect(new Set(banned.map((each) => each.split(':')[0]))).toEqual(new Set(Object.keys(planted)));
});

it('the linter reads the tests, and wants types on the source', () => {
  const report = failureOf('lint', {
    'tests/planted.test.ts': 'debugger;',
    'src/kit/planted.ts': 'export function planted() {\n  return 1;\n}',
  });
  expect(report).toMatch(/tests\/planted.test.ts.*noDebugger/);
  expect(report).toMatch(/src\/kit\/planted.ts.*useExplicitReturnType/);
});

it('the type checker is strict', () => {
  expect(
    failureOf('typecheck', { 'src/kit/planted.ts': 'export const planted: number = [1][2];' }),
  ).toContain('planted.ts');
});

it('each import rule fires', () => {
  const report = failureOf('imports', {
    'src/core/planted.ts': "import '../kit/planted.ts'; import 'node:fs'; import 'preact';",
    'src/kit/planted.ts':
      "import '../core/planted.ts'; import '../host.ts'; import './nowhere.ts';",
    'src/ui/planted.ts': "import '../games/wizert/index.ts'; import '../../scripts/browsers.ts';",
    'src/games/planted/rules/a.ts':
      "import '../../wizert/index.ts'; import '../../../ui/address.ts';",
    'src/games/planted/bots/a.ts': '',
    'src/games/planted/manifest.ts': "import './index.ts';",
    'src/core/sim/planted.ts': "import '../storage/store.ts';",
    'src/games/planted/index.ts': "import './bots/a.ts';",
    'src/terminal/planted.ts': "import '../web/home.tsx';",
    'src/web/planted.ts': "import '../terminal/text.ts';",
  });
  const rules = `no-cycles no-unresolved nothing-outside-src core-stands-alone kit-sees-core ui-knows-no-game
    games-keep-apart rules-know-no-screen only-web-sees-ui index-loads-no-bots games-come-from-the-catalog
    terminal-has-no-page front-ends-keep-apart arcade-is-not-imported node-only-in-terminal
    screen-packages-only-in-pages core-keeps-its-layers manifest-loads-on-demand`;
  for (const rule of rules.split(/\s+/)) expect(report).toContain(`error ${rule}:`);
});

it('unused code is found', () => {
  const report = failureOf('unused', {
    'src/kit/planted.ts': 'export const orphan = 1;',
    'src/kit/half-used.ts': 'export const used = 1;\nexport const spare = 2;',
    'tests/planted.test.ts': "import { used } from '../src/kit/half-used.ts';\nconsole.log(used);",
  });
  expect(report).toMatch(/Unused files.*src\/kit\/planted.ts.*Unused exports.*spare/s);
});

it('a failing test fails the suite', () => {
  const test = "import { expect, it } from 'vitest'; it('planted', () => expect(1).toBe(2));";
  expect(failureOf('test', { 'tests/planted.test.ts': test }, 'planted')).toContain(
    'expected 1 to be 2',
  );
});

it.each([
  ['test', 'quick'],
  ['test:full', 'whole'],
  ['fuzz', 'whole'],
])('npm run %s takes %s samples', (script, size) => {
  const test = `import { expect, it } from 'vitest'; import { sample } from '../support/samples.ts';
    it('planted', () => expect(sample('whole', 'quick')).toBe(''));`;
  const words = ['planted', '--testNamePattern', '^planted$'];
  expect(failureOf(script, { 'tests/fuzz/planted.test.ts': test }, ...words)).toContain(
    `expected '${size}' to be`,
  );
});

it('an error in the page fails a browser test', () => {
  const test = `import { test } from './arcade.ts';
    test('planted', async ({ page }) => {
      await page.goto('/');
      await page.evaluate(() => console.error('a planted error'));
    });`;
  expect(failureOf('test:browser', { 'tests/browser/planted.spec.ts': test }, 'planted')).toMatch(
    /\+ +"a planted error"/,
  );
});
