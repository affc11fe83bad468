import { describe, expect, it } from 'vitest';
import { exportAll } from '../../src/archive/export.ts';
import { importAll } from '../../src/archive/import.ts';
import { GAME_IDS, manifestOf } from '../../src/catalog.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { Session } from '../../src/core/records/session.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Run } from '../../src/core/sim/run.ts';
import { draftLedger } from '../../src/core/storage/drafts.ts';
import { findRun } from '../../src/core/storage/find.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { idInName } from '../../src/core/storage/names.ts';
import { preferenceLedger } from '../../src/core/storage/preferences.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { losingLines, winningLines } from '../support/wizert.ts';

/** Two machines that share a clock, and a run that has been carried from one to the other. */
async function twoCopies(id, lines) {
  const here = memoryProfile();
  const there = { ...memoryProfile(), host: here.host };
  const game = await manifestOf(id).load();
  const slot = SaveSlot.create(here, Run.begin(game, '3', await optionsFor(game, {})));
  await slot.save();
  const play = async (profile, more, runId = slot.id) => {
    const found = (await findRun(profile, game, runId)).slot;
    const session = new Session(found.run, found);
    for (const line of more) expect((await session.send(line)).frame.ok, line).toBe(true);
  };
  await play(here, lines);
  await carry(here, there);
  return { here, there, play };
}

const carry = async (from, to) => (await importAll(to, (await exportAll(from)).text)).join(' ');
const runsOf = async ({ store }) => (await listRuns(store, GAME_IDS)).runs;
const turns = async (profile) => (await runsOf(profile)).map(({ turn }) => turn).sort();

describe('an import', () => {
  it('replaces a run that it extends, and never one that is further on', async () => {
    const { here, there, play } = await twoCopies('wizert', ['north']);
    await play(there, ['attack', 'attack']);
    const before = new Map(there.store.documents);
    expect(await carry(here, there)).toContain('further on here');
    expect(there.store.documents).toEqual(before);
    expect(await carry(there, here)).toContain('brought up to date');
    expect(await turns(here)).toEqual([3]);
  });

  it('keeps both of two that went different ways, and only once however often it is done', async () => {
    const { here, there, play } = await twoCopies('wizert', ['north']);
    await play(here, ['heal']);
    await play(there, ['attack', 'attack']);
    expect(await carry(there, here)).toContain('both are kept');
    await play(there, ['south']);
    for (const [from, to] of [
      [there, here],
      [here, there],
      [there, here],
      [here, there],
    ])
      await carry(from, to);
    expect([await turns(here), await turns(there)]).toEqual([
      [2, 4],
      [2, 4],
    ]);
  });

  it('keeps both scores of a run that was won in one place and lost in the other', async () => {
    const { here, there, play } = await twoCopies('wizert', []);
    await play(here, winningLines('3'));
    await play(there, losingLines('3'));
    for (const _ of [1, 2]) await carry(there, here);
    const scores = await scoreLedger(here.store).read();
    const runs = await runsOf(here);
    expect(scores.map(({ run, status }) => [run, status]).sort()).toEqual(
      runs.map(({ name, result }) => [idInName(name), result.status]).sort(),
    );
    expect(scores).toHaveLength(2);
  });

  it('does not take back an undo', async () => {
    const { here, there, play } = await twoCopies('quest', ['north', 'south']);
    await play(here, ['undo']);
    await carry(there, here);
    expect(await turns(here)).toEqual([1, 2]);
  });

  it('keeps our settings and both drafts', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    await preferenceLedger(here.store).update(() => ({ shake: 0 }));
    await preferenceLedger(there.store).update(() => ({ shake: 1, textSize: 150 }));
    await draftLedger(here.store).update(() => [{ id: 'a', text: 'mine', savedAt: 1 }]);
    await draftLedger(there.store).update(() => [{ id: 'a', text: 'theirs', savedAt: 2 }]);
    for (const _ of [1, 2]) await carry(there, here);
    expect(await preferenceLedger(here.store).read()).toEqual({ shake: 0, textSize: 150 });
    expect((await draftLedger(here.store).read()).map(({ text }) => text)).toEqual([
      'mine',
      'theirs',
    ]);
  });

  it('leaves a damaged save of the same run as it is', async () => {
    const { here, there } = await twoCopies('wizert', ['north']);
    const [{ name }] = await runsOf(here);
    here.store.documents.set(name, '{');
    await carry(there, here);
    expect(here.store.documents.get(name)).toBe('{');
    expect(await turns(here)).toEqual([1]);
  });
});

it('an export past the limit sheds old replays, says so, and keeps every save', async () => {
  const { here } = await twoCopies('wizert', winningLines('3'));
  const { length } = (await exportAll(here)).text;
  const { text, report } = await exportAll(here, length - 20);
  expect(report.join(' ')).toContain('1 oldest replay stayed behind');
  const elsewhere = memoryProfile();
  await importAll(elsewhere, text);
  expect(await turns(elsewhere)).toEqual([winningLines('3').length]);
});

it('exports the last good copy of a damaged save', async () => {
  const { here } = await twoCopies('wizert', ['north', 'attack']);
  here.store.documents.set((await runsOf(here))[0].name, '{');
  const elsewhere = memoryProfile();
  expect(await carry(here, elsewhere)).toContain('1 document in it could not be read');
  expect(await turns(elsewhere)).toEqual([1]);
});

it("keeps a later release's settings, which it cannot use", async () => {
  const [here, there] = [memoryProfile(), memoryProfile()];
  await preferenceLedger(there.store).update(() => ({ shake: 1, smell: 'on' }));
  await carry(there, here);
  expect(await preferenceLedger(here.store).read()).toEqual({ shake: 1, smell: 'on' });
});
