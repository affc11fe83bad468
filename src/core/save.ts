import * as v from 'valibot';
import type { Game } from './contract.ts';
import { readDocument, validated, wholeNumber, writeDocument } from './document.ts';
import { Recording } from './recording.ts';
import { Run, tuningFor } from './run.ts';
import { readStart, START_FIELDS } from './start.ts';
import type { Types } from './types.ts';

const WORD = wholeNumber(-0x8000_0000, 0x7fff_ffff);

const SAVE = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  revision: wholeNumber(1),
  savedAt: wholeNumber(),
  ...START_FIELDS,
  trail: v.nullable(WORD),
  dice: v.pipe(
    v.strictTuple([WORD, WORD, WORD, WORD]),
    v.check((words) => words.some((word) => word !== 0), 'its dice cannot roll'),
  ),
  state: v.unknown(),
});

/** A save whose outer fields are sound: enough to list it without loading its game. */
export type Save = v.InferOutput<typeof SAVE>;

/** What tells one run's document, and one writing of it, from another. */
export type Stamp = Pick<Save, 'id' | 'revision' | 'savedAt'>;

export function writeSave<T extends Types>(run: Run<T>, stamp: Stamp): string {
  return writeDocument('save', {
    ...stamp,
    game: run.game.id,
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
  const { turn, dice, trail } = save;
  const state = validated(game.format.state(tuningFor(game, start)), save.state, 'state');
  const recording =
    trail === null
      ? null
      : Recording.join(chunks, { steps: turn, trail }, game.format.stepsPerCheck);
  return Run.resume(game, { ...start, turn, dice, state }, recording);
}
