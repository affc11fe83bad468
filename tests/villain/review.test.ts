import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { inMode } from '../../src/core/sim/modes.ts';
import { game as campaign } from '../../src/games/villain/campaign.ts';
import { campaignIcons } from '../../src/games/villain/content/campaign/icons.ts';
import { sparedCardOf } from '../../src/games/villain/content/campaign/table.ts';
import { allIcons } from '../../src/games/villain/content/icons.ts';
import { game } from '../../src/games/villain/index.ts';
import { campaignFigurePicture } from '../../src/games/villain/web/art/campaign/figures.ts';
import { TABLE } from '../support/campaign.ts';
import { march } from '../support/campaign-policies.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import { begin, range, typist } from '../support/runs.ts';
import { raidAs } from './ways.ts';

const BY_HAND = { build: 'duellist', shunned: ['cast', 'summon'] };
const featsOf = async (run) => (await findingsOf(run)).feats;

describe("a raid's feats", async () => {
  const byHand = () => raidAs(7, BY_HAND);
  const famous = () => raidAs(15, { mode: 'daily' });
  const early = () => raidAs(1, { ...BY_HAND, home: 4 });
  await itEarnsEveryFeat(
    game,
    {
      'home-for-tea': () => raidAs(1, { home: 5 }),
      'lost-for-words': () => raidAs(1, BY_HAND),
      'the-personal-touch': byHand,
      'corks-in': () => raidAs(17, { mode: 'daily', shunned: ['use'] }),
      'overnight-success': famous,
    },
    {
      'home-for-tea': early,
      'lost-for-words': byHand,
      'the-personal-touch': famous,
      'corks-in': famous,
      'overnight-success': byHand,
    },
  );

  it('are the same in a career and in its raid alone, whatever came before', async () => {
    // The first raid uses items, and the second does not.
    const career = raidAs(2, { raids: 2, shunned: ['use'], from: 1 });
    const raid = career.lastEpisode();
    expect(career.recording.inputs.some((input) => input.startsWith('use'))).toBe(true);
    expect(raid.start.options.mode).toBe('copy');
    for (const run of [career, raid]) expect(await featsOf(run)).toContain('corks-in');
  });

  it('are not for a villain who has outgrown them', async () => {
    const career = raidAs(4, { raids: 2, shunned: ['use'] });
    expect(career.result().depth).toBeGreaterThan(20);
    for (const run of [career, career.lastEpisode()])
      expect(await featsOf(run)).not.toContain('overnight-success');
  });
});

it('has 20 feats or more, with two looks, and one for each locked villain', async () => {
  const feats = [...(await game.loadReview()).feats, ...(await campaign.loadReview()).feats];
  const ids = feats.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.length).toBeGreaterThanOrEqual(20);
  expect(feats.flatMap(({ look, rank }) => (look ? `${rank} ${look}` : []))).toEqual([
    'silver moonlit',
    'gold gilded',
  ]);
  const named = campaign.locks.all.flatMap(({ feat }) => feat ?? []);
  expect(named.filter((id) => ids.includes(id))).toHaveLength(3);
  for (const { tryIn } of feats) (tryIn.mode === 'campaign' ? campaign : game).options(tryIn);
});

describe.each([
  ['career', game, (seed) => raidAs(seed, BY_HAND).lastEpisode(), ['crook', 'sabre', 'imp']],
  ['campaign', campaign, (seed) => march('naive', seed), ['keeper', 'spite', 'wolf']],
])('the review of a %s', async (mode, played, play, kit) => {
  const manifest = inMode(manifestOf('villain'), mode);
  const { tuning, start } = begin(played);
  const listings = (await manifest.loadContent()).list(tuning, start.options);
  const listingOf = ({ kinds, key }) =>
    listings.find(({ kind, id, name }) => kinds.includes(kind) && [id, name].includes(key));

  it.each(range(3, 1))(
    'names what was met, the killer and the worst blows, on seed %i',
    async (seed) => {
      const { met, killer, marks } = await findingsOf(play(seed));
      const found = met.flatMap((each) => listingOf(each) ?? []);
      expect(found.map(({ id }) => id)).toEqual(expect.arrayContaining(kit));
      expect(listingOf(killer)?.name ?? killer.key).toMatch(/^[A-Z]/);
      const fights = marks.filter(({ kind }) => kind !== 'blow');
      expect(fights[0].label).toMatch(/^(Level|Stop) 1: /);
      for (const { label } of fights)
        expect(
          found.some(({ name, kind }) => /enemy|boss/.test(kind) && label.includes(name)),
        ).toBe(true);
      const blows = marks.filter(({ kind }) => kind === 'blow');
      expect(blows).toHaveLength(3);
      for (const { label, harm } of blows)
        expect(label).toMatch(new RegExp(`^[A-Z].* for ${harm}$`));
    },
  );

  it('has a picture for everything on its shelves', async () => {
    const { Portrait } = await manifest.loadGallery();
    const { shelves } = await played.loadReview();
    const icons = [...allIcons(), ...campaignIcons()];
    for (const { kind } of shelves) {
      const shelf = listings.filter((listing) => listing.kind === kind);
      expect(shelf, kind).not.toEqual([]);
      for (const listing of shelf) {
        const { icon, id } = Portrait({ listing }).props;
        if (icon) expect(icons).toContain(icon);
        else expect(campaignFigurePicture(id).width, id).toBeGreaterThan(8);
      }
    }
  });
});

it('can meet every ally, card and villain of the campaign', async () => {
  const starts = Object.keys(TABLE.characters).map((character) => {
    const play = typist(begin(campaign, 1, { character }));
    play.send('1');
    return findingsOf(play.run);
  });
  const reachable = [
    ...(await Promise.all(starts)).flatMap(({ met }) => met.map(({ key }) => key)),
    ...Object.values(TABLE.pools.cards).flat(),
    ...Object.values(TABLE.groups).flatMap(({ wavers, heroes }) =>
      wavers ? sparedCardOf(heroes[0]) : [],
    ),
  ];
  const cards = Object.keys(TABLE.cards).filter(
    (id) => !id.endsWith('+') && TABLE.cards[id].rarity !== 'token',
  );
  const all = [...cards, ...Object.keys(TABLE.characters)];
  expect(all.filter((id) => !reachable.includes(id))).toEqual([]);
});
