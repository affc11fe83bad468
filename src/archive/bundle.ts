import * as v from 'valibot';
import { GAMES } from '../catalog.ts';
import { quote, Unreadable } from '../core/base/problems.ts';
import { SCORE } from '../core/records/scores.ts';
import type { Game } from '../core/sim/contract.ts';
import type { Run } from '../core/sim/run.ts';
import { kindOfDocument, MOMENT, readDocument, tooNew } from '../core/storage/document.ts';
import { DRAFT } from '../core/storage/drafts.ts';
import { CHANGED_PREFERENCES } from '../core/storage/preferences.ts';
import { readSave, resumeSave, type Save } from '../core/storage/save.ts';

const BUNDLE = v.strictObject({
  exportedAt: MOMENT,
  /** Each save is a whole document, with a format number of its own. */
  runs: v.array(v.strictObject({ save: v.unknown(), recording: v.nullable(v.string()) })),
  scores: v.array(SCORE),
  settings: CHANGED_PREFERENCES,
  drafts: v.array(DRAFT),
  unread: v.array(
    v.strictObject({ name: v.string(), text: v.string(), chunks: v.array(v.string()) }),
  ),
});

/** What an export holds. */
export type Bundle = v.InferOutput<typeof BUNDLE>;

export interface LoadedRun {
  readonly save: Save;
  readonly run: Run;
}

interface Arrivals extends Pick<Bundle, 'scores' | 'settings' | 'drafts'> {
  readonly runs: LoadedRun[];
  /** How many documents could be read neither where they came from nor here. */
  readonly unread: number;
}

export async function gameOf(stored: { readonly game: string }): Promise<Game> {
  const manifest = GAMES.find(({ id }) => id === stored.game);
  if (!manifest) throw tooNew(`the game ${quote(stored.game)}`);
  return manifest.load();
}

export async function loadRun(text: string, chunks: readonly string[]): Promise<LoadedRun> {
  const save = readSave(text);
  return { save, run: resumeSave(await gameOf(save), save, chunks) };
}

function textOf(save: unknown): string {
  try {
    return JSON.stringify(save) ?? '';
  } catch {
    throw new Unreadable('is damaged: a save in it is nested too deeply');
  }
}

/** Checks the whole of an export, or of one save with its recording, before anything is changed. */
export async function readArrivals(text: string, chunks: readonly string[]): Promise<Arrivals> {
  if (kindOfDocument(text) === 'save') {
    return { runs: [await loadRun(text, chunks)], scores: [], settings: {}, drafts: [], unread: 0 };
  }
  const bundle = readDocument(text, 'export', BUNDLE);
  const runs: LoadedRun[] = [];
  for (const { save, recording } of bundle.runs) {
    runs.push(await loadRun(textOf(save), recording === null ? [] : [recording]));
  }
  let unread = 0;
  for (const document of bundle.unread) {
    try {
      runs.push(await loadRun(document.text, document.chunks));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      unread++;
    }
  }
  return { ...bundle, runs, unread };
}
