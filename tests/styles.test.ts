import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const FILES = readdirSync('src', { recursive: true }).map((name) =>
  `src/${name}`.replaceAll('\\', '/'),
);
/** These are meant for every game, or for a page of their own. */
const SHARED = /\/(page|player)\.css$/;
const SHARED_CLASSES = ['watched'];

const ownerOf = (file) => /games\/(\w+)/.exec(file)?.[1] ?? 'the arcade';
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

function classesUsedIn(file) {
  const values = matches(
    readFileSync(file, 'utf8'),
    /class(?:=|: )("[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\})/g,
  );
  return values
    .flatMap((value) => matches(value, /["'`]([^"'`]*)["'`]/g))
    .flatMap((text) => text.split(' '));
}

// A stylesheet stays once it is loaded, so a rule for a bare class reaches into every later screen.
it("no stylesheet has an outermost rule for a class that another game's screens use", () => {
  const users = FILES.filter((file) => file.endsWith('.tsx')).map((file) => [
    file,
    classesUsedIn(file),
  ]);
  const clashes = FILES.filter((file) => file.endsWith('.css') && !SHARED.test(file)).flatMap(
    (sheet) =>
      matches(readFileSync(sheet, 'utf8'), /^\.([\w-]+)(?: \{|,)$/gm)
        .filter((name) => !SHARED_CLASSES.includes(name))
        .flatMap((name) =>
          users
            .filter(([file, used]) => ownerOf(file) !== ownerOf(sheet) && used.includes(name))
            .map(([file]) => `.${name} in ${sheet} reaches ${file}`),
        ),
  );
  expect(clashes).toEqual([]);
});
