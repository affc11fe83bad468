import { describe, expect, it } from 'vitest';
import { letBotPlay } from '../../../src/core/sim/bot.ts';
import { bots } from '../../../src/games/wizert/bots/deep/index.ts';
import { game } from '../../../src/games/wizert/deep.ts';
import { playedBy } from '../../support/deep.ts';
import { LAZY, LESSER } from '../../support/deep-policies.ts';
import { begin, range } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

/** `npm run deep` takes the whole samples, which are too long for every change. */
const IS_WHOLE = process.env.SAMPLES === 'deep';
/** The game was tuned on lower seeds. */
const FIRST_SEED = 5001;

const runsOf = (policy, tier, count) =>
  range(count, FIRST_SEED).map((seed) => playedBy(policy, seed, tier));
const share = (runs, test) => runs.filter(test).length / runs.length;
const isWin = ({ status }) => status === 'won';

function winsOf(policy, tier, count) {
  const runs = runsOf(policy, tier, count);
  expect(runs.filter(({ status }) => status === 'playing')).toHaveLength(0);
  if (IS_WHOLE) console.log(`${policy}, tier ${tier}: ${share(runs, isWin)}`);
  return share(runs, isWin);
}

describe.each(Object.keys(LAZY))('the lazy policy "%s"', (policy) => {
  it('seldom wins at tier 0, and never at tier 5', () => {
    expect(winsOf(policy, 0, IS_WHOLE ? 200 : sample(200, 10))).toBeLessThanOrEqual(0.2);
    expect(winsOf(policy, 5, IS_WHOLE ? 200 : sample(200, 10))).toBe(0);
  });
});

it('is never won at random', () => {
  const runs = range(IS_WHOLE ? 200 : sample(200, 10), FIRST_SEED).map((seed) =>
    letBotPlay(begin(game, seed), bots, 'random').result(),
  );
  expect(share(runs, isWin)).toBe(0);
});

it('is mostly won by skill, with no one spell, and seldom by one Fireball', () => {
  const runs = runsOf('skilled', 0, IS_WHOLE ? 200 : sample(20, 3));
  const sum = (field) => runs.reduce((total, run) => total + run[field], 0);
  expect(share(runs, isWin)).toBeGreaterThanOrEqual(0.65);
  expect(sum('oneFireball') / sum('fights')).toBeLessThanOrEqual(0.3);
  // A small sample cannot tell these from chance.
  if (!IS_WHOLE) return;
  expect(share(runs, isWin)).toBeLessThanOrEqual(0.95);
  const wins = runs.filter(isWin);
  const shares = runs[0].run.tuning.pools.spells
    .slice(1)
    .map((id) => [id, share(wins, ({ cast, carried }) => cast.has(id) || carried.includes(id))]);
  console.log(
    `skilled: ${share(runs, isWin)}; one Fireball: ${sum('oneFireball') / sum('fights')}; ${shares.join('; ')}`,
  );
  expect(shares.filter(([, part]) => part > 0.6)).toEqual([]);
});

describe.runIf(IS_WHOLE)('over 200 seeds', () => {
  it('is harder at each second tier, and can still be won at the last', () => {
    const [first, middle, last] = [1, 3, 5].map((tier) => winsOf('skilled', tier, 200));
    expect([first > middle, middle > last]).toEqual([true, true]);
    expect(last).toBeGreaterThanOrEqual(0.1);
    expect(last).toBeLessThanOrEqual(0.4);
  });

  it.each(Object.keys(LESSER))('is much harder when skilled but for: %s', (policy) => {
    expect(winsOf(policy, 0, 200)).toBeLessThanOrEqual(0.5);
  });
});
