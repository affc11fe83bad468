// The studio's drafts, when the store refuses them.

import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Drafts } from '../../src/games/quest/web/studio/drafts.ts';
import { memoryProfile } from '../support/memory-store.ts';

beforeEach(() => {
  const notes = {};
  const methods = {
    getItem: (name) => notes[name] ?? null,
    setItem: (name, text) => Object.assign(notes, { [name]: text }),
    removeItem: (name) => delete notes[name],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(notes, methods));
});
afterEach(() => vi.unstubAllGlobals());

const textsIn = async (drafts) => (await drafts.all()).map(({ text }) => text).sort();

/** Three stories are stored, and then the disk is too full for a change to two of them. */
async function onFullDisk() {
  const profile = memoryProfile();
  const drafts = new Drafts(profile);
  for (const id of ['a', 'b', 'c']) await drafts.save(id, id);
  profile.store.failure = new Error('Full');
  for (const id of ['a', 'b']) await expect(drafts.save(id, `${id}, longer`)).rejects.toThrow();
  return profile;
}

async function reloaded(profile) {
  const drafts = new Drafts(profile);
  await drafts.recover().catch(() => {});
  return drafts;
}

it('lists every story with its last words after a reload on a full disk', async () => {
  const drafts = await reloaded(await onFullDisk());
  expect(await textsIn(drafts)).toEqual(['a, longer', 'b, longer', 'c']);
  expect([await drafts.isUnkept('a'), await drafts.isUnkept('c')]).toEqual([true, false]);
});

it('saves such a story in its own place once there is room, and a deleted one stays deleted', async () => {
  const profile = await onFullDisk();
  const drafts = await reloaded(profile);
  profile.store.failure = null;
  drafts.opened((await drafts.all()).find(({ id }) => id === 'a'));
  expect(await drafts.newerText('a')).toBeUndefined();
  await drafts.save('a', 'a, finished');
  await drafts.remove('b');
  for (const each of [drafts, await reloaded(profile)])
    expect(await textsIn(each)).toEqual(['a, finished', 'c']);
});

it('leaves the drafts of a newer release byte for byte, and holds the work meanwhile', async () => {
  const profile = memoryProfile();
  const drafts = new Drafts(profile);
  await drafts.save('a', 'old');
  const newer = profile.store.documents.get('drafts').replace(/"format":\d+/, '"format":99');
  profile.store.documents.set('drafts', newer);
  await expect(drafts.save('a', 'new')).rejects.toThrow(/newer/);
  expect([profile.store.documents.get('drafts'), await textsIn(drafts)]).toEqual([newer, ['new']]);
});

it.each(['null', '[]', '{'])('passes over a note that reads %s', async (note) => {
  const profile = memoryProfile();
  await new Drafts(profile).save('a', 'kept');
  localStorage.setItem('catacade draft a', note);
  const drafts = new Drafts(profile);
  await drafts.recover();
  expect(await textsIn(drafts)).toEqual(['kept']);
});
