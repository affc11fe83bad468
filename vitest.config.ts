import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { settledExports } from './scripts/settled-exports.ts';
import { yamlAsData } from './scripts/yaml-as-data.ts';

/** These need more than Node, or take minutes, so `npm test` leaves them to their own scripts. */
const APART = ['terminal', 'package', 'gates', 'heavy'];

const RELEASED = ['wizert', 'labyrinth', 'quest', 'villain', 'traphouse'];

// The limits only stop a hang. Speed is measured in bench/.
const limits = { testTimeout: 600_000, hookTimeout: 600_000 };

const SAMPLES = resolve('tests/support/samples.ts');

/** Whether it asks for the size of a sample, itself or through the tests' helpers. */
function takesSamples(path: string): boolean {
  const imports = [...readFileSync(path, 'utf8').matchAll(/from '(\.[^']+\.ts)';$/gm)]
    .map(([, name = '']) => resolve(dirname(path), name))
    .filter((each) => each.startsWith(resolve('tests')));
  return imports.includes(SAMPLES) || imports.some(takesSamples);
}

/** The others would only do again, under `test:full`, just what they do under `npm test`. */
function filesWithSamples(): string[] {
  return readdirSync('tests', { recursive: true, encoding: 'utf8' })
    .map((name) => `tests/${name}`)
    .filter((path) => path.endsWith('.test.ts') && !APART.includes(path.split('/')[1] ?? ''))
    .filter(takesSamples);
}

function envFor(mode: string): Record<string, string> {
  return {
    // A project is not told of `--mode`, which sets the size of the samples.
    SAMPLES: mode,
    // The command uses no network, and reading certificates would double each start of it.
    NODE_EXTRA_CA_CERTS: '',
  };
}

export default defineConfig(({ mode }) => ({
  test: {
    // By default one processor is left idle, which on two doubles the wait.
    maxWorkers: '100%',
    coverage: {
      // What the corpus alone must reach: the rules of each released mode, solvers and validators aside.
      include: ['src/games/*/rules/**'],
      exclude: ['src/games/quest/rules/{solver,world}/**'],
      reporter: ['text'],
      thresholds: Object.fromEntries(
        [
          ...RELEASED.map((id) => `${id}/rules`),
          // A later mode is held to it alone too, or the rest of its game could hide a gap.
          'wizert/rules/deep',
          'labyrinth/rules/puzzle',
          'quest/rules/extras',
          'villain/rules/campaign',
          'traphouse/rules/campaign',
          'traphouse/rules/co-op',
        ].map((folder) => [`src/games/${folder}/**`, { lines: 95 }]),
      ),
    },
    projects: [
      {
        plugins: [yamlAsData(), settledExports()],
        test: {
          name: 'main',
          include: mode === 'full' ? filesWithSamples() : ['tests/**/*.test.ts'],
          exclude: APART.map((name) => `tests/${name}/**`),
          // Loading the games again for each file would take longer than most of the tests.
          isolate: false,
          env: envFor(mode),
          ...limits,
        },
      },
      ...APART.map((name) => ({
        plugins: [yamlAsData(), settledExports()],
        test: {
          name,
          include: [`tests/${name}/**/*.test.ts`],
          env: name === 'heavy' ? envFor(mode) : {},
          ...limits,
        },
      })),
    ],
  },
}));
