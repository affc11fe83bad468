import { expect, it } from 'vitest';
import { readSave, resumeSave } from '../../src/core/storage/save.ts';
import { checkCorpus } from './corpus.ts';

const FALLEN_TARGET = 'It named a summon that an earlier hero would have felled by then.';

const { game, cases } = await checkCorpus(
  'villain',
  'aa3ba8e3541a5b34da9e2c6895fa7e36d94bf0121748beb0d382b1e6d60a5ece',
  {
    'view.enemies.intent.target': FALLEN_TARGET,
    'view.enemies.intent.targetUid': FALLEN_TARGET,
  },
);

function endOf(name) {
  const { ends } = cases.find((each) => each.name === name);
  return resumeSave(game, readSave(JSON.stringify(ends)), []);
}

it.each([
  [
    'career, from seed 1, by the skilled caster',
    'copy of a longer raid, from a save in its last battle',
  ],
  ['career, two raids and then the shop', 'copy of the second of two raids'],
])('the last raid of "%s" is the copy that the release made', (career, copy) => {
  // With no recording the raid is not played again, so its dice stay as they began.
  const { dice: _dice, ...released } = endOf(copy).snapshot();
  expect(endOf(career).lastEpisode().snapshot()).toEqual({ ...released, dice: expect.any(Array) });
});

it('a raid has the mark that the release gave it', () => {
  expect(endOf('career, from seed 1, by the skilled caster').episode.mark).toEqual([
    -189739890, 1336872036, 2043925310, -671569257, 1, 39, 5, 11, 166, 166, 77,
  ]);
});

it('there is no last raid while the next is on', () => {
  const run = endOf('career, two raids and then the shop');
  expect(run.play({ verb: 'raid' }, 1).ok).toBe(true);
  expect(run.lastEpisode()).toBeNull();
});
