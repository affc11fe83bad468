// Installs and builds only what is missing or stale, so that `npm start` is enough on a fresh
// clone. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'scripts', 'worlds', 'package.json', 'tsconfig.json', 'LICENSE'];
const STAMP = 'dist/.sources';
const OUTPUTS = ['dist/cli/catacade.cjs', 'dist/library/index.js', 'dist/web/index.html'];

/** @type {(path: string) => string} */
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** @returns {boolean} */
function isInstalled() {
  const wanted = Object.entries(JSON.parse(read('package.json')).devDependencies);
  return wanted.every(
    ([name, version]) =>
      JSON.parse(read(`node_modules/${name}/package.json`) || '{}').version === version,
  );
}

/** @type {(path: string) => string[]} */
const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).flatMap((name) => filesIn(join(path, name)))
    : [path];

/** @returns {string} */
function fingerprint() {
  const hash = createHash('sha1');
  for (const file of SOURCES.filter(existsSync).flatMap(filesIn).sort())
    hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * Standard input and output belong to the game, so a step gets neither.
 * @param {string} task
 * @param {string[]} words
 */
function runNode(task, words) {
  console.error(`Catacade: ${task}…`);
  const { status } = spawnSync(process.execPath, words, { stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Catacade: ${task} failed. Mend the error above, and try again.`);
  process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Catacade needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

if (!isInstalled()) {
  // The outer command's settings are inherited, and `npm pack --dry-run` must still install.
  const overrides = ['--include=dev', '--ignore-scripts', '--no-dry-run', '--global=false'];
  const quiet = ['--no-audit', '--no-fund'];
  runNode('installing packages', [process.env.npm_execpath ?? 'npm', 'ci', ...overrides, ...quiet]);
}

const sources = fingerprint();
if (process.argv.includes('--force') || read(STAMP) !== sources || !OUTPUTS.every(existsSync)) {
  runNode('building', ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts']);
  writeFileSync(STAMP, sources);
}
