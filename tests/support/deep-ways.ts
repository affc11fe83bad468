import { expect, it } from 'vitest';
import { playedBy } from './deep.ts';
import { TRIES } from './deep-policies.ts';
import { isWonBySearch } from './deep-search.ts';
import { range } from './runs.ts';
import { sample } from './samples.ts';

const SEARCHES = 70;
const IS_WHOLE = process.env.SAMPLES === 'deep';

/** A win is the proof that a seed's own resources pay for all eight floors. Each half has a file, and so a processor. */
export function payForHalf(half) {
  it('can be paid for, from the top to the Hush', { timeout: 7_200_000 }, () => {
    const seeds = range(IS_WHOLE ? 5000 : sample(10, 1), 10_001 + half * 5000);
    const tries = seeds.map((seed) =>
      ['skilled', ...TRIES].findIndex((policy) => playedBy(policy, seed).status === 'won'),
    );
    const hard = seeds.filter((_, index) => tries[index] < 0);
    if (IS_WHOLE)
      console.log(
        `${tries.filter((index) => index === 0).length} won at once, and ${hard.length} needed a search`,
      );
    expect(
      hard.filter((seed) => !range(SEARCHES).some((round) => isWonBySearch(seed, round))),
    ).toEqual([]);
  });
}
