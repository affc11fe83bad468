import * as v from 'valibot';
import type { Game } from './contract.ts';
import { tooNew, validated, wholeNumber } from './document.ts';
import { isLongerThan, SEED_CHARACTERS } from './limits.ts';
import { quote, Unreadable } from './problems.ts';
import type { Start } from './run.ts';
import type { Types } from './types.ts';

/** The fields that saves and replays share. */
export const START_FIELDS = {
  game: v.string(),
  edition: wholeNumber(1),
  seed: v.pipe(
    v.string(),
    v.check((seed) => !isLongerThan(seed, SEED_CHARACTERS), 'its seed is too long'),
  ),
  options: v.unknown(),
  practice: v.boolean(),
  turn: wholeNumber(),
  result: v.strictObject({
    status: v.picklist(['playing', 'won', 'lost']),
    score: wholeNumber(),
    depth: wholeNumber(),
  }),
};

type StoredStart = v.InferOutput<v.ObjectSchema<typeof START_FIELDS, undefined>>;

/** Checks a stored start against the game that is to play it. */
export function readStart<T extends Types>(game: Game<T>, stored: StoredStart): Start<T> {
  if (stored.game !== game.id) {
    throw new Unreadable(`holds a run of ${quote(stored.game)}, not of ${game.id}`, 'foreign');
  }
  if (!(stored.edition in game.rules.editions)) throw tooNew(`edition ${stored.edition}`);
  const options = validated(game.format.options, stored.options, 'options');
  return { edition: stored.edition, seed: stored.seed, options, practice: stored.practice };
}
