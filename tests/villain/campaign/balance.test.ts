// Small samples of the figures in docs/balance.md.

import { expect, it } from 'vitest';
import { TABLE } from '../../support/campaign.ts';
import { march } from '../../support/campaign-policies.ts';
import { range } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

function winShare(policy, seeds, tier = 0) {
  const results = Object.keys(TABLE.characters).flatMap((character) =>
    range(seeds, 1001).map((seed) => march(policy, seed, { character, tier }).result().status),
  );
  return results.filter((status) => status === 'won').length / results.length;
}

it.each(['naive', 'shields first', 'shields last', 'hoards mana'])('"%s" seldom wins', (policy) => {
  expect(winShare(policy, sample(20, 2))).toBeLessThanOrEqual(0.15);
});

it.skipIf(sample(false, true))('the skilled bot wins most marches at tier 0, and not all', () => {
  const share = winShare('skilled', 8);
  expect(share).toBeGreaterThanOrEqual(0.6);
  expect(share).toBeLessThanOrEqual(0.9);
});
