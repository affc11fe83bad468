import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importAll } from '../../src/archive/import.ts';
import { incomingDocument } from '../../src/archive/incoming.ts';
import { GAMES, loadMode, MODES, manifestOf } from '../../src/catalog.ts';
import { deleteRuns } from '../../src/core/records/deleting.ts';
import { readShut } from '../../src/core/records/locks.ts';
import { featKey, logbookLedger } from '../../src/core/records/logbook.ts';
import { marksOf } from '../../src/core/records/reviewing.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { takeOver } from '../../src/core/replay/take-over.ts';
import { setupFor } from '../../src/core/sim/editions.ts';
import { Run } from '../../src/core/sim/run.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { backlogIn } from '../../src/progress/backlog.ts';
import { catchUp } from '../../src/progress/catch-up.ts';
import { shelvesOf } from '../../src/progress/collection.ts';
import { featsOf } from '../../src/progress/feats.ts';
import { allStatistics } from '../../src/progress/statistics.ts';
import { findingsOf } from '../support/feats.ts';
import { contentsOf, memoryProfile } from '../support/memory-store.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { botRun, keep, playOn, runsOf } from '../support/sessions.ts';
import { carry, exported, importArchive } from '../support/transfer.ts';

const won = await botRun('wizert', 1, { mode: 'rabid' });
const lost = await botRun('wizert', 2, {}, 'naive');
const escaped = await botRun('labyrinth', 1);

const logbookOf = ({ store }) => logbookLedger(store).read();
const featsIn = async (profile) => Object.keys((await logbookOf(profile)).feats).sort();
const caughtUp = async (profile) => catchUp(profile, await backlogIn(profile.store));
const statisticsIn = async (profile) =>
  (await allStatistics(profile.store, await logbookOf(profile))).map(
    ({ statistics }) => statistics,
  );
const keysOf = async (...runs) => {
  const each = runs.map(async (run) =>
    (await findingsOf(run)).feats.map((id) => featKey(run.game.id, id)),
  );
  return (await Promise.all(each)).flat().sort();
};

describe('the feats', () => {
  it('are at least 80, and ten for each game, with names of their own and settings that can be played', async () => {
    const lists = await Promise.all(GAMES.map(featsOf));
    expect(lists.flat().length).toBeGreaterThanOrEqual(80);
    expect(new Set(lists.flat().map(({ name }) => name.toLowerCase())).size).toBe(
      lists.flat().length,
    );
    for (const feats of lists) {
      expect(feats.length).toBeGreaterThanOrEqual(10);
      expect(new Set(feats.map(({ id }) => id)).size).toBe(feats.length);
      expect(feats.flatMap(({ look }) => look ?? [])).toEqual(['moonlit', 'gilded']);
      for (const { game, tryIn } of feats) await setupFor(await manifestOf(game).load(), tryIn);
    }
  });

  it.each(MODES.filter(({ mode }) => mode))(
    'of $manifest.id include each that a lock names',
    async (mode) => {
      const game = await loadMode(mode);
      const ids = (await game.loadReview()).feats.map(({ id }) => id);
      const named = (game.locks?.all ?? []).flatMap(({ feat }) => feat ?? []);
      expect(ids).toEqual(expect.arrayContaining(named));
      const { setting, steps } = mode.manifest.ladder;
      const choice = game.custom.choices.find((each) => each.setting === setting);
      expect(choice.values.map(({ value }) => value)).toEqual(steps);
    },
  );
});

it('tells a feat once, at the ending that first earns it', async () => {
  const profile = memoryProfile();
  const first = await keep(profile, won);
  expect(first.feats).toContain('abdication');
  const before = await logbookOf(profile);
  expect((await keep(profile, won)).feats).toEqual([]);
  expect((await logbookOf(profile)).feats).toEqual(before.feats);
});

