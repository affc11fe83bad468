import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Run } from '../../src/core/sim/run.ts';
import { checkText, STARTER } from '../../src/games/quest/authoring/index.ts';
import { mistakesInPictures } from '../../src/games/quest/authoring/pictures.ts';
import { BOX } from '../../src/games/quest/content/picture-box.ts';
import { game } from '../../src/games/quest/index.ts';
import { readDrawing } from '../../src/games/quest/rules/world/drawing.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { reloaded, typist } from '../support/runs.ts';
import { richWorld } from '../support/small-worlds.ts';
import {
  expectAtLeast,
  graft,
  holds,
  mutate,
  NASTY_TEXTS,
  SEEDS,
  spliced,
  wander,
} from './fuzzing.ts';

/** Between them they use most of the format. */
const STARTERS = [
  STARTER,
  readFileSync('src/games/quest/authoring/starters/toll-bridge.yaml', 'utf8'),
];

/** The checker must place each mistake, and whatever it lets through must be playable. */
async function expectSound(text, seed) {
  const { verdict, problems, walkthrough } = checkText(text);
  for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThan(0);
  expect(problems.length > 0 || verdict !== 'invalid').toBe(true);
  if (verdict === 'invalid') return verdict;
  const options = await optionsFor(game, { world: `${text}\n` });
  reloaded(wander(Run.begin(game, '1', options), seed, 15));
  if (verdict !== 'proved') return 'played';
  const play = typist(Run.begin(game, '1', options));
  for (const line of walkthrough) play.send(line);
  expect(play.frame.status).toBe('won');
  return 'played';
}

it.each(STARTERS)(
  'a world whose text has been mangled is reported, or else plays: %#',
  async (text) => {
    const scraps = fc.constantFrom(
      ...NASTY_TEXTS,
      ':',
      '- ',
      '\t',
      '\n',
      '"',
      '[',
      '{',
      '&a ',
      '*a',
      '!!binary ',
      '---\n',
      '? ',
      '|',
      '#',
    );
    await holds(300, fc.nat(text.length), fc.nat(30), scraps, (at, length, scrap) =>
      expectSound(text.slice(0, at) + scrap + text.slice(at + length), at),
    );
  },
);

it.each(STARTERS)(
  'a world whose fields have been changed is reported, or else plays: %#',
  async (text) => {
    await holds(300, fc.nat(), (seed) =>
      expectSound(JSON.stringify(mutate(parse(text, { schema: 'failsafe' }), seed)), seed),
    );
  },
);

it('a world with the newer keys changed is reported, or else plays', async () => {
  const shares = await holds(50, SEEDS, (seed) => {
    const world = richWorld(seed);
    if (seed % 2 === 0) graft(world, richWorld(seed + 1), seed);
    else mutate(world[['places', 'items', 'events'][seed % 3]], seed);
    return expectSound(JSON.stringify(world), seed);
  });
  expectAtLeast(shares, { played: 0.1, invalid: 0.1 });
});

it('a changed drawing is faulted by its line, or else holds only numbers, colours and paths', async () => {
  const drawings = [...BOX.values(), 'rr.\n.gb\n'];
  const scraps = [...NASTY_TEXTS, '9', '-', '.', ',', '\n', '#', '"', 'flip', '\nuse mine 0 0\n'];
  const shares = await holds(150, SEEDS, (seed) => {
    const text = spliced(drawings[seed % drawings.length], seed, scraps);
    const { width, height, shapes, faults } = readDrawing(text);
    expect(Math.min(width, height)).toBeGreaterThan(0);
    const values = shapes.flatMap(({ attributes }) => Object.values(attributes)).join(' ');
    expect(values).not.toMatch(/[^\w\s#.,()-]|NaN|Infinity|undefined/);
    for (const { line } of faults) expect(text.split('\n')[line]).toBeTruthy();
    const { sheet } = readingOf({ ...richWorld(1), picture: 'mine', pictures: { mine: text } });
    const mistakes = mistakesInPictures(sheet);
    return mistakes.length > 0 ? 'faulted' : 'drawn';
  });
  expectAtLeast(shares, { drawn: 0.1, faulted: 0.1 });
});
