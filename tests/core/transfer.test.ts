import { describe, expect, it } from 'vitest';
import { GAME_IDS, manifestOf } from '../../src/catalog.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Run } from '../../src/core/sim/run.ts';
import { draftLedger } from '../../src/core/storage/drafts.ts';
import { findRun } from '../../src/core/storage/find.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { idInName } from '../../src/core/storage/names.ts';
import { preferenceLedger } from '../../src/core/storage/preferences.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { contentsOf, memoryProfile } from '../support/memory-store.ts';
import { carry } from '../support/transfer.ts';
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
    const typed = new TypedPlay(found);
    for (const line of more) expect((await typed.send(line)).frame.ok, line).toBe(true);
  };
  await play(here, lines);
  await carry(here, there);
  return { here, there, play };
}

const runsOf = async ({ store }) => (await listRuns(store, GAME_IDS)).runs;
const turns = async (profile) => (await runsOf(profile)).map(({ turn }) => turn).sort();

describe('an import', () => {
  it('replaces a run that it extends, and never one that is further on', async () => {
    const { here, there, play } = await twoCopies('wizert', ['north']);
    await play(there, ['attack', 'attack']);
    const before = contentsOf(there);
    expect(await carry(here, there)).toContain('further on here');
    expect(contentsOf(there)).toEqual(before);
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

  it.each([
    [['undo'], 1],
    [['undo', 'undo'], 0],
    [['north', 'undo', 'undo', 'east'], 2],
  ])(
    'takes %j as progress over an untouched copy, and never takes it back',
    async (lines, turn) => {
      const { here, there, play } = await twoCopies('quest', ['north', 'south']);
      await play(there, lines);
      expect(await carry(here, there)).toContain('further on here');
      expect(await carry(there, here)).toContain('brought up to date');
      expect(await carry(here, there)).toContain('here already');
      expect([await turns(here), await turns(there)]).toEqual([[turn], [turn]]);
    },
  );

  it('keeps both an undo and the play that went on without it', async () => {
    const { here, there, play } = await twoCopies('quest', ['north', 'south']);
    await play(there, ['undo']);
    await play(here, ['north']);
    await carry(there, here);
    expect(await turns(here)).toEqual([1, 3]);
  });

  it('does not take back an undo that the first release made, and did not note', async () => {
    const { here, there, play } = await twoCopies('quest', ['north', 'south']);
    await play(here, ['undo']);
    const [{ name }] = await runsOf(here);
    here.store.documents.set(name, here.store.documents.get(name).replace(/,"undone":.*?]/, ''));
    await carry(there, here);
    expect(await turns(here)).toEqual([1, 2]);
  });

  it('fills the gaps among the keys, and gives no key two jobs', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    const key = (name) => ({ code: `Key${name}`, name });
    const ours = { 'wizert flee': key('R') };
    const theirs = { 'wizert flee': key('X'), 'wizert heal': key('R'), 'traphouse use': key('R') };
    await preferenceLedger(here.store).update(() => ({ keys: ours, taught: ['move'] }));
    await preferenceLedger(there.store).update(() => ({ keys: theirs, taught: ['fire', 'move'] }));
    await carry(there, here);
    expect(await preferenceLedger(here.store).read()).toEqual({
      keys: { 'wizert flee': key('R'), 'traphouse use': key('R') },
      taught: ['move', 'fire'],
    });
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