it('earns nothing in practice, or from a replay that is studied and taken over at its last step', async () => {
  const profile = memoryProfile();
  await keep(profile, won, { practice: true });
  expect(await marksOf(won)).not.toEqual([]);
  const slot = await takeOver(profile, won, won.turn);
  expect(slot.run.turn).toBe(won.turn - 1);
  expect((await playOn(slot, [won.recording.inputs.at(-1)])).run.result().status).toBe('won');
  await caughtUp(profile);
  expect(await logbookOf(profile)).toMatchObject({ feats: {}, met: {} });
  expect(await featsIn(profile)).toEqual([]);
  expect(await scoreLedger(profile.store).read()).toEqual([]);
});

it('loses nothing when two windows end their games at once', async () => {
  const profile = memoryProfile();
  await Promise.all([
    keep(profile, won),
    keep(profile, escaped),
    keep(profile, lost),
    caughtUp(profile),
  ]);
  expect(await featsIn(profile)).toEqual(await keysOf(won, escaped, lost));
  expect(await statisticsIn(profile)).toMatchObject([
    { runs: 2, wins: 1, killers: [{ name: 'Banshee', deaths: 1 }] },
    { runs: 1, wins: 1, killers: [] },
  ]);
});

it('makes up for a crash before the records were written, and then has nothing left to do', async () => {
  const profile = memoryProfile();
  await keep(profile, won);
  for (const name of ['logbook', 'scores']) await profile.store.remove(name);
  await caughtUp(profile);
  expect(await statisticsIn(profile)).toMatchObject([{ runs: 1, wins: 1 }]);
  expect(await featsIn(profile)).toEqual(await keysOf(won));
  expect(await backlogIn(profile.store)).toEqual([]);
});

it('keeps scores while the logbook cannot be written, and leaves a newer one as it is', async () => {
  const profile = memoryProfile();
  const newer = '{"format":99,"kind":"logbook"}';
  profile.store.documents.set('logbook', newer);
  const { earnings } = await keep(profile, won);
  expect(earnings[0].notices).toEqual([expect.stringContaining('needs a newer Catacade')]);
  expect(await scoreLedger(profile.store).read()).toHaveLength(1);
  expect(profile.store.documents.get('logbook')).toBe(newer);
});

it('travels without its runs, and an import done twice, there and back, doubles nothing', async () => {
  const [home, away] = [memoryProfile(), memoryProfile()];
  await keep(home, won, { id: 'a' });
  await keep(home, lost, { id: 'b' });
  await deleteRuns(home, await runsOf(home));
  await keep(away, escaped, { id: 'c' });
  expect(await carry(home, away)).not.toContain('could not be read');
  const once = contentsOf(away);
  await carry(home, away);
  await importArchive(away, (await exported(home, 1000)).text);
  expect(contentsOf(away)).toEqual(once);
  await carry(away, home);
  await caughtUp(home);
  expect(await featsIn(home)).toEqual(await keysOf(won, lost, escaped));
  expect((await logbookOf(home)).feats).toEqual((await logbookOf(away)).feats);
  expect(await statisticsIn(home)).toEqual(await statisticsIn(away));
  expect((await statisticsIn(home))[0]).toMatchObject({ runs: 2, killers: [{ deaths: 1 }] });
});

it("earns from the first release's saves what its replays show, dated as they were played", async () => {
  const profile = memoryProfile();
  const folder = 'tests/released/format-1/saves';
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.recording'))) {
    const [save, recording] = [file.replace('.recording', ''), file].map((name) =>
      readFileSync(`${folder}/${name}`, 'utf8'),
    );
    await importAll(profile, incomingDocument(JSON.parse(save), recording.trim().split('\n')));
  }
  expect(await featsIn(profile)).toEqual([]);
  await caughtUp(profile);
  expect(await featsIn(profile)).toEqual([
    'labyrinth fresh-air',
    'labyrinth shadow-boxer',
    'quest sweet-dreams',
    'wizert abdication',
    'wizert walk-it-off',
  ]);
  const times = (await runsOf(profile)).map(({ savedAt }) => savedAt);
  for (const { at } of Object.values((await logbookOf(profile)).feats)) expect(times).toContain(at);
});

