import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { challengeOf } from '../../src/core/records/challenge.ts';
import { streakOn } from '../../src/core/records/daily.ts';
import { deleteRuns } from '../../src/core/records/deleting.ts';
import { shutAfter } from '../../src/core/records/locks.ts';
import { scoresOrNone } from '../../src/core/records/scores.ts';
import { giveUp } from '../../src/core/records/scoring.ts';
import { counting } from '../../src/core/records/tables.ts';
import { findLatest } from '../../src/core/storage/find.ts';
import { game as campaign } from '../../src/games/villain/campaign.ts';
import { game } from '../../src/games/villain/index.ts';
import { start } from '../../src/index.ts';
import { listedWords, scoredWords } from '../../src/kit/results.ts';
import { addressOf, readAddress } from '../../src/ui/address.ts';
import { openRun } from '../../src/ui/open-run.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { begin, range, typist } from '../support/runs.ts';
import { playOn, runsOf } from '../support/sessions.ts';
import { carry } from '../support/transfer.ts';

const manifest = manifestOf('villain');

const open = (profile, address) => openRun(profile, game, readAddress(address).request, manifest);

/** Opens an address, and makes the one move that gets its run stored. */
async function playAt(profile, query) {
  const { slot } = await open(profile, `#/villain?${query}`);
  return playOn(slot, [typist(slot.run).frame.choices[0].command]);
}

const ending = (status, depth, tier = 0) => ({
  game: 'villain',
  table: { mode: 'campaign', options: { character: 'keeper', tier } },
  status,
  score: 1,
  depth,
  turns: 90,
});

describe('as a separate mode', () => {
  it('is played by the library, with nothing locked', async () => {
    const play = await start('villain', { mode: ' Campaign', character: 'mummer', tier: 10 });
    expect(JSON.parse(play.replay())).toMatchObject({
      game: 'villain',
      options: { mode: 'campaign', character: 'mummer', tier: 10 },
    });
  });

  it('resumes the latest run whatever its mode, or the latest of one mode', async () => {
    const profile = memoryProfile();
    const latest = async (mode?) => (await findLatest(profile, game, mode)).slot.run.game;
    await playAt(profile, 'mode=career');
    await playAt(profile, 'mode=campaign');
    expect(await latest()).toBe(campaign);
    expect(await latest('career')).toBe(game);
    await playAt(profile, 'mode=career');
    expect(await latest()).toBe(game);
  });

  it('goes on from the copy before a damaged save', async () => {
    const profile = memoryProfile();
    const slot = await playAt(profile, 'mode=campaign&seed=1');
    await playOn(slot, [typist(slot.run).frame.choices[0].command]);
    profile.store.documents.set(slot.name, '{');
    expect((await findLatest(profile, game)).slot.run).toMatchObject({ turn: 1 });
  });

  it('is exported and imported, and listed by its stops', async () => {
    const [home, away] = [memoryProfile(), memoryProfile()];
    const { run } = await playAt(home, 'mode=campaign&character=leech&tier=2&seed=1');
    expect(await carry(home, away)).toBe('1 run: new.');
    expect((await findLatest(away, game)).slot.run.snapshot()).toEqual(run.snapshot());
    const [header] = await runsOf(away);
    const result = { status: 'playing', score: 0, depth: 5 };
    expect(listedWords(manifest, { ...header, result })).toContain('stop 5');
  });

  it('has challenge links that carry the villain and the tier, locked or not', async () => {
    const run = begin(campaign, '7', { mode: 'campaign', character: 'leech', tier: 4 });
    const { slot } = await open(memoryProfile(), addressOf('villain', await challengeOf(run)));
    expect(slot.run.start).toEqual(run.start);
  });

  it.each([
    ['lost', 34, 'Reached stop 34 in 90 turns'],
    ['won', 34, 'Won in 90 turns'],
    ['lost', 35, 'Won, and reached stop 35 in 90 turns'],
  ])('tells of a score that was %s at stop %i', (status, depth, words) => {
    expect(scoredWords(manifest, ending(status, depth))).toBe(words);
  });
});

it.each([
  ['lost', 11, 0, []],
  ['lost', 12, 0, ['chandler']],
  ['lost', 22, 0, ['chandler']],
  ['lost', 23, 0, ['chandler', 'leech']],
  ['lost', 34, 0, ['chandler', 'leech']],
  ['won', 34, 0, ['chandler', 'leech', 'mummer', 1]],
  ['lost', 35, 0, ['chandler', 'leech', 'mummer', 1]],
  ['won', 34, 2, ['chandler', 'leech', 'mummer', 1, 2, 3]],
  ['won', 34, 9, ['chandler', 'leech', 'mummer', ...range(10, 1)]],
])('a march %s at stop %i of tier %i opens %j', (status, depth, tier, opened) => {
  const { locks } = campaign;
  const shut = shutAfter(locks, [ending(status, depth, tier)]);
  expect(locks.all.filter((lock) => !shut.includes(lock)).map(({ value }) => value)).toEqual(
    opened,
  );
});

describe('its daily', () => {
  const [MARCH, RAID] = ['daily=today&mode=campaign', 'daily=today&mode=daily'];

  it('takes each villain in turn, at tier 0', () => {
    const days = range(4, 1).map((day) => campaign.options(campaign.daily(`2027-03-0${day}`)));
    expect(days.map(({ character, tier }) => `${character} ${tier}`)).toEqual([
      'mummer 0',
      'keeper 0',
      'chandler 0',
      'leech 0',
    ]);
  });

  it("has a first try and a score apart from the raid's", async () => {
    const profile = memoryProfile();
    const slots = [await playAt(profile, MARCH), await playAt(profile, RAID)];
    expect(slots.map(({ run }) => run.start)).toMatchObject([
      { seed: 'daily-2027-03-01.campaign', practice: false },
      { seed: 'daily-2027-03-01', practice: false },
    ]);
    expect((await open(profile, `#/villain?${MARCH}`)).slot.id).toBe(slots[0].id);
    await giveUp(slots[0]);
    expect((await playAt(profile, MARCH)).run.start.practice).toBe(true);
    expect((await open(profile, `#/villain?${RAID}`)).slot.id).toBe(slots[1].id);
    await giveUp(slots[1]);
    expect(counting(await scoresOrNone(profile.store))).toHaveLength(2);
  });

  it('is not tried afresh by deleting the first try', async () => {
    const profile = memoryProfile();
    await playAt(profile, MARCH);
    await deleteRuns(profile, await runsOf(profile));
    expect((await playAt(profile, MARCH)).run.start.practice).toBe(true);
  });

  it.each([
    `${MARCH}&tier=1`,
    'mode=campaign&character=mummer&seed=daily-2027-03-01',
    'mode=daily&seed=daily-2027-03-01.campaign',
  ])('calls %s practice', async (query) => {
    expect((await playAt(memoryProfile(), query)).run.start.practice).toBe(true);
  });

  it('keeps the streak', () => {
    const seeds = ['daily-2027-02-28', 'daily-2027-03-01.campaign'];
    expect(
      streakOn(
        '2027-03-01',
        seeds.map((seed) => ({ seed })),
      ),
    ).toBe(2);
  });
});
