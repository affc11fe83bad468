import { GAME_IDS, manifestOf } from '../../src/catalog.ts';
import { logbookLedger } from '../../src/core/records/logbook.ts';
import { readRival } from '../../src/core/records/rivals.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { gameFor } from '../../src/core/sim/modes.ts';
import { draftLedger, versionLedger } from '../../src/core/storage/drafts.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { DUELS } from '../../src/core/storage/names.ts';
import { preferenceLedger } from '../../src/core/storage/preferences.ts';
import { readSave, resumeSave, withWorld } from '../../src/core/storage/save.ts';
import { storiesIn } from '../../src/core/storage/stories.ts';

async function runIn(store, name) {
  const save = await withWorld(store, readSave(await store.read(name)));
  const game = await gameFor(await manifestOf(save.game).load(), save.options);
  const run = resumeSave(game, save, await store.readChunks(name));
  const { turn, spentMs, undone, recording } = run;
  return { name, turn, spentMs, undone, steps: recording?.inputs.length, check: run.check() };
}

/** All that a store holds, as this build reads it. The runs are in the order of play. */
export async function holdingsOf(store) {
  const { runs } = await listRuns(store, GAME_IDS);
  const each = async (folder, read) => Promise.all((await store.list(folder)).sort().map(read));
  const { feats, met, deaths } = await logbookLedger(store).read();
  return {
    runs: await Promise.all(runs.map(({ name }) => runIn(store, name))),
    endings: await each('endings', (name) => runIn(store, name)),
    scores: await scoreLedger(store).read(),
    logbook: { feats, met, deaths },
    duels: await each(DUELS, async (name) => ({ name, rival: await readRival(store, name) })),
    shelf: await each('stories', (name) => name),
    stories: [...(await storiesIn(store, 'quest'))].map(([hash, { world }]) => [hash, world.title]),
    settings: await preferenceLedger(store).read(),
    drafts: await draftLedger(store).read(),
    versions: await versionLedger(store).read(),
  };
}
