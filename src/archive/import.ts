import { Unreadable } from '../core/base/problems.ts';
import { endingId } from '../core/records/endings.ts';
import { type Logbook, logbookLedger, mergeLogbooks } from '../core/records/logbook.ts';
import { keepRival } from '../core/records/rivals.ts';
import { betterOf, type Score, scoreLedger, type TableId } from '../core/records/scores.ts';
import { tableIdOf, withTables } from '../core/records/tables.ts';
import { type Draft, draftLedger } from '../core/storage/drafts.ts';
import type { Ledger } from '../core/storage/ledger.ts';
import { noteArrivals } from '../core/storage/listing.ts';
import { isEnding } from '../core/storage/names.ts';
import { mergePreferences, preferenceLedger } from '../core/storage/preferences.ts';
import type { Profile } from '../core/storage/store.ts';
import { keepStory } from '../core/storage/stories.ts';
import { counted } from '../kit/prose.ts';
import { Arrivals } from './arrivals.ts';
import type { Incoming } from './incoming.ts';
import type { Ledgers, Progress } from './items.ts';
import { type Merged, RunMerger } from './merge-runs.ts';

const FATES = {
  added: 'new',
  advanced: 'brought up to date',
  forked: 'went another way here, so both are kept. History marks the imported copy',
  known: 'here already, or further on here',
} as const;

function mergeScores(ours: readonly Score[], theirs: readonly Score[]): Score[] {
  const merged = new Map(ours.map((score) => [score.run, score]));
  // An ending from before a run went two ways belongs to both of them, and counts once.
  const endingOf = (score: Score): string => `${endingId(score)} ${score.at}`;
  const known = new Set(ours.map(endingOf));
  for (const score of theirs) {
    if (merged.has(score.run) || !known.has(endingOf(score)))
      merged.set(score.run, betterOf(merged.get(score.run), score));
  }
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

/** Gives what the player must be told of the ledgers that could not simply be merged. */
async function mergeLedgers(
  profile: Profile,
  theirs: Ledgers & { readonly logbook: Logbook },
  tableOfRun: ReadonlyMap<string, TableId>,
): Promise<string[]> {
  const { store } = profile;
  const report: string[] = [];
  const update = async <Content>(
    ledger: Ledger<Content>,
    change: (ours: Content) => Content,
  ): Promise<void> => {
    try {
      await ledger.update(change, (notice) => report.push(notice));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      report.push(
        `The ${ledger.name} ${ledger.name.endsWith('s') ? 'were not merged: their' : 'was not merged: its'} record here ${error.message}.`,
      );
    }
  };
  const scores = withTables(theirs.scores, tableOfRun);
  await update(scoreLedger(store), (ours) => withTables(mergeScores(ours, scores), tableOfRun));
  await update(preferenceLedger(store), (ours) => mergePreferences(ours, theirs.settings));
  await update(logbookLedger(store), (ours) => mergeLogbooks(ours, theirs.logbook));
  await update(draftLedger(store), (ours) => mergeDrafts(ours, theirs.drafts, profile));
  return report;
}

function fatesOf(merged: readonly Merged[]): string[] {
  return Object.entries(FATES).flatMap(([fate, words]) => {
    const count = merged.filter((each) => each.fate === fate && !isEnding(each.id)).length;
    return count > 0 ? [`${counted(count, 'run')}: ${words}.`] : [];
  });
}

/**
 * Merges an export, or one save, into a store, and says what came of it. A file that cannot be
 * read throws `Unreadable` and changes nothing. Importing the same file again changes nothing more.
 */
export async function importAll(
  profile: Profile,
  incoming: Incoming,
  onProgress: Progress = () => {},
): Promise<string[]> {
  let total = 0;
  for await (const _run of new Arrivals(incoming).runs(false)) {
    total++;
    await onProgress('Checking', total, Math.max(total, incoming.saves()));
  }

  const arrivals = new Arrivals(incoming);
  const merger = await RunMerger.into(profile.store);
  const merged: Merged[] = [];
  const idHere = new Map<string, string>();
  const tableOfRun = new Map<string, TableId>();
  for await (const theirs of arrivals.runs(true)) {
    const result = await merger.merge(theirs);
    merged.push(result);
    idHere.set(theirs.save.id, result.id);
    tableOfRun.set(result.id, tableIdOf(theirs.run.game, theirs.run.start.options));
    await onProgress('Importing', merged.length, total);
  }
  await noteArrivals(
    profile.store,
    merged.filter(({ fate }) => fate !== 'known').map(({ name }) => name),
  );

  const { ledgers, logbook, stories, rivals, unread } = arrivals;
  for (const world of stories) await keepStory(profile.store, world);
  for (const [name, rival] of rivals) await keepRival(profile.store, name, rival);
  const scores = ledgers.scores.map((score) => ({
    ...score,
    run: idHere.get(score.run) ?? score.run,
  }));
  const report = [
    ...fatesOf(merged),
    ...(await mergeLedgers(profile, { ...ledgers, scores, logbook }, tableOfRun)),
  ];
  if (unread > 0)
    report.push(`${counted(unread, 'document')} in it could not be read, and stayed in the file.`);
  return report.length > 0
    ? report
    : ['It held no runs. Any scores, settings, stories and drafts in it are here now.'];
}
