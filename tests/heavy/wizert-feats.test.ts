import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { naive } from '../../src/games/wizert/bots/deep/naive.ts';
import { game } from '../../src/games/wizert/deep.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import * as stunts from '../wizert/deep/stunts.ts';

const { played, skilled } = stunts;
const whole = (policy, seed, settings) => () => played(policy, seed, settings);
const toFloor4 = (policy, seed, settings) => () => played(policy, seed, settings, 3);

const usual = whole(skilled, 5);
const hasty = toFloor4(stunts.hurried, 4);
const doomed = whole(() => naive(Dice.seeded('1')), 1, { kit: 'quack' });

describe('the feats of the Deep', async () => {
  await itEarnsEveryFeat(
    game,
    {
      heckler: usual,
      'dropped-a-clanger': hasty,
      'mixing-your-drinks': toFloor4(stunts.tippling, 9),
      'only-passing': hasty,
      'stand-well-back': usual,
      'odd-jobs': () => played(stunts.handy, 1, {}, 6),
      'percussion-section': toFloor4(stunts.drumming, 1),
      'all-as-planned': toFloor4(stunts.leaving(1), 4),
      fortissimo: usual,
      'dawn-chorus': usual,
      corked: whole(stunts.sober, 4),
      'smokeless-fuel': whole(stunts.fireless, 1),
      'in-knots': whole(skilled, 1, { twists: 'winks,tongue,chinks,duets' }),
      'not-a-crease': whole(stunts.spotless, 4),
      'just-browsing': whole(stunts.browsing, 13),
      'the-last-word': whole(skilled, 1, { tier: 5 }),
    },
    {
      heckler: hasty,
      'dropped-a-clanger': doomed,
      // Three potions, of which two are the same.
      'mixing-your-drinks': toFloor4(stunts.tippling, 1),
      // Six foes.
      'only-passing': toFloor4(stunts.hurried, 3),
      'stand-well-back': hasty,
      'odd-jobs': usual,
      'percussion-section': usual,
      'all-as-planned': toFloor4(stunts.leaving(2), 3),
      fortissimo: hasty,
      'dawn-chorus': doomed,
      corked: usual,
      'smokeless-fuel': usual,
      'in-knots': usual,
      'not-a-crease': usual,
      'just-browsing': usual,
      'the-last-word': usual,
    },
  );

  it('gives nothing for slipping past foes that a twist has put to sleep', async () => {
    const run = played(stunts.tiptoeing, 4, { twists: 'winks' }, 3);
    expect(run.result()).toMatchObject({ depth: 4, score: 340 });
    expect((await findingsOf(run)).feats).not.toContain('only-passing');
  });
});

it('marks a fight once, and the boss apart', async () => {
  const { marks } = await findingsOf(hasty());
  const starts = marks.filter(({ kind }) => kind !== 'blow');
  expect(starts.at(-1)).toMatchObject({ kind: 'boss', label: 'Bellwether' });
  expect(new Set(starts.map(({ turn }) => turn)).size).toBe(starts.length);
  expect(marks.find(({ kind }) => kind === 'blow').label).toMatch(/^\w.+'s .+ hits for \d+$/);
});

it('meets what a kit starts with, and names the killer', async () => {
  const run = doomed();
  const { met, killer } = await findingsOf(run);
  expect(met.map(({ key }) => key)).toEqual(
    expect.arrayContaining(['nettle', 'Vintage Cork', 'drowse']),
  );
  expect(killer.key).toBe(run.view().summary.bane.foe);
});
