import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Run } from '../../src/core/sim/run.ts';
import { checkText, STARTER } from '../../src/games/quest/authoring/index.ts';
import { game } from '../../src/games/quest/index.ts';
import { reloaded, typist } from '../support/runs.ts';
import { holds, mutate, NASTY_TEXTS, wander } from './fuzzing.ts';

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
  if (verdict === 'invalid') return;
  const options = await optionsFor(game, { world: `${text}\n` });
  reloaded(wander(Run.begin(game, '1', options), seed, 15));
  if (verdict !== 'proved') return;
  const play = typist(Run.begin(game, '1', options));
  for (const line of walkthrough) play.send(line);
  expect(play.frame.status).toBe('won');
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
