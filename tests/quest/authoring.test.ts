import { readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { linkOfText, textOfLink } from '../../src/core/storage/link.ts';
import { checkText, STARTER, WORLD_SCHEMA } from '../../src/games/quest/authoring/index.ts';
import { inspect } from '../../src/games/quest/authoring/inspect.ts';
import { WORLD_BYTES } from '../../src/games/quest/authoring/limits.ts';
import { needsOf } from '../../src/games/quest/authoring/needs.ts';
import { VERBS } from '../../src/games/quest/content/verbs.ts';
import { jsonLines, sandbox } from '../support/command.ts';
import { SHIPPED } from '../support/quest.ts';
import { range } from '../support/runs.ts';

const MANUAL = readFileSync('docs/worlds.md', 'utf8');
const CLEAN = checkText(STARTER);

function check(box, bytes) {
  writeFileSync(box.path('world.yaml'), bytes);
  const { stdout, status } = box.run(['world', 'check', 'world.yaml', '--json']);
  return { ...jsonLines(stdout)[0], status };
}

it('writes a starter that is proved and can be won, and never overwrites a file', () => {
  const box = sandbox();
  expect(box.run(['world', 'new', 'dog.yaml']).status).toBe(0);
  expect(box.run(['world', 'new', 'dog.yaml'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('exists already'),
  });
  expect(box.run(['world', 'check', 'dog.yaml'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^proved/),
  });
  expect(box.frames(['quest', '--world', 'dog.yaml'], CLEAN.walkthrough).at(-1).status).toBe('won');
});

it.each(SHIPPED)('finishes $id through the real command', ({ id }) => {
  const box = sandbox();
  const [{ verdict, walkthrough }] = jsonLines(box.run(['world', 'check', id, '--json']).stdout);
  expect(verdict).toBe('proved');
  const { stdout } = box.run(
    ['quest', '--world', id, '--plain', '--record', 'run.json'],
    walkthrough,
  );
  expect(stdout).toContain('The game is complete.');
  expect(box.run(['replay', 'run.json', '--verify']).stdout).toContain('won');
});

it('carries its world in a save, so that editing the file breaks nothing', () => {
  const box = sandbox();
  writeFileSync(box.path('dog.yaml'), STARTER);
  const words = ['quest', '--world', 'dog.yaml', '--save', 'save.json'];
  box.frames(words, CLEAN.walkthrough.slice(0, 4));
  writeFileSync(box.path('dog.yaml'), 'title: [');
  expect(box.frames(words, ['undo', ...CLEAN.walkthrough.slice(3)]).at(-1).status).toBe('won');
  expect(box.run(['quest', '--world', 'dog.yaml'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('world check dog.yaml'),
  });
});

it('lets no escape code of a world or a player reach the terminal', () => {
  const box = sandbox();
  writeFileSync(box.path('dog.yaml'), STARTER.replace('The Lost Dog', '"\\e[2J\\u009b31m\\a"'));
  const { stdout } = box.run(
    ['quest', '--world', 'dog.yaml'],
    ['look at \u001b]0;x\u0007', 'about'],
  );
  expect(stdout).toContain('[2J');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

describe('a file as people really save it', () => {
  const accented = STARTER.replace('Pip has', 'Pip (from the café) has');
  it.each(
    Object.entries({
      'a byte-order mark': `\ufeff${STARTER}`,
      CRLF: STARTER.replaceAll('\n', '\r\n'),
      'UTF-16': Buffer.from(`\ufeff${accented}`, 'utf16le'),
      'an older Windows encoding': Buffer.from(accented, 'latin1'),
      'blank lines': STARTER.replaceAll('\n', '\n\n'),
      'names in another case': STARTER.replace('start: garden', 'Start: GARDEN')
        .replace('uses up:', 'Uses_Up:')
        .replace('in: pond', 'in: Pônd'),
      'a number in quotes': `${STARTER}health: "3"\n`,
      JSON: JSON.stringify(parse(STARTER), null, '\t'),
      tabs: STARTER.replace(/^(?: {2})+/gm, (margin) => '\t'.repeat(margin.length / 2)),
      'curly quotes': STARTER.replace('says: Woof!', 'says: “Woof: woof!”'),
    }),
  )('gives the same world with %s', (_kind, bytes) => {
    expect(check(sandbox(), bytes)).toEqual({ ...CLEAN, status: 0 });
  });

  it.each([
    ['says: Woof!', 'says: Pip says: woof', 'colon'],
    ['says: Woof!', 'says: Dog #1', 'comment'],
    ['says: Woof!', 'sasy: Woof!', 'Did you mean "says"?'],
    ['in: orchard', 'in: orchad', 'Did you mean "orchard"?'],
    ['picture: dog', 'picture: dgo', 'Did you mean "dog"?'],
    ['do: give apple', 'do: gve apple', 'Did you mean "give"?'],
    ['wins: yes', 'wins: maybe', 'yes or no'],
    ['pond  garden  orchard', 'pond  gardn  orchard', 'Did you mean "garden"?'],
    ['  orchard: The trees', '  pond: The trees', 'twice'],
    ['  orchard: The trees', '\torchard: The trees', 'begins with a tab'],
  ])('or is told the line and the fix when "%s" becomes "%s"', (right, wrong, fix) => {
    const line = STARTER.slice(0, STARTER.indexOf(right)).split('\n').length;
    const { verdict, problems } = checkText(STARTER.replace(right, wrong));
    expect(verdict).toBe('invalid');
    expect(problems).toContainEqual({
      line,
      column: expect.any(Number),
      message: expect.stringContaining(fix),
    });
  });

  it('has every mistake reported at once, each at its column', () => {
    const { problems } = checkText(
      STARTER.replace('in: pond', 'in: pnd')
        .replace('gives: key', 'gifts: key')
        .replace('.     cave', '.     cvae'),
    );
    const lines = STARTER.split('\n');
    const spots = problems.map(({ line, column }) => lines[line - 1].slice(column - 1, column + 3));
    expect(spots).toEqual(expect.arrayContaining(['cave', 'pond', 'give']));
  });
});

describe('past a limit', () => {
  const bomb = range(30).map(
    (level) => `a${level + 1}: &a${level + 1} [${range(9).map(() => `*a${level}`)}]`,
  );
  it.each(
    Object.entries({
      'a file over 2 MB': `${STARTER}#${'x'.repeat(2 ** 21)}`,
      'an alias bomb': `a0: &a0 x\n${bomb.join('\n')}`,
      'deep nesting': `title: ${'['.repeat(100_000)}`,
      'a map too wide': STARTER.replace('.     cave    .', `${'. '.repeat(51)}cave`),
      '501 items': STARTER.replace(
        'items:\n',
        `items:\n${range(499)
          .map((item) => `  thing ${item}: {in: pond}\n`)
          .join('')}`,
      ),
      'a picture inside itself': `${STARTER}pictures:\n  loop: use loop 0 0\n`,
      'a picture that fetches': `${STARTER}pictures:\n  spy: box url(//example.org/a) 0 0 9 9\n`,
    }),
  )('%s is invalid', (_kind, text) => {
    expect(check(sandbox(), text)).toMatchObject({
      verdict: 'invalid',
      status: 1,
      problems: expect.arrayContaining([expect.anything()]),
    });
  });

  it('a link that unpacks too far, or is cut short, is refused', async () => {
    const link = await linkOfText(STARTER, WORLD_BYTES);
    expect(await textOfLink(link, WORLD_BYTES)).toBe(STARTER);
    await expect(textOfLink(link.slice(0, -20), WORLD_BYTES)).rejects.toThrow('damaged');
    await expect(
      textOfLink(deflateSync(Buffer.alloc(2 ** 27)).toString('base64url'), WORLD_BYTES),
    ).rejects.toThrow('2 MB');
  });
});

it('finds which event needs which, through items and doors', () => {
  expect(needsOf(inspect(STARTER).world)).toEqual([[], [0], [1]]);
});

describe('the manual', () => {
  it.each([...MANUAL.matchAll(/```yaml\n(.*?)```/gs)].map(([, text], index) => [index + 1, text]))(
    'has example %i proved',
    (_number, text) => {
      expect(checkText(text)).toMatchObject({ verdict: 'proved' });
    },
  );

  it('names every key of the schema, and every verb', () => {
    const keys = new Set();
    JSON.stringify(WORLD_SCHEMA, (key, value) => {
      if (key === 'properties') for (const name of Object.keys(value)) keys.add(name);
      return value;
    });
    expect(keys.size).toBeGreaterThan(40);
    expect([...keys].filter((key) => !new RegExp(`[\`{ ]${key}[\`:]`).test(MANUAL))).toEqual([]);
    expect(Object.keys(VERBS).filter((verb) => !new RegExp(`\\b${verb}[,.]`).test(MANUAL))).toEqual(
      [],
    );
  });
});
