// Runs that no session has entered in the logbook: those from before it, imports, and the unfinished.

import { loadRun } from '../archive/stored-run.ts';
import { manifestOf } from '../catalog.ts';
import { endingId } from '../core/records/endings.ts';
import {
  BLANK_LOGBOOK,
  type Logbook,
  logbookLedger,
  mergeLogbooks,
} from '../core/records/logbook.ts';
import { logOf } from '../core/records/logging.ts';
import type { Breathe } from '../core/records/reviewing.ts';
import { scoresOrNone } from '../core/records/scores.ts';
import { enterScore, scoreOf } from '../core/records/scoring.ts';
import { inMode } from '../core/sim/modes.ts';
import type { Header } from '../core/storage/headers.ts';
import { readSave } from '../core/storage/save.ts';
import type { Profile } from '../core/storage/store.ts';

/** What has been found is written this often, so that little is done twice after a crash. */
const WRITE_EVERY_MS = 1000;

interface Pace {
  /** For a page. A slow beginning is then made away from it, too. */
  readonly breathe?: Breathe;
  /** It stops after the run in hand. */
  readonly signal?: AbortSignal;
  /** Called whenever the logbook has been written. */
  onProgress?(done: number): void;
}

/**
 * A crash that kept a run from the logbook may have kept it from the scores too. A save that cannot be
 * read is its game's to report, and is tried again next time.
 */
async function logOfStored(
  { store }: Profile,
  header: Header,
  scored: ReadonlySet<string>,
  { breathe }: Pace,
): Promise<Logbook> {
  try {
    const stored = readSave((await store.read(header.name)) ?? '');
    const { save, run } = await loadRun(stored, await store.readChunks(header.name), store);
    if (breathe) await inMode(manifestOf(save.game), header.mode).makeReady?.(run.start);
    const played = { id: save.id, run, at: save.savedAt };
    const entry = run.isFinished && scoreOf(played);
    if (entry && !scored.has(endingId(entry))) await enterScore(store, entry);
    return await logOf(played, breathe);
  } catch {
    return BLANK_LOGBOOK;
  }
}

export async function catchUp(
  profile: Profile,
  runs: readonly Header[],
  pace: Pace = {},
): Promise<void> {
  if (runs.length === 0) return;
  const { store, host } = profile;
  const scored = new Set((await scoresOrNone(store)).map(endingId));
  let found = BLANK_LOGBOOK;
  let writtenAt = host.now();
  for (const [index, header] of runs.entries()) {
    found = mergeLogbooks(found, await logOfStored(profile, header, scored, pace));
    const isLast = index === runs.length - 1 || pace.signal?.aborted;
    if (!isLast && host.now() - writtenAt < WRITE_EVERY_MS) continue;
    await logbookLedger(store).update((stored) => mergeLogbooks(stored, found));
    [found, writtenAt] = [BLANK_LOGBOOK, host.now()];
    pace.onProgress?.(index + 1);
    if (isLast) return;
  }
}
