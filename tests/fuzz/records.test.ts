import { expect, it } from 'vitest';
import { GAME_IDS, MODES, manifestOf } from '../../src/catalog.ts';
import { logbookFault, logbookLedger, logbookOrBlank } from '../../src/core/records/logbook.ts';
import { duelName, keepRival, outcomeOf, readRival } from '../../src/core/records/rivals.ts';
import { scoreLedger, scoresOrNone } from '../../src/core/records/scores.ts';
import { tablesOf } from '../../src/core/records/tables.ts';
import { draftLedger, versionLedger } from '../../src/core/storage/drafts.ts';
import { findLatest } from '../../src/core/storage/find.ts';
import { readHeaders } from '../../src/core/storage/headers.ts';
import { listRuns, orderIn } from '../../src/core/storage/listing.ts';
import { preferenceLedger } from '../../src/core/storage/preferences.ts';
import { keepStory } from '../../src/core/storage/stories.ts';
import { parseWorld } from '../../src/core/storage/worlds.ts';
import { playableWorld } from '../../src/games/quest/authoring/inspect.ts';
import { volumesIn } from '../../src/games/quest/web/shelf/volumes.ts';
import { Drafts, titleOf } from '../../src/games/quest/web/studio/drafts.ts';
import { outcomeWords, verdictWords } from '../../src/kit/duels.ts';
import { backlogIn } from '../../src/progress/backlog.ts';
import { catchUp } from '../../src/progress/catch-up.ts';
import { shelvesOf } from '../../src/progress/collection.ts';
import { shutIn } from '../../src/progress/locks.ts';
import { allStatistics, figuresOf } from '../../src/progress/statistics.ts';
import { readInvitations } from '../../src/web/invitations.ts';
import { nextToTry, plaqueOf } from '../../src/web/standings.ts';
import { contentsOf, memoryProfile } from '../support/memory-store.ts';
import { botRun, keep, playNew, playOn, tinyWorld } from '../support/sessions.ts';
import { exported, importArchive, importText } from '../support/transfer.ts';
import { expectAtLeast, holds, mutate, SEEDS, spliced, unlessRefused } from './fuzzing.ts';

const RUN = await botRun('wizert', 1, { mode: 'deep' }, 'random');
const DUEL = duelName('wizert', RUN.start);

/** It has a document of every kind, and all that makes an export one of format 2. */
async function fullProfile() {
  const profile = memoryProfile();
  const { store } = profile;
  await keep(profile, RUN);
  await keep(profile, await botRun('labyrinth', 1, { mode: 'puzzle', lesson: 1 }));
  await playNew(profile, 'villain', ['1'], { mode: 'campaign', seed: 'daily-2027-03-01.campaign' });
  await playNew(profile, 'traphouse', ['{"players":[{"move":[1,0]},{}]}'], { players: 2 });
  const world = tinyWorld('Bells');
  await playOn(await playNew(profile, 'quest', ['west', 'take coin'], { world }), ['undo']);
  await playNew(profile, 'quest', ['west'], { world });
  await keepStory(store, playableWorld(tinyWorld('Unread'), null));
  const rival = { name: 'Ada', outcome: outcomeOf(RUN), inputs: ['staff*2'], at: 5 };
  await keepRival(store, DUEL, rival);
  for (const ledger of [draftLedger(store), versionLedger(store)])
    await ledger.update(() => [{ id: 'draft', text: world, savedAt: 1 }]);
  await preferenceLedger(store).update(() => ({ name: 'Bo', looks: { wizert: 'gilded' } }));
  await listRuns(store, GAME_IDS);
  // A score without its run has to carry its own table.
  await store.remove((await store.list('runs/labyrinth'))[0]);
  return profile;
}

const FULL = await fullProfile();

function copyOfFull() {
  const profile = memoryProfile();
  for (const table of ['documents', 'previous', 'chunks'])
    profile.store[table] = new Map(FULL.store[table]);
  return profile;
}

/** All that the hall, the lobby, the shelf and the studio read. */
async function lookRound(profile, seed) {
  const { store } = profile;
  await readInvitations(profile);
  for (const { label, result } of (await listRuns(store, GAME_IDS)).runs)
    expect(`${label} ${result.score}`).not.toContain('undefined');
  await catchUp(profile, (await backlogIn(store)).slice(0, 1)).catch(async (error) => {
    if (!(await logbookFault(store))) throw error;
  });
  const [scores, logbook] = [await scoresOrNone(store), await logbookOrBlank(store)];
  tablesOf(scores, GAME_IDS);
  nextToTry(scores);
  for (const { mode, statistics } of await allStatistics(store, logbook))
    expect(figuresOf(mode, statistics).join()).not.toMatch(/NaN|undefined/);
  for (const id of GAME_IDS) plaqueOf(id, scores, logbook);
  await shelvesOf(
    MODES.find(({ mode }) => mode === 'deep'),
    logbook,
  );
  await shutIn(store, manifestOf('wizert'));
  await volumesIn(store);
  const drafts = new Drafts(profile);
  for (const { text } of [...(await drafts.all()), ...(await drafts.versionsOf('draft'))])
    titleOf(text);
  const rival = await readRival(store, DUEL);
  if (rival)
    verdictWords(outcomeOf(RUN), rival) + outcomeWords(manifestOf('wizert'), rival.outcome);
  for (const id of ['quest', GAME_IDS[seed % GAME_IDS.length]])
    await findLatest(profile, await manifestOf(id).load());
}

