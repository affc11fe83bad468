import { describe, expect, it } from 'vitest';
import { reviewRun } from '../../src/core/records/reviewing.ts';
import { game as campaign } from '../../src/games/traphouse/campaign.ts';
import { game as endless } from '../../src/games/traphouse/index.ts';
import { traphouse } from '../../src/games/traphouse/manifest.ts';
import { findingsOf } from '../support/feats.ts';
import { begin } from '../support/runs.ts';
import { hunt } from '../support/traphouse-feats.ts';

const keysIn = ({ met }) => met.map(({ key }) => key);

it('marks fights, the boss and the worst blows, and names the killer', async () => {
  const run = hunt({ seed: 1, character: 'ladle', style: 'batsman' });
  const { marks, killer, met } = await findingsOf(run);
  const labels = (kind) => marks.flatMap((mark) => (mark.kind === kind ? mark.label : []));
  expect(labels('fight')).toEqual(
    [1, 2].flatMap((floor) => Array(7 - floor).fill(`A fight on floor ${floor}`)),
  );
  expect(labels('boss')).toEqual([expect.stringMatching(/^The (Butler|Dowager)$/)]);
  expect(labels('blow')).toEqual(Array(3).fill(expect.stringMatching(/^[A-Z].+ hits for \d+$/)));
  expect(killer.key).toBe(run.view().killedBy);
  expect(keysIn({ met })).toContain('pit');
});

it('meets what each hunter begins with', async () => {
  const found = await findingsOf(hunt({ seed: 1, players: 2, tier: 9, ticks: 300 }));
  expect(keysIn(found)).toEqual(
    expect.arrayContaining(['rook', 'bodkin', 'm1911', 'knife', 'spring', 'keg', 'brittle']),
  );
});

it.each([
  { mode: 'easy', seed: 2, style: 'pistol', floor: 2 },
  { assist: true, seed: 1, character: 'bodkin', style: 'unarmed', ticks: 600 },
  { players: 3, seed: 1, character: 'bodkin', style: 'unarmed', ticks: 900 },
])('gives no feat for %j, though the same deeds would earn one alone', async (settings) => {
  const run = hunt(settings);
  const review = await run.game.loadReview();
  const options = run.game.options({});
  const feats = review.feats.map((feat) => ({
    ...feat,
    when: (now) => feat.when({ ...now, options }),
  }));
  expect((await reviewRun(run, { ...review, feats })).feats).not.toEqual([]);
  expect((await findingsOf(run)).feats).toEqual([]);
});

it('opens each locked hunter by a feat that there is', async () => {
  const { feats } = await campaign.loadReview();
  const hunters = campaign.locks.all.filter(({ setting }) => setting === 'character');
  expect(
    hunters.map(({ feat }) => feats.find(({ id }) => id === feat)?.text.match(/\d+/)[0]),
  ).toEqual(['3', '5', '9']);
});

describe.each([
  ['the endless game', endless, traphouse],
  ['the campaign', campaign, traphouse.separateModes.campaign],
])('the gallery of %s', (_, game, manifest) => {
  it('has something on every shelf, and a picture of each', async () => {
    const { Portrait } = await manifest.loadGallery();
    const content = await manifest.loadContent();
    const { shelves } = await game.loadReview();
    const { tuning, start } = begin(game);
    const listed = content.list(tuning, start.options);
    for (const { kind } of shelves) {
      const shelf = listed.filter((listing) => listing.kind === kind);
      expect(shelf).not.toEqual([]);
      for (const listing of shelf)
        expect(Portrait({ listing }).props.of.width, listing.id).toBeGreaterThan(3);
    }
  });
});
