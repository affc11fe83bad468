import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkData, checkText, STARTER } from '../../src/games/quest/authoring/index.ts';
import { inspect } from '../../src/games/quest/authoring/inspect.ts';
import { mendsFor } from '../../src/games/quest/authoring/mends/proved.ts';
import { PROOF_BUDGET, prove } from '../../src/games/quest/rules/solver/prove.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { plainSearch } from '../support/plain-search.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { richWorld } from '../support/small-worlds.ts';

it('plain search proves every mend that is offered, and most dead ends get one', () => {
  const counts = { trapped: 0, mended: 0 };
  for (const seed of range(sample(400, 60))) {
    const data = richWorld(seed);
    const { world, mistakes } = readingOf(data);
    if (mistakes.length > 0) continue;
    const proof = prove(world);
    const mends = mendsFor(data, proof, PROOF_BUDGET);
    for (const { story, text } of mends)
      expect(plainSearch(readingOf(story).world).verdict, `world ${seed}: ${text}`).toBe('proved');
    counts.trapped += proof.verdict === 'dead-end';
    counts.mended += proof.verdict === 'dead-end' && mends.length > 0;
  }
  expect(counts.mended).toBeGreaterThan(0.8 * counts.trapped);
});

it('food that is carried across a danger and dropped is named as the trap, and more food is not the mend', () => {
  const { verdict, problems, mends } = checkText(`
title: Nettles
map: hut nettles mill
start: hut
places: {hut: A hut., mill: A mill., nettles: {text: Green., danger: They sting.}}
items:
  flour: {in: mill}
  plum: {in: hut, heals: 3, grows back: yes}
  fig: {in: mill, heals: 3, grows back: yes}
events: {bake: {do: shake flour, at: hut, text: Bread!, wins: yes}}`);
  expect(verdict).toBe('dead-end');
  expect(problems[0].message).toMatch(
    /after dropping the .* in (Hut|Mill).*the plum and the fig are out of reach/,
  );
  expect(mends).toContain('Make Nettles safe.');
  expect(mends.join()).not.toContain('grow back');
});

it('twenty errands in any order, and then a way with no return, are proved', () => {
  const errands = range(20);
  const data = {
    title: 'Errands',
    map: 'shop quay isle',
    start: 'shop',
    places: {
      shop: { text: 'A shop.', east: { until: 'leave' } },
      quay: { text: 'A quay.', east: { 'one way': 'No.' } },
      isle: 'An isle.',
    },
    items: Object.fromEntries(errands.map((each) => [`parcel ${each}`, { in: 'shop' }])),
    events: {
      ...Object.fromEntries(
        errands.map((each) => [
          `post ${each}`,
          {
            do: `throw parcel ${each}`,
            'uses up': `parcel ${each}`,
            at: 'shop',
            text: 'Off it goes.',
          },
        ]),
      ),
      leave: { do: 'wave', after: errands.map((each) => `post ${each}`), text: 'Bye.' },
      land: { do: 'dance', at: 'isle', text: 'Hooray.', wins: 'yes' },
    },
  };
  expect(checkData(data).verdict).toBe('proved');
});

describe('a warning', () => {
  const warnings = (text) => checkText(text).warnings.map(({ message }) => message);

  it('is not given for a sound world', () => {
    expect(warnings(STARTER)).toEqual([]);
  });

  it.each([
    [
      'a door that can be walked round',
      ['.     cave    .', 'lane  cave    .'],
      ['  pond: The', '  lane: A lane.\n  pond: The'],
      /walk round the door between Garden and Cave/,
    ],
    [
      'a place that cannot be reached',
      ['.     cave    .', '.     cave    .  lane'],
      ['  pond: The', '  lane: A lane.\n  pond: The'],
      /never get to Lane/,
    ],
    [
      'an item that nothing needs',
      ['  key:\n', '  hat: {in: pond}\n  key:\n'],
      ['', ''],
      /Nothing needs "hat"/,
    ],
    [
      'an event that nothing needs',
      ['  hug Pip:', '  hum: {do: sing, text: La.}\n  hug Pip:'],
      ['', ''],
      /Nothing needs the event "hum"/,
    ],
  ])('is given for %s, and the world is still proved', (_kind, one, other, message) => {
    const text = STARTER.replace(...one).replace(...other);
    expect(warnings(text)).toEqual([expect.stringMatching(message)]);
    expect(checkText(text)).toMatchObject({ verdict: 'proved', problems: [] });
  });
});

// Models wrote these from the manual alone, as teachers and pupils would.
it.each(readdirSync('tests/quest/classroom').slice(0, sample(45, 8)))('%s is decided', (name) => {
  const { world, findings } = inspect(readFileSync(`tests/quest/classroom/${name}`, 'utf8'));
  expect(findings).toEqual([]);
  expect(prove(world).verdict).not.toBe('unknown');
});