/** A document that goes in an export as text is changed inside that text. */
function mangled(item, seed) {
  if (!('text' in item) || seed % 4 === 0) return mutate(item, seed);
  return { ...item, text: JSON.stringify(mutate(JSON.parse(item.text), seed)) };
}

const isRead = (ledger) => (store) => unlessRefused(() => ledger(store).read());
const holdsWorld = async (store, name) => parseWorld(await store.read(name));
/** An index that cannot be read is made again. */
const outlasts = (read) => async (store, name) => {
  const text = await store.read(name);
  await read(store);
  return (await store.read(name)) === text;
};

/** By how a document's name begins: whether it has got past its own validation. */
const READERS = Object.entries({
  logbook: isRead(logbookLedger),
  scores: isRead(scoreLedger),
  versions: isRead(versionLedger),
  'duels/': readRival,
  'worlds/': holdsWorld,
  'stories/': holdsWorld,
  'index/order': outlasts((store) => orderIn(store, 'runs')),
  'index/headers': outlasts(readHeaders),
});

it('with any one document changed, all else is read and exported, and no save is harmed', async () => {
  const shares = await holds(60, SEEDS, async (seed) => {
    const [kind, reader] = READERS[(seed >> 8) % READERS.length];
    const [name, text] = [...FULL.store.documents].find(([each]) => each.startsWith(kind));
    const document = JSON.parse(text);
    const inner = document.content ?? document.world ?? document.headers ?? document;
    // Most changes to the few outer fields would go no further than the first check.
    mutate(seed % 4 > 0 ? inner : document, seed);
    const [profile, probe] = [copyOfFull(), copyOfFull()];
    for (const { store } of [profile, probe])
      store.documents.set(name, seed % 10 === 0 ? spliced(text, seed) : JSON.stringify(document));
    await lookRound(profile, seed);
    await importText(memoryProfile(), (await exported(profile)).text);
    for (const [each, stored] of FULL.store.documents)
      if (each.startsWith('runs/')) expect(profile.store.documents.get(each)).toBe(stored);
    return (await reader(probe.store, name)) ? 'read' : 'passed over';
  });
  expectAtLeast(shares, { read: 0.2 });
});

async function fateOfImport(importer, text, seed) {
  const profile = seed % 2 === 0 ? copyOfFull() : memoryProfile();
  const before = contentsOf(profile);
  if (!(await unlessRefused(() => importer(profile, text)))) {
    expect(contentsOf(profile)).toEqual(before);
    return 'refused';
  }
  const merged = contentsOf(profile);
  await importer(profile, text);
  expect(contentsOf(profile)).toEqual(merged);
  expect((await listRuns(profile.store, GAME_IDS)).faults).toEqual([]);
  await lookRound(profile, seed);
  return 'merged';
}

it('a changed export of format 2 is merged once, or else refused with nothing changed', async () => {
  const { text } = await exported(FULL);
  expect(JSON.parse(text).format).toBe(2);
  const shares = await holds(30, SEEDS, (seed) => {
    const bundle = JSON.parse(text);
    const at = seed % bundle.unread.length;
    if (seed % 5 < 2) bundle.unread[at] = mangled(bundle.unread[at], seed);
    else mutate(bundle, seed);
    return fateOfImport(importText, JSON.stringify(bundle), seed);
  });
  expectAtLeast(shares, { merged: 0.1, refused: 0.1 });
});

it('a changed archive is merged once, or else refused with nothing changed', async () => {
  const { text, isArchive } = await exported(FULL, 8000);
  expect(isArchive).toBe(true);
  const shares = await holds(30, SEEDS, (seed) => {
    const lines = text.trimEnd().split('\n');
    const at = (seed >> 4) % lines.length;
    if (seed % 7 === 0) lines[at] = spliced(lines[at], seed, ['', '\n', '"']);
    else if (seed % 7 === 1) lines[at] = lines[(seed >> 12) % lines.length];
    else lines[at] = JSON.stringify(mangled(JSON.parse(lines[at]), seed));
    return fateOfImport(importArchive, `${lines.join('\n')}\n`, seed);
  });
  expectAtLeast(shares, { merged: 0.1, refused: 0.1 });
});
