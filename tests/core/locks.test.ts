import { expect, it } from 'vitest';
import { deleteRuns } from '../../src/core/records/deleting.ts';
import { readShut } from '../../src/core/records/locks.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { Run } from '../../src/core/sim/run.ts';
import { preferenceLedger } from '../../src/core/storage/preferences.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { game as wizert } from '../../src/games/wizert/index.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { runsOf } from '../support/sessions.ts';
import { carry } from '../support/transfer.ts';
import { winningLines } from '../support/wizert.ts';

const hat = (value, isOpenedBy) => ({ setting: 'hat', value, name: value, how: '', isOpenedBy });

const locks = {
  game: 'wizert',
  mode: 'classic',
  all: [
    hat('Crown', ({ status }) => status === 'won'),
    hat('Cap', () => true),
    hat('Halo', () => false),
  ],
};

const shut = async ({ store }, asked = locks) =>
  (await readShut(store, asked)).map(({ name }) => name);

/** Wins a game, and gives the lines of its last reply that name something unlocked. */
async function win(profile, practice = false) {
  const start = { edition: 1, seed: '3', options: { mode: 'classic' }, practice };
  const typed = new TypedPlay(SaveSlot.create(profile, Run.from({ ...wizert, locks }, start)));
  let text = [];
  for (const line of winningLines('3')) ({ text } = (await typed.send(line)).frame);
  return text.filter((line) => line.startsWith('Unlocked'));
}

it('names each thing that an ending unlocks, once', async () => {
  const profile = memoryProfile();
  expect(await shut(profile)).toEqual(['Crown', 'Cap', 'Halo']);
  expect(await win(profile)).toEqual(['Unlocked: Crown, Cap.']);
  expect(await win(profile)).toEqual([]);
  expect(await shut(profile)).toEqual(['Halo']);
});

it('opens nothing for practice, or for another mode or game', async () => {
  const profile = memoryProfile();
  expect(await win(profile, true)).toEqual([]);
  expect(await shut(profile)).toHaveLength(3);
  await win(profile);
  expect(await shut(profile, { ...locks, mode: 'rabid' })).toHaveLength(3);
  expect(await shut(profile, { ...locks, game: 'labyrinth' })).toHaveLength(3);
});

it('carries what is open in an export, and locks nothing again when the run is deleted', async () => {
  const [home, withRun, withoutRun] = [memoryProfile(), memoryProfile(), memoryProfile()];
  await win(home);
  await carry(home, withRun);
  await deleteRuns(home, await runsOf(home));
  await carry(home, withoutRun);
  expect(await runsOf(withoutRun)).toEqual([]);
  for (const profile of [home, withRun, withoutRun]) expect(await shut(profile)).toEqual(['Halo']);
});

it('opens everything by a setting, and still counts what is earned meanwhile', async () => {
  const profile = memoryProfile();
  await preferenceLedger(profile.store).update(() => ({ unlockAll: true }));
  expect(await shut(profile)).toEqual([]);
  await win(profile);
  await preferenceLedger(profile.store).update(() => ({ unlockAll: false }));
  expect(await shut(profile)).toEqual(['Halo']);
});
