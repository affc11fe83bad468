import * as v from 'valibot';
import { Unreadable } from '../base/problems.ts';
import type { Game } from '../sim/contract.ts';
import { tuningFor } from '../sim/editions.ts';
import { Recording } from '../sim/recording.ts';
import { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import {
  DICE_WORDS,
  MOMENT,
  readDocument,
  tooNew,
  validated,
  WORD,
  wholeNumber,
  writeDocument,
} from './document.ts';
import { readStart, START_FIELDS } from './start.ts';
import type { Store } from './store.ts';
import { readWorld, WORLD_HASH, worldOf, writeWorld } from './worlds.ts';

export const RUN_ID = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const SAVE = v.strictObject({
  id: RUN_ID,
  revision: wholeNumber(1),
  savedAt: MOMENT,
  ...START_FIELDS,
  label: v.string(),
  finished: v.boolean(),
  trail: v.nullable(WORD),
  dice: DICE_WORDS,
  state: v.unknown(),
  stateVersion: v.optional(wholeNumber(1)),
  /** Stands for `options.world`, which is stored apart. */
  world: v.optional(WORLD_HASH),
  undone: v.optional(v.array(WORD)),
  spentMs: v.optional(wholeNumber()),
});

/** A save whose outer fields are sound: enough to list it without loading its game. */
export type Save = v.InferOutput<typeof SAVE>;

/** What tells one run's document, and one writing of it, from another. */
type Stamp = Pick<Save, 'id' | 'revision' | 'savedAt'>;

/** With `isWorldApart`, the save names its world by a hash, and cannot be opened without it. */
export function writeSave<T extends Types>(
  run: Run<T>,
  stamp: Stamp,
  isWorldApart = false,
): string {
  const { game, start, undone, spentMs } = run;
  const world = isWorldApart && worldOf(start.options);
  const migrations = game.format.migrations?.length ?? 0;
  const ofFormat2 = {
    ...(migrations > 0 && { stateVersion: migrations + 1 }),
    ...(world && {
      world: writeWorld(world).hash,
      options: { ...start.options, world: undefined },
    }),
    ...(undone.length > 0 && { undone }),
    ...(spentMs > 0 && { spentMs }),
  };
  const fields = {
    ...stamp,
    game: game.id,
    label: game.labelOf(start.options),
    finished: run.isFinished,
    result: run.result(),
    trail: run.recording?.trail ?? null,
    ...run.snapshot(),
    ...ofFormat2,
  };
  return writeDocument('save', fields, Object.keys(ofFormat2).length > 0 ? 2 : 1);
}

export function readSave(text: string): Save {
  return readDocument(text, 'save', SAVE);
}

/** The same save with its world in it. */
export async function withWorld(
  store: Pick<Store, 'read'>,
  { world, ...save }: Save,
): Promise<Save> {
  if (world === undefined) return save;
  return { ...save, options: { ...Object(save.options), world: await readWorld(store, world) } };
}

function migratedState<T extends Types>(
  { format }: Game<T>,
  { state, stateVersion = 1 }: Save,
): unknown {
  const { migrations = [] } = format;
  if (stateVersion > migrations.length + 1) throw tooNew(`version ${stateVersion} of the state`);
  try {
    return migrations.slice(stateVersion - 1).reduce((older, step) => step(older), state);
  } catch {
    // A migration comes before validation, so it may be given anything.
    throw new Unreadable('is damaged: "state" is missing or wrong');
  }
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
  const state = validated(game.format.state(tuning), migratedState(game, save), 'state');
  const recording =
    trail === null
      ? null
      : Recording.join(chunks, { steps: turn, trail }, game.format.stepsPerCheck);
  const run = Run.resume(game, { ...start, turn, renewals, speed, dice, state }, recording);
  run.undone = save.undone ?? [];
  run.spentMs = save.spentMs ?? 0;
  return run;
}
