import { GAMES, type Manifest } from '../catalog.ts';
import { DOCUMENT_BYTES } from '../core/base/limits.ts';
import { Problem, Unreadable } from '../core/base/problems.ts';
import { scoreLedger } from '../core/records/scores.ts';
import { writeDocument } from '../core/storage/document.ts';
import { draftLedger } from '../core/storage/drafts.ts';
import type { Ledger } from '../core/storage/ledger.ts';
import { restoredName, runFolder } from '../core/storage/names.ts';
import { preferenceLedger } from '../core/storage/preferences.ts';
import { readSave, resumeSave } from '../core/storage/save.ts';
import type { Profile } from '../core/storage/save-slot.ts';
import type { Store } from '../core/storage/store.ts';
import { counted } from '../kit/prose.ts';
import type { Bundle } from './bundle.ts';

interface Exported {
  readonly text: string;
  /** What went into it, and what could not. */
  readonly report: string[];
}

interface Packed {
  readonly save: unknown;
  recording: string | null;
  readonly finished: boolean;
  readonly savedAt: number;
}

/** A document that this release cannot read goes along as it is, so that nothing is left behind. */
type Unread = Bundle['unread'];

async function pack(manifest: Manifest, text: string, chunks: readonly string[]): Promise<Packed> {
  const save = readSave(text);
  const recording = resumeSave(await manifest.load(), save, chunks).recording?.chunkFrom(0) ?? null;
  return {
    save: JSON.parse(text.trim()),
    recording,
    finished: save.finished,
    savedAt: save.savedAt,
  };
}

/** For a damaged save, its last good copy goes too. `unopened` gathers what cannot be read at all. */
async function packRuns(store: Store, unread: Unread, unopened: string[]): Promise<Packed[]> {
  const packed: Packed[] = [];
  for (const manifest of GAMES) {
    const names = new Set(await store.list(runFolder(manifest.id)));
    for (const name of names) {
      const text = await store.read(name).catch(() => void unopened.push(store.describe(name)));
      if (text === undefined) continue;
      const chunks = await store.readChunks(name);
      try {
        packed.push(await pack(manifest, text, chunks));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        unread.push({ name, text, chunks });
        if (!error.damaged || names.has(restoredName(name))) continue;
        const earlier = store
          .readPrevious(name)
          .then((previous) => pack(manifest, previous ?? '', chunks));
        packed.push(
          ...(await earlier.then(
            (run) => [run],
            () => [],
          )),
        );
      }
    }
  }
  return packed;
}

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

/** Everything in a store, as one document that fits the limit which an import holds it to. */
export async function exportAll(
  { store, host }: Profile,
  most = DOCUMENT_BYTES,
): Promise<Exported> {
  const unread: Unread = [];
  const unopened: string[] = [];
  const runs = await packRuns(store, unread, unopened);
  const content = async <Content>(ledger: Ledger<Content>): Promise<Content> => {
    const salvaged = await ledger.salvage();
    if (salvaged.unread)
      unread.push({ name: salvaged.unread.name, text: salvaged.unread.text ?? '', chunks: [] });
    return salvaged.content;
  };
  const scores = await content(scoreLedger(store));
  const settings = await content(preferenceLedger(store));
  const drafts = await content(draftLedger(store));
  const write = (): string =>
    writeDocument('export', {
      exportedAt: host.now(),
      runs: runs.map(({ save, recording }) => ({ save, recording })),
      scores,
      settings,
      drafts,
      unread,
    });

  const shed = shedRecordings(runs, byteLength(write()) - most);
  const text = write();
  if (byteLength(text) > most) {
    throw new Problem('There is too much to fit in one file of 64 MB. Delete some old runs first.');
  }
  const report = [
    `It holds ${counted(runs.length, 'run')}, ${counted(scores.length, 'score')} and ${counted(drafts.length, 'draft')}.`,
    shed > 0 && `To keep it under 64 MB, the ${counted(shed, 'oldest replay')} stayed behind.`,
    unread.length > 0 &&
      `${counted(unread.length, 'document')} could not be read, and went in unchanged.`,
    ...unopened.map((name) => `${name} could not be opened, and stayed behind.`),
  ];
  return { text, report: report.filter((line) => line !== false) };
}

/** Leaves out the recordings of the oldest finished runs, and gives how many that took. */
function shedRecordings(runs: readonly Packed[], excess: number): number {
  const oldestFirst = runs
    .filter(({ finished, recording }) => finished && recording)
    .sort((a, b) => a.savedAt - b.savedAt);
  let [left, shed] = [excess, 0];
  for (const run of oldestFirst) {
    if (left <= 0) break;
    left -= run.recording?.length ?? 0;
    run.recording = null;
    shed++;
  }
  return shed;
}
