import { describe, expect, it } from 'vitest';
import { game as campaign } from '../../src/games/traphouse/campaign.ts';
import { TWISTS } from '../../src/games/traphouse/content/campaign/twists.ts';
import { game as endless } from '../../src/games/traphouse/index.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import { hunt } from '../support/traphouse-feats.ts';

/** However many tests ask for it, it is played once. */
function once(settings) {
  let run = null;
  return () => {
    run ??= hunt(settings);
    return run;
  };
}

/** A win takes the bot some seconds, so these five hold all twelve twists between them. */
const MIXES = {
  trapper: { seed: 4, twists: 'damp,seconds,potluck' },
  brawler: { seed: 4, twists: 'china,leech,close' },
  host: { seed: 6, character: 'ladle', twists: 'footsteps,rush' },
  skater: { seed: 10, character: 'ladle', twists: 'ashes,wax' },
  topTier: { seed: 56, twists: 'tumble,skittles', tier: 10 },
};
const WINS = Object.fromEntries(Object.entries(MIXES).map(([name, mix]) => [name, once(mix)]));

describe('the skilled bot', () => {
  it('wins under every twist', () => {
    const won = Object.values(WINS)
      .map((play) => play())
      .filter((run) => run.result().status === 'won');
    expect(won.flatMap(({ start }) => start.options.twists.split(',')).sort()).toEqual(
      TWISTS.map(({ id }) => id).sort(),
    );
  });

  // A minute in all: npx vitest run --project heavy --mode twists tests/heavy/traphouse-feats
  it.runIf(process.env.SAMPLES === 'twists').each([
    ['damp', 2, 'ladle'],
    ['footsteps', 4, 'rook'],
    ['china', 4, 'rook'],
    ['tumble', 3, 'wisp'],
    ['ashes', 4, 'rook'],
    ['seconds', 4, 'rook'],
    ['skittles', 2, 'ladle'],
    ['rush', 7, 'wisp'],
    ['leech', 2, 'ladle'],
    ['potluck', 4, 'rook'],
    ['close', 4, 'rook'],
    ['wax', 3, 'wisp'],
  ])('wins under %s alone', (twists, seed, character) => {
    expect(hunt({ seed, character, twists }).result().status).toBe('won');
  });
});

describe("the campaign's feats", async () => {
  const unarmed = once({ seed: 3, character: 'bodkin', style: 'unarmed', floor: 2 });
  const tidy = once({ seed: 1, character: 'wisp', floor: 3 });
  const hasty = { seed: 5, character: 'ladle', style: 'hasty', floor: 2 };
  await itEarnsEveryFeat(
    campaign,
    {
      'below-stairs': tidy,
      'loose-floorboard': once({ seed: 2, style: 'blade', twists: 'skittles', floor: 2 }),
      'all-mod-cons': once({ seed: 1, character: 'bodkin', style: 'unarmed', ticks: 600 }),
      'wet-feet': WINS.trapper,
      'straight-bat': once({ seed: 3, character: 'ladle', style: 'batsman', ticks: 11_200 }),
      'breaking-the-ice': once({ seed: 1, character: 'wisp', style: 'hasty', ticks: 4900 }),
      'dinner-for-six': once({ ...hasty, seed: 8, ticks: 3800 }),
      'chain-letter': unarmed,
      'mind-the-step': tidy,
      'hands-in-pockets': unarmed,
      'quiet-hours': unarmed,
      'good-posture': once({ seed: 2, style: 'upright', floor: 3 }),
      'flying-visit': once(hasty),
      'not-a-hair': tidy,
      'behind-the-scenes': WINS.trapper,
      'vacant-possession': WINS.trapper,
      'house-trained': WINS.trapper,
      'out-of-true': WINS.trapper,
      freehold: WINS.topTier,
    },
    {
      'wet-feet': tidy,
      'loose-floorboard': tidy,
      'straight-bat': tidy,
      'breaking-the-ice': tidy,
      'dinner-for-six': unarmed,
      'chain-letter': tidy,
      'hands-in-pockets': tidy,
      'quiet-hours': tidy,
      'good-posture': tidy,
      'flying-visit': tidy,
      'house-trained': WINS.topTier,
      'out-of-true': WINS.topTier,
      freehold: WINS.trapper,
    },
  );

  it('withholds flying-visit from a run with twists, however fast', async () => {
    const run = hunt({ ...hasty, twists: 'rush' });
    expect([run.result().depth, run.turn < 4200]).toEqual([2, true]);
    expect((await findingsOf(run)).feats).not.toContain('flying-visit');
  });
});

describe("the endless game's feats", async () => {
  const pistol = once({ mode: 'run', seed: 2, style: 'pistol', floor: 4 });
  const fencer = once({ mode: 'run', seed: 1, style: 'fencer', floor: 3 });
  const deep = once({ mode: 'run', seed: 3, floor: 13 });
  await itEarnsEveryFeat(
    endless,
    {
      'wipe-your-feet': pistol,
      'notice-to-quit': pistol,
      'over-a-barrel': fencer,
      'came-with-the-house': pistol,
      'cutlery-only': fencer,
      'unlucky-for-some': deep,
    },
    {
      'wipe-your-feet': fencer,
      'notice-to-quit': fencer,
      'over-a-barrel': pistol,
      'came-with-the-house': deep,
      'cutlery-only': pistol,
      'unlucky-for-some': pistol,
    },
  );
});
