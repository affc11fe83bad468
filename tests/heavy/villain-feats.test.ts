import { describe, expect, it } from 'vitest';
import { reviewRun } from '../../src/core/records/reviewing.ts';
import { game } from '../../src/games/villain/campaign.ts';
import { TABLE } from '../support/campaign.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import { marchAs } from '../villain/ways.ts';

const by =
  (aim, character, seed, more = {}) =>
  () =>
    marchAs(aim, seed, { character, ...more });

describe("the campaign's feats", async () => {
  const plain = by('usual', 'chandler', 1);
  const cruel = by('cruel', 'mummer', 19);
  const poor = by('poor', 'leech', 6);
  const short = by('usual', 'leech', 2);
  const hardest = by('usual', 'leech', 2, { tier: 10 });
  await itEarnsEveryFeat(
    game,
    {
      'out-of-the-parish': plain,
      'do-go-on': hardest,
      'works-outing': plain,
      'lighting-down-time': plain,
      'remembered-in-the-will': by('sleepless', 'leech', 18),
      'under-new-management': plain,
      'group-booking': cruel,
      'hot-glass-cold-tap': plain,
      'repeat-prescription': poor,
      'and-another-thing': by('usual', 'mummer', 31),
      'soft-touch': by('kind', 'keeper', 4),
      'a-fair-likeness': cruel,
      'up-all-night': by('sleepless', 'keeper', 4),
      'table-for-one': by('lonely', 'mummer', 7),
      'slim-volume': by('slim', 'chandler', 17),
      'the-plot-curdles': by('usual', 'keeper', 4, { twists: 'advance,brambles,ink,pet' }),
      'not-a-hair': by('usual', 'keeper', 4),
      'nothing-to-declare': poor,
      'the-realm-regrets': hardest,
    },
    {
      'out-of-the-parish': short,
      'lighting-down-time': by('usual', 'chandler', 5),
      'do-go-on': plain,
      'under-new-management': cruel,
      'soft-touch': plain,
      'a-fair-likeness': plain,
      'up-all-night': plain,
      'table-for-one': plain,
      'slim-volume': plain,
      'the-plot-curdles': by('usual', 'chandler', 1, { twists: 'knuckles,reading,meter' }),
      'not-a-hair': plain,
      'nothing-to-declare': plain,
      'the-realm-regrets': plain,
    },
  );

  it.each([
    ['and-another-thing', 'mummer', 31],
    ['not-a-hair', 'keeper', 4],
  ])('withholds %s for a twist alone', async (id, character, seed) => {
    const run = marchAs('usual', seed, { character, twists: 'reading' });
    const feat = (await game.loadReview()).feats.find((each) => each.id === id);
    const blind = { ...feat, when: (moment) => feat.when({ ...moment, options: {} }) };
    expect((await reviewRun(run, { feats: [blind], marks: () => [] })).feats).toEqual([id]);
    expect((await findingsOf(run)).feats).not.toContain(id);
  });
});

const WINNING_SEEDS = {
  advance: ['leech', 2],
  sticky: ['keeper', 4],
  brambles: ['chandler', 1],
  casual: ['mummer', 3],
  knuckles: ['keeper', 4],
  reading: ['mummer', 3],
  ink: ['leech', 2],
  meter: ['chandler', 5],
  siege: ['leech', 2],
  pet: ['mummer', 7],
  variety: ['keeper', 4],
  plate: ['chandler', 1],
};

it.each(TABLE.twists.map(({ id }) => id))('the skilled bot wins under the twist %s', (twists) => {
  const [character, seed] = WINNING_SEEDS[twists];
  expect(marchAs('usual', seed, { character, twists }).result().status).toBe('won');
});
