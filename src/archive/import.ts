import { Problem, Unreadable } from '../core/base/problems.ts';
import { betterOf, type Score, scoreLedger } from '../core/records/scores.ts';
import { type Draft, draftLedger } from '../core/storage/drafts.ts';
import type { Ledger } from '../core/storage/ledger.ts';
import { listRuns } from '../core/storage/listing.ts';
import { familyOf, idInName, runFolder, runName } from '../core/storage/names.ts';
import { preferenceLedger } from '../core/storage/preferences.ts';
import { writeSave } from '../core/storage/save.ts';
import type { Profile } from '../core/storage/save-slot.ts';
import type { Store } from '../core/storage/store.ts';
import { counted } from '../kit/prose.ts';
import { type LoadedRun, loadRun, readArrivals } from './bundle.ts';
import { compareRuns } from './compare-runs.ts';

const FATES = {
  added: 'new',
  advanced: 'brought up to date',
  forked: 'went another way here, so both are kept. History marks the imported copy',
  known: 'here already, or further on here',
} as const;

interface Merged {
  readonly fate: keyof typeof FATES;
  /** The id that the run has here. */
  readonly id: string;
}

async function write(
  store: Store,
  name: string,
  id: string,
  { run, save }: LoadedRun,
  over?: { readonly text: string; readonly revision: number },
): Promise<void> {
  const revision = Math.max(save.revision, over?.revision ?? 0) + 1;
  const written = await store.write(name, {
    text: writeSave(run, { id, revision, savedAt: save.savedAt }),
    replaces: over?.text,
    at: save.savedAt,
    chunk: () => run.recording?.chunkFrom(0),
  });
  if (!written)
    throw new Problem('A game is being played in another window. Close it, and import again.');
}

async function mergeRun(store: Store, theirs: LoadedRun, names: Set<string>): Promise<Merged> {
  const { game, id } = theirs.save;
  const family = familyOf(id);
  const kin = [...names].filter((name) => familyOf(idInName(name)) === family);
  let advance: (() => Promise<Merged>) | undefined;
  for (const name of kin) {
    const text = (await store.read(name).catch(() => '')) ?? '';
    const ours = await loadRun(text, await store.readChunks(name)).catch(() => undefined);
    const relation = ours && ours.save.game === game ? compareRuns(theirs, ours) : 'apart';
    if (!ours || relation === 'apart') continue;
    if (relation !== 'ahead') return { fate: 'known', id: ours.save.id };
    advance ??= async () => {
      await write(store, name, ours.save.id, theirs, { text, revision: ours.save.revision });
      return { fate: 'advanced', id: ours.save.id };
    };
  }
  if (advance) return advance();
  let free = id;
  for (let copy = 2; names.has(runName(game, free)); copy++)
    free = `${family.slice(0, 56)}_${copy}`;
  await write(store, runName(game, free), free, theirs);
  names.add(runName(game, free));
  return { fate: kin.length > 0 ? 'forked' : 'added', id: free };
}

/** A game that was opened here and never played must not hide one that has arrived with progress. */
async function bringForward({ store }: Profile, gameIds: Iterable<string>): Promise<void> {
  for (const gameId of gameIds) {
    const unfinished = (await listRuns(store, [gameId])).runs.filter(({ finished }) => !finished);
    const played = unfinished.find(({ turn }) => turn > 0);
    if (!played || played === unfinished[0]) continue;
    const text = await store.read(played.name);
    if (text !== undefined) await store.write(played.name, { text, replaces: text });
  }
}

function mergeScores(ours: readonly Score[], theirs: readonly Score[]): Score[] {
  const merged = new Map(ours.map((score) => [score.run, score]));
  for (const score of theirs) merged.set(score.run, betterOf(merged.get(score.run), score));
  return [...merged.values()];
}

/** No text is written over: one that differs is a draft of its own. */
function mergeDrafts(ours: readonly Draft[], theirs: readonly Draft[], { host }: Profile): Draft[] {
  const texts = new Set(ours.map(({ text }) => text));
  const ids = new Set(ours.map(({ id }) => id));
  const fresh = theirs
    .filter(({ text }) => !texts.has(text))
    .map((draft) => (ids.has(draft.id) ? { ...draft, id: host.freshId() } : draft));
  return [...ours, ...fresh];
}

/**
 * Merges an export, or one save, into a store, and says what came of it. A file that cannot be
 * read throws `Unreadable` and changes nothing. Importing the same file again changes nothing more.
 */
export async function importAll(
  profile: Profile,
  text: string,
  chunks: readonly string[] = [],
): Promise<string[]> {
  const { store } = profile;
  const arrivals = await readArrivals(text, chunks);
  const names = new Map<string, Set<string>>();
  const merged = new Map<LoadedRun, Merged>();
  for (const theirs of arrivals.runs) {
    const { game } = theirs.save;
    const known = names.get(game) ?? new Set(await store.list(runFolder(game)));
    names.set(game, known);
    merged.set(theirs, await mergeRun(store, theirs, known));
  }

  await bringForward(profile, names.keys());

  const fates = [...merged.values()].map(({ fate }) => fate);
  const report = Object.entries(FATES).flatMap(([fate, words]) => {
    const count = fates.filter((each) => each === fate).length;
    return count > 0 ? [`${counted(count, 'run')}: ${words}.`] : [];
  });
  const update = async <Content>(
    ledger: Ledger<Content>,
    change: (ours: Content) => Content,
  ): Promise<void> => {
    try {
      await ledger.update(change, (notice) => report.push(notice));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      report.push(`The ${ledger.name} were not merged: their record here ${error.message}.`);
    }
  };
  const ids = new Map([...merged].map(([{ save }, { id }]) => [save.id, id]));
  const scores = arrivals.scores.map((score) => ({
    ...score,
    run: ids.get(score.run) ?? score.run,
  }));
  await update(scoreLedger(store), (ours) => mergeScores(ours, scores));
  // Ours win. They also come first, so that their order holds and no change is seen where none is.
  await update(preferenceLedger(store), (ours) => ({ ...ours, ...arrivals.settings, ...ours }));
  await update(draftLedger(store), (ours) => mergeDrafts(ours, arrivals.drafts, profile));
  if (arrivals.unread > 0) {
    report.push(
      `${counted(arrivals.unread, 'document')} in it could not be read, and stayed in the file.`,
    );
  }
  return report.length > 0 ? report : ['It held no runs.'];
}