it('counts a run that is still under way, and again once it has gone on', async () => {
  const profile = memoryProfile();
  const [mode] = MODES;
  const run = Run.from(won.game, won.start);
  const slot = SaveSlot.create(profile, run);
  const met = [];
  for (const until of [1, won.turn - 1]) {
    for (const text of won.recording.inputs.slice(run.turn, until))
      run.play(run.game.format.readInput(text));
    await slot.save();
    await caughtUp(profile);
    const shelves = await shelvesOf(mode, await logbookOf(profile));
    met.push(shelves.find(({ kind }) => kind === 'boss').things.map(({ isMet }) => isMet));
  }
  expect(met).toEqual([[false], [true]]);
});

it('opens a kit by its feat', async () => {
  const { store } = memoryProfile();
  const { locks } = await loadMode(MODES.find(({ mode }) => mode === 'deep'));
  const kit = locks.all.find(({ setting }) => setting === 'kit');
  expect(await readShut(store, locks)).toContain(kit);
  const feats = { [featKey('wizert', kit.feat)]: { at: 1, rank: 'bronze' } };
  await logbookLedger(store).update((logbook) => ({ ...logbook, feats }));
  expect(await readShut(store, locks)).toEqual(locks.all.filter((lock) => lock !== kit));
});

it.each(MODES.filter(({ manifest }) => manifest.loadGallery))(
  'the collection of $manifest.id $mode has no empty shelf',
  async (mode) => {
    const shelves = await shelvesOf(mode, await logbookOf(memoryProfile()));
    expect(shelves.length).toBeGreaterThan(0);
    for (const { things } of shelves) expect(things.length).toBeGreaterThan(0);
  },
);

it('marks the blow that killed among the worst, though others were harder', async () => {
  const run = await botRun('wizert', 6, { mode: 'deep' }, 'naive');
  const blows = (await marksOf(run)).filter(({ kind }) => kind === 'blow');
  expect(blows).toHaveLength(3);
  expect(blows.at(-1)).toMatchObject({
    turn: run.turn,
    isFatal: true,
  });
  expect(blows.at(-1).harm).toBeLessThan(Math.min(blows[0].harm, blows[1].harm));
});

describe.each(MODES.filter(({ manifest }) => manifest.loadBots))(
  'a review of $manifest.id $mode',
  async (of) => {
    const { manifest, mode } = of;
    const twists = ((await loadMode(of)).custom?.twists ?? []).map(({ id }) => id);

    it('takes any play under any twists, gives aimless play no gold, and names what ended a loss', async () => {
      for (const seed of range(sample(manifest.pace === 'turns' ? 24 : 6, 2))) {
        const asked = mode
          ? { mode, twists: twists.filter((_, index) => (index + seed) % 5 === 0).join() }
          : {};
        const run = await botRun(manifest.id, seed, asked, 'random');
        const { feats, killer } = await findingsOf(run);
        const ranks = (await run.game.loadReview()).feats.flatMap(({ id, rank }) =>
          feats.includes(id) ? rank : [],
        );
        expect(ranks).not.toContain('gold');
        if (run.result().status === 'lost') expect(killer?.key, `seed ${seed}`).toBeTruthy();
      }
    });
  },
);

it.each(['stranded', 'lost'])(
  'calls no blow fatal where the Wizert ran out of MP (%s)',
  async (name) => {
    const replay = readReplay(
      readFileSync(`tests/released/format-1/replays/wizert-${name}.json`, 'utf8'),
    );
    const blows = (await marksOf(new Playback(lost.game, replay).finish())).filter(
      ({ kind }) => kind === 'blow',
    );
    expect(blows.length).toBeGreaterThan(0);
    expect(blows.filter(({ isFatal }) => isFatal)).toEqual([]);
  },
);
