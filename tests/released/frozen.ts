// The folders that `npm run freeze` wrote, one for each release since the first.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';

export const VERSION = /^\d+\.\d+\.\d+$/;
export const DIGESTS = 'digests.txt';

export const RELEASES = readdirSync('tests/released').filter((name) => VERSION.test(name));

export const folderOf = (release) => `tests/released/${release}`;

/** The names of the files in a folder and those within it. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.includes('.'))
    .sort();
}

/** As `sha256sum` writes them. */
export function digestsOf(folder) {
  const digestOf = (name) =>
    createHash('sha256')
      .update(readFileSync(`${folder}/${name}`))
      .digest('hex');
  return filesIn(folder)
    .filter((name) => name !== DIGESTS)
    .map((name) => `${digestOf(name)}  ${name}\n`)
    .join('');
}

export function frozen(release, name) {
  const file = readFileSync(`${folderOf(release)}/${name}.json.br`);
  return JSON.parse(String(brotliDecompressSync(file)));
}

/** Each file in `corpus` or `saves` of every release, with the release and its name. */
export function everyFrozen(part) {
  return RELEASES.flatMap((release) =>
    filesIn(`${folderOf(release)}/${part}`).map((file) => {
      const name = file.replace('.json.br', '');
      return { release, name, ...frozen(release, `${part}/${name}`) };
    }),
  );
}
