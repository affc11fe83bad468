import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { PNG } from 'pngjs';
import ts from 'typescript';
import { PALETTE } from '../src/ui/cabinet/palette.ts';
import { paint } from '../src/ui/pixels/bitmap.ts';
import { iconPicture } from '../src/web/art/logo.ts';

const WORKER = 'sw.js';
const NIGHT = '#0d0916';

function writeIcon(path: string, size: number): void {
  const icon = iconPicture();
  const scale = size / icon.width;
  const enlarged = paint(size, size, (x, y) =>
    icon.at(Math.floor(x / scale), Math.floor(y / scale)),
  );
  const png = new PNG({ width: size, height: size });
  png.data = Buffer.from(enlarged.toRgba(PALETTE));
  writeFileSync(path, PNG.sync.write(png));
}

/** Every address is relative, so that the arcade installs from any sub-path. */
export function writeManifest(site: string): void {
  writeIcon(join(site, 'icon.png'), 32);
  const icons = [192, 512].map((size) => {
    writeIcon(join(site, `icon-${size}.png`), size);
    return { src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' };
  });
  const manifest = {
    name: 'Catacade',
    short_name: 'Catacade',
    description: 'Dungeon games: free, offline and with no account.',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: NIGHT,
    theme_color: NIGHT,
    icons,
  };
  writeFileSync(join(site, 'manifest.json'), JSON.stringify(manifest));
}

/** It comes last, since it lists every other file, and changes when any of them does. */
export function writeServiceWorker(site: string): void {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => file !== WORKER && statSync(join(site, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
  const hash = createHash('sha1');
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const page = readFileSync(join(site, 'index.html'), 'utf8');
  const entries = files.filter((file) => /\.(js|css)$/.test(file) && page.includes(file));
  const build = { id: hash.digest('hex').slice(0, 12), files, entries };
  const source = readFileSync('src/web/service-worker.ts', 'utf8');
  const script = ts.transpile(source, {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    removeComments: true,
  });
  writeFileSync(
    join(site, WORKER),
    `const BUILD = ${JSON.stringify(build)};\n${script.replace('export {};', '')}`,
  );
}
