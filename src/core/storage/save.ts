import * as v from 'valibot';
import type { Game } from '../sim/contract.ts';
import { tuningFor } from '../sim/editions.ts';
import { Recording } from '../sim/recording.ts';
import { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import {
  DICE_WORDS,
  MOMENT,
  readDocument,
  validated,
  WORD,
  wholeNumber,
  writeDocument,
} from './document.ts';
import { readStart, START_FIELDS } from './start.ts';

export const RUN_ID = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

const SAVE = v.strictObject({
  id: RUN_ID,
  revision: wholeNumber(1),
  savedAt: MOMENT,
  ...START_FIELDS,
  label: v.string(),
  finished: v.boolean(),
  trail: v.nullable(WORD),
  dice: DICE_WORDS,
  state: v.unknown(),
});

/** A save whose outer fields are sound: enough to list it without loading its game. */
export type Save = v.InferOutput<typeof SAVE>;

/** What tells one run's document, and one writing of it, from another. */
type Stamp = Pick<Save, 'id' | 'revision' | 'savedAt'>;

export function writeSave<T extends Types>(run: Run<T>, stamp: Stamp): string {
  return writeDocument('save', {
    ...stamp,
    game: run.game.id,
    label: run.game.labelOf(run.start.options),
    finished: run.isFinished,
    result: run.result(),
    trail: run.recording?.trail ?? null,
    ...run.snapshot(),
  });
}

export function readSave(text: string): Save {
  return readDocument(text, 'save', SAVE);
}

/** Validates the game's own part of a save and adopts it, with its recording if that is whole. */
export function resumeSave<T extends Types>(
  game: Game<T>,
  save: Save,
  chunks: readonly string[],
): Run<T> {
  const start = readStart(game, save);
  const { turn, renewals, speed, dice, trail } = save;
  const tuning = tuningFor(game, (renewals.at(-1) ?? start).edition, start.options);
  const state = validated(game.format.state(tuning), save.state, 'state');
  const recording =
    trail === null
      ? null
      : Recording.join(chunks, { steps: turn, trail }, game.format.stepsPerCheck);
  return Run.resume(game, { ...start, turn, renewals, speed, dice, state }, recording);
}
