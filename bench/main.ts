// Usage: npm run bench [-- [NAME...] [--json] [--profile]]

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { bundling } from '../scripts/bundling.ts';
import { yamlAsData } from '../scripts/yaml-as-data.ts';
import type { Comparison, Figure } from './measure.ts';
import { COMPARISONS, FIGURES } from './names.ts';

const BUILT = 'bench/node_modules/.built';

function installPeers(): void {
  const { dependencies } = JSON.parse(readFileSync('bench/package.json', 'utf8'));
  const isInstalled = Object.entries(dependencies).every(([name, version]) => {
    const manifest = `bench/node_modules/${name}/package.json`;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
  if (isInstalled) return;
  console.error('Installing the peers…');
  const words = ['ci', '--prefix', 'bench', '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync(process.execPath, [process.env.npm_execpath ?? 'npm', ...words], {
    stdio: ['ignore', 2, 2],
  });
}

/** Bundled as the product is, since a loader's helpers would be measured too. */
async function bundle(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [yamlAsData()],
    ssr: { noExternal: true, external: ['@playwright/test'] },
    build: {
      ssr: 'bench/one.ts',
      outDir: BUILT,
      emptyOutDir: true,
      target: 'node20',
      rolldownOptions: bundling({ entryFileNames: 'one.mjs', chunkFileNames: '[name].mjs' }),
    },
  });
}

/** Each in a process of its own, so that none is slowed by what another taught the compiler. */
function measure<Result>(name: string): Result {
  console.error(`Measuring ${name}…`);
  const profiling = process.argv.includes('--profile')
    ? ['--cpu-prof', '--cpu-prof-dir=scratch', `--cpu-prof-name=${name}.cpuprofile`]
    : [];
  const output = execFileSync(
    process.execPath,
    ['--expose-gc', ...profiling, `${BUILT}/one.mjs`, name],
    {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  return JSON.parse(String(output));
}

const asked = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const known: readonly string[] = [...COMPARISONS, ...FIGURES];
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}
const isAsked = (name: string): boolean => asked.length === 0 || asked.includes(name);

installPeers();
await bundle();
const comparisons = COMPARISONS.filter(isAsked).map((name) => measure<Comparison>(name));
const figures = FIGURES.filter(isAsked).flatMap((name) => measure<Figure[]>(name));
if (figures.length > 0) console.table(figures);
if (process.argv.includes('--json')) console.log(JSON.stringify(comparisons));
else if (comparisons.length > 0) console.table(comparisons);
