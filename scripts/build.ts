// Builds the command, the library and the arcade into dist/, each with its packages bundled.

import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { build, type InlineConfig, type Plugin } from 'vite';
import { WORLD_SCHEMA } from '../src/games/quest/authoring/schema.ts';
import { CONTENT_SECURITY_POLICY } from '../src/policy.ts';
import { bundling } from './bundling.ts';
import { writeIcons } from './icons.ts';
import { writeManifest, writeServiceWorker } from './installable.ts';
import { leanPixi } from './lean-pixi.ts';
import { BundledPackages } from './notices.ts';
import { TARGET, tooOldNotice } from './oldest-browsers.ts';
import { PAGE_OUTPUT, toPreload } from './page-chunks.ts';
import { BOX_NAMES, writePictureBox } from './picture-box.ts';
import { buildPlayer } from './player.ts';
import { sharedWorkers } from './shared-workers.ts';
import { yamlAsData } from './yaml-as-data.ts';

process.env.NODE_ENV = 'production';
const bundled = new BundledPackages();
const common: InlineConfig = { configFile: false, logLevel: 'warn', publicDir: false };

function buildForNode(
  entry: string,
  outDir: string,
  output: object,
  minify = false,
): Promise<unknown> {
  return build({
    ...common,
    plugins: [bundled.plugin(), yamlAsData(), lateChildProcess(), withoutScreens()],
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      target: 'node20',
      minify,
      // Or the entry would export all that its chunks share with it.
      rolldownOptions: { ...bundling(output), preserveEntrySignatures: minify ? false : 'strict' },
    },
  });
}

/** Commander loads it at once, at 2 ms, for subcommands in other programs, and we have none. */
function lateChildProcess(): Plugin {
  const eager = "const childProcess = require('node:child_process');";
  const late =
    "const childProcess = { spawn: (...all) => require('node:child_process').spawn(...all) };";
  return {
    name: 'late-child-process',
    transform: (code, id) => (id.includes('commander') ? code.replace(eager, late) : null),
  };
}

/** A manifest names its game's cabinet and screens, which a program in Node never shows. */
function withoutScreens(): Plugin {
  const [cabinet, screen] = ['\0no-cabinet', '\0no-screen'];
  return {
    name: 'without-screens',
    enforce: 'pre',
    resolveId(source, importer): string | null {
      if (!importer?.endsWith('/manifest.ts') || !source.startsWith('./web/')) return null;
      return source.endsWith('/cabinet.ts') ? cabinet : screen;
    },
    load: (id) => ({ [cabinet]: 'export const drawCabinet = undefined;', [screen]: '' })[id],
  };
}

/** The page never draws for a terminal, so it need not hold the code that does. */
function withoutTerminalText(): Plugin {
  return {
    name: 'without-terminal-text',
    load: (id) =>
      /\/text\/(\w+\/)?draw\.ts$/.test(id) ? 'export const drawing = undefined;' : null,
  };
}

/** Only `catacade bot` asks a manifest for its bots, so the page would ship them and never fetch them. */
function withoutBots(): Plugin {
  return {
    name: 'without-bots',
    enforce: 'pre',
    transform: (code, id) =>
      id.endsWith('/manifest.ts') ? code.replace(/^ *loadBots: async .*,$/gm, '') : null,
    renderChunk(code, { name }): void {
      if (/\bloadBots\b/.test(code)) this.error(`The chunk "${name}" still names loadBots.`);
    },
  };
}

function pageHead(): Plugin {
  const policy = { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY };
  return {
    name: 'page-head',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: policy, injectTo: 'head-prepend' },
      { tag: 'link', attrs: { rel: 'icon', href: './icon.png' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'manifest', href: './manifest.json' }, injectTo: 'head' },
    ],
  };
}

/** Only these two files are the library's public face. */
function writeTypes(): void {
  for (const name of ['index', 'core/text/frame']) {
    const source = ts.sys.readFile(`src/${name}.ts`) ?? '';
    const { outputText } = ts.transpileDeclaration(source, {});
    ts.sys.writeFile(`dist/types/${name}.d.ts`, outputText.replaceAll(".ts';", ".js';"));
  }
}

rmSync('dist', { recursive: true, force: true });

// CommonJS, because Node starts it sooner than it starts a module.
await buildForNode(
  'src/terminal/main.ts',
  'dist/cli',
  {
    format: 'cjs',
    entryFileNames: 'catacade.cjs',
    chunkFileNames: '[name]-[hash].cjs',
    banner: ({ isEntry }: { isEntry: boolean }) => (isEntry ? '#!/usr/bin/env node' : ''),
    // Each file costs half a millisecond to load, however small.
    codeSplitting: {
      groups: [
        {
          name: 'core',
          test: /src.(kit|core.(base|sim|storage|replay)|catalog)|text.(words|frame)\.ts/,
        },
      ],
    },
  },
  true,
);
chmodSync('dist/cli/catacade.cjs', 0o755);

await buildForNode('src/index.ts', 'dist/library', {});
writeTypes();

const define = { BOX_NAMES: JSON.stringify(BOX_NAMES.join()) };

await build({
  ...common,
  root: 'src/web',
  base: './',
  define,
  plugins: [
    bundled.plugin(),
    pageHead(),
    tooOldNotice(),
    yamlAsData(),
    withoutTerminalText(),
    withoutBots(),
    leanPixi(),
    sharedWorkers(),
  ],
  worker: { format: 'es', plugins: () => [bundled.plugin(), yamlAsData()] },
  build: {
    outDir: '../../dist/web',
    target: TARGET,
    emptyOutDir: true,
    rolldownOptions: bundling(PAGE_OUTPUT),
    assetsInlineLimit: 0,
    // PixiJS is large, and the browser tests hold the real budgets.
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false, resolveDependencies: toPreload },
  },
});
const inPlayer = new BundledPackages();
const playerPlugins = [bundled.plugin(), inPlayer.plugin(), withoutTerminalText()];
// Not `.html`, which a host would show, and which the service worker takes for the arcade's page.
writeFileSync(
  'dist/web/player.txt',
  await buildPlayer({ ...common, define, plugins: playerPlugins }, () => inPlayer.licences()),
);
writeManifest('dist/web');
writeIcons('dist/web/icons');
writePictureBox('dist/web/pictures');
bundled.note('node_modules/@iconify-json/game-icons/');
writeFileSync('dist/web/world.schema.json', `${JSON.stringify(WORLD_SCHEMA, null, 2)}\n`);

writeFileSync('dist/LICENSES.txt', bundled.licences());
copyFileSync('dist/LICENSES.txt', 'dist/web/licenses.txt');
writeServiceWorker('dist/web');
