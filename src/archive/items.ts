// What an export holds. A JSON export has these in lists, and an archive has one on each line.

import * as v from 'valibot';
import { SCORE } from '../core/records/scores.ts';
import { MOMENT, wholeNumber } from '../core/storage/document.ts';
import { DRAFT } from '../core/storage/drafts.ts';
import { CHANGED_PREFERENCES } from '../core/storage/preferences.ts';

/** The save is a whole document, with a format number of its own. */
const RUN = v.strictObject({ save: v.looseObject({}), recording: v.nullable(v.string()) });

/** A story, a duel, the logbook, or a document that this release cannot read, goes along as it is. */
const UNREAD = v.strictObject({ name: v.string(), text: v.string(), chunks: v.array(v.string()) });

const LEDGERS = { scores: v.array(SCORE), settings: CHANGED_PREFERENCES, drafts: v.array(DRAFT) };

export const EXPORT = v.strictObject({
  exportedAt: MOMENT,
  runs: v.array(RUN),
  ...LEDGERS,
  unread: v.array(UNREAD),
});

/** The first line of an archive. */
export const ARCHIVE = v.strictObject({ exportedAt: MOMENT, saves: wholeNumber() });

/** Its other lines, by their first field. */
export const LINES = {
  save: RUN,
  name: UNREAD,
  /** A stretch of the next recording, which is too long for one line. */
  piece: v.strictObject({ piece: v.string() }),
  scores: v.strictObject({ scores: LEDGERS.scores }),
  settings: v.strictObject({ settings: LEDGERS.settings }),
  drafts: v.strictObject({ drafts: LEDGERS.drafts }),
  /** The last line counts those before it, so that an archive which is cut short is noticed. */
  lines: v.strictObject({ lines: wholeNumber() }),
};

export type Item = v.InferOutput<(typeof LINES)[keyof typeof LINES]>;
export type Unread = v.InferOutput<typeof UNREAD>;
export type Ledgers = Pick<v.InferOutput<typeof EXPORT>, keyof typeof LEDGERS>;

/** How far a long job has come. Waiting for it lets a page draw. */
export type Progress = (
  task: 'Exporting' | 'Checking' | 'Importing',
  done: number,
  total: number,
) => void | Promise<void>;
