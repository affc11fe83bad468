import { expect, it } from 'vitest';
import { reviewRun } from '../../src/core/records/reviewing.ts';

export async function findingsOf(run) {
  return reviewRun(run, await run.game.loadReview());
}

/**
 * Makes a test for each feat of a Game. `plays` holds, by the feat's id, a function that gives a run
 * which was played from its seed and earns it. Feats that share a function share one run. `misses`
 * holds runs that come near a feat and must not earn it.
 */
export async function itEarnsEveryFeat(game, plays, misses = {}) {
  const { feats } = await game.loadReview();
  const found = new Map();
  const earnedBy = (play) => {
    if (!found.has(play)) found.set(play, Promise.resolve(play()).then(findingsOf));
    return found.get(play).then((findings) => findings.feats);
  };
  it('has a play for every feat, and for no other', () => {
    expect(Object.keys(plays).sort()).toEqual(feats.map(({ id }) => id).sort());
  });
  for (const [id, play] of Object.entries(plays))
    it(`earns ${id}`, async () => expect(await earnedBy(play)).toContain(id));
  for (const [id, play] of Object.entries(misses))
    it(`withholds ${id}`, async () => expect(await earnedBy(play)).not.toContain(id));
}
