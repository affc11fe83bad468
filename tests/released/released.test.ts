// The files in format-1/ were written by the first release. They are never written again.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, manifestOf } from '../../src/catalog.ts';
import { DOCUMENT_BYTES } from '../../src/core/base/limits.ts';
import { streakOn } from '../../src/core/records/daily.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { Playback, readReplay } from '../../src/core/replay/replay.ts';
import { SeekableReplay } from '../../src/core/replay/seekable-replay.ts';
import { editionAt } from '../../src/core/sim/editions.ts';
import { Run } from '../../src/core/sim/run.ts';
import { draftLedger } from '../../src/core/storage/drafts.ts';
import { textOfLink } from '../../src/core/storage/link.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { preferenceLedger } from '../../src/core/storage/preferences.ts';
import { readSave, resumeSave } from '../../src/core/storage/save.ts';
import { readAddress } from '../../src/ui/address.ts';
import { openRun } from '../../src/ui/open-run.ts';
import { sandbox } from '../support/command.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { reloaded, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { importText } from '../support/transfer.ts';
import { catalogueOf } from './catalogue.ts';
import { CATALOGUES, DIGEST, LINKS, REPLAYS, SAVES } from './facts.ts';
import { RETUNED_GAMES, retuned } from './retunes.ts';

const FOLDER = 'tests/released/format-1';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const gameIn = (name) => name.split('-')[0];

it('the files are as they were released, and each has its facts', () => {
  const names = readdirSync(FOLDER, { recursive: true }).filter((name) => name.includes('.'));
  const hash = createHash('sha256');
  for (const name of names.map((each) => each.replaceAll('\\', '/')).sort())
    hash.update(name).update(read(name));
  expect(hash.digest('hex')).toBe(DIGEST);
  const saves = readdirSync(`${FOLDER}/saves`).filter((name) => name.endsWith('.json'));
  expect(saves.sort()).toEqual(SAVES.map(([name]) => `${name}.json`).sort());
});

describe.each([
  ['as it is now', (game) => game],
  ['after a drastic retune in a new edition', retuned],
])('%s', (_, change) => {
  const load = async (name) => change(await manifestOf(gameIn(name)).load());
  const verified = new Map();
  const replayNamed = async (name) => {
    const file = readReplay(read(`replays/${name}.json`));
    if (!verified.has(name)) verified.set(name, await SeekableReplay.load(await load(name), file));
    return { file, replay: verified.get(name) };
  };

  // The quick sample plays the longest games once, and not again under the retune.
  const isTaken = ([name]) =>
    sample(true, change !== retuned || !/-(deep|easy|dead|career)/.test(name));

  it.each(REPLAYS.filter(isTaken))(
    'the replay %s ends %s after %i steps with %i points',
    async (name, status, turn, score) => {
      const run = (await replayNamed(name)).replay.ending;
      expect({ turn: run.turn, ...run.result() }).toMatchObject({ status, turn, score });
    },
  );

  it.each(SAVES.filter(isTaken))(
    'the save %s opens at turn %i, and plays on as its game did',
    async (name, turn, facts) => {
      const game = await load(name);
      const recording = `saves/${name}.json.recording`;
      const chunks = existsSync(`${FOLDER}/${recording}`) ? read(recording).split('\n') : [];
      const run = resumeSave(game, readSave(read(`saves/${name}.json`)), chunks);
      expect(typist(run).frame).toMatchObject({ turn, view: facts });
      expect(game.labelOf(run.start.options)).toBe(JSON.parse(read(`saves/${name}.json`)).label);
      expect(run.recording !== null).toBe(chunks.length > 0);

      const { file, replay } = await replayNamed(name.split('.')[0]);
      const end = sample(replay.length, Math.min(replay.length, turn + 600));
      for (const text of replay.ending.recording.inputs.slice(turn, end)) {
        expect(run.play(game.format.readInput(text), editionAt(file, run.turn)).ok).toBe(true);
      }
      replay.seek(end);
      expect(reloaded(run).snapshot()).toEqual(reloaded(replay.run).snapshot());
    },
  );

  it.each(CATALOGUES)('25 seeds of %s generate what they did', async (name, settings) => {
    const game = await load(name);
    const options = game.options(settings ?? { world: JSON.parse(read('owl-world.json')) });
    const begin = (seed) => Run.from(game, { edition: 1, seed, options, practice: false });
    expect(catalogueOf(game.id, begin)).toBe(read(`catalogue/${name}.txt`));
  });

  it.each(LINKS)('a challenge to %s starts the same game', async (id, address, start) => {
    const { slot } = await openRun(memoryProfile(), await load(id), readAddress(address).request);
    expect(slot.run.start).toMatchObject({ edition: 1, ...start });
  });
});

it.each(RETUNED_GAMES)('the retune of %s is a real one, which new runs take', async (id) => {
  const game = await manifestOf(id).load();
  const later = retuned(game);
  const [before, after] = [game, later].map((each) => Run.begin(each, '1', each.options({})));
  expect(after.edition).toBe(before.edition + 1);
  expect(after.view()).not.toEqual(before.view());
  expect(reloaded(after).view()).toEqual(after.view());
});

it('a replay in a link plays', async () => {
  const { link } = readAddress(read('replay-link.txt').trim()).request.asked;
  const replay = readReplay(await textOfLink(link, DOCUMENT_BYTES));
  expect(new Playback(await manifestOf('wizert').load(), replay).finish().result().status).toBe(
    'won',
  );
});

async function expectLedgers(store) {
  const scores = await scoreLedger(store).read();
  expect(scores.map(({ game, label }) => `${game} ${label}`).sort()).toEqual([
    'traphouse run',
    'villain raid',
    'wizert classic',
  ]);
  expect(scores.find(({ game }) => game === 'traphouse')).toMatchObject({ name: 'Zoë', speed: 70 });
  expect(streakOn('2026-12-25', scores)).toBe(1);
  expect(await preferenceLedger(store).read()).toMatchObject({
    musicVolume: 0.2,
    textSize: 130,
    speed: 70,
    keys: { 'wizert flee': { code: 'KeyR', name: 'R' } },
  });
  expect(
    (await draftLedger(store).read()).map(({ text }) => text.includes('The Lost Dog')),
  ).toEqual([true]);
}

it('the scores, settings and drafts open', async () => {
  const { store } = memoryProfile();
  for (const name of ['scores', 'settings', 'drafts'])
    store.documents.set(name, read(`${name}.json`));
  await expectLedgers(store);
});

it('the export imports whole, and the real command goes on with it', async () => {
  const profile = memoryProfile();
  expect(await importText(profile, read('export.json'))).toEqual(['6 runs: new.']);
  await expectLedgers(profile.store);
  expect(new Set((await listRuns(profile.store, GAME_IDS)).runs.map(({ game }) => game)).size).toBe(
    5,
  );
  const box = sandbox();
  box.run(['import', `${process.cwd()}/${FOLDER}/export.json`]);
  expect(box.run(['villain'], ['shop']).stdout).toMatch(/Resuming.*Sabre|Resuming.*Sell/s);
});
