import * as v from 'valibot';
import { isLongerThan, SEED_CHARACTERS } from '../base/limits.ts';
import { quote, Unreadable } from '../base/problems.ts';
import type { Game } from '../sim/contract.ts';
import { editionsOf } from '../sim/editions.ts';
import { FULL_SPEED, type Start } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { tooNew, validated, wholeNumber } from './document.ts';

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
  renewals: v.array(v.strictObject({ turn: wholeNumber(), edition: wholeNumber(2) })),
  speed: wholeNumber(1, FULL_SPEED),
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
  const asked = validated(
    v.looseObject({ mode: v.optional(v.string()) }),
    stored.options,
    'options',
  );
  const editions = editionsOf(game, asked);
  if (!(1 in editions)) throw tooNew(`the mode ${quote(asked.mode)}`);
  const unknown = [stored, ...stored.renewals].find(({ edition }) => !(edition in editions));
  if (unknown) throw tooNew(`edition ${unknown.edition}`);
  const schema = game.format.options(editions[stored.edition]);
  const options = validated(schema, stored.options, 'options');
  return { edition: stored.edition, seed: stored.seed, options, practice: stored.practice };
}
