import { is } from 'valibot';
import { Misuse, quote } from '../base/problems.ts';
import { type AskedOptions, type Editions, type Game, optionsFor } from './contract.ts';
import { gameFor } from './modes.ts';
import { numberOption, WrongOption } from './options.ts';
import type { Types } from './types.ts';

/** A game whose options name no mode has only one. */
export function modeOf<T extends Types>({ rules }: Game<T>, options: object): string {
  return 'mode' in options ? String(options.mode) : (Object.keys(rules.editions)[0] ?? '');
}

/** Empty for a mode that this release does not have. */
export function editionsOf<T extends Types>(game: Game<T>, options: object): Editions<T['tuning']> {
  const mode = modeOf(game, options);
  return (Object.hasOwn(game.rules.editions, mode) && game.rules.editions[mode]) || {};
}

export function newestEdition<T extends Types>(game: Game<T>, options: T['options']): number {
  return Math.max(...Object.keys(editionsOf(game, options)).map(Number));
}

/** From this turn on, an endless run is played under a newer edition. */
export interface Renewal {
  readonly turn: number;
  readonly edition: number;
}

/** The edition that a run was under when it took the input after this turn. */
export function editionAt(
  { edition, renewals }: { readonly edition: number; readonly renewals: readonly Renewal[] },
  turn: number,
): number {
  return renewals.findLast((renewal) => renewal.turn <= turn)?.edition ?? edition;
}

export function tuningFor<T extends Types>(
  game: Game<T>,
  edition: number,
  options: T['options'],
): T['tuning'] {
  const table = editionsOf(game, options)[edition];
  return game.rules.tailor?.(table, options) ?? table;
}

function editionOption<T extends Types>(
  game: Game<T>,
  options: T['options'],
  asked: unknown,
): number {
  const edition = numberOption('edition', asked, 1);
  const editions = editionsOf(game, options);
  if (!(edition in editions)) {
    throw new WrongOption(
      'edition',
      `The edition cannot be ${quote(asked)}: that needs a newer Catacade. This mode has: ${Object.keys(editions).join(', ')}.`,
    );
  }
  if (is(game.format.options(editions[edition]), options)) return edition;
  throw new Misuse(`Those settings name something that edition ${edition} does not have.`);
}

/** What a run is to be, but for its seed. */
export interface Setup<T extends Types = Types> {
  /** The one that was given, or its separate mode. */
  readonly game: Game<T>;
  readonly options: T['options'];
  /** Only if one was asked for. */
  readonly edition: number | undefined;
}

/** Checks a game's own options, and the `edition` that every game takes. */
export async function setupFor<T extends Types>(
  given: Game<T>,
  { edition, ...asked }: AskedOptions,
  readFile?: (path: string) => string | undefined,
): Promise<Setup<T>> {
  const game = await gameFor(given, asked);
  const options = await optionsFor(game, asked, readFile);
  return {
    game,
    options,
    edition: edition === undefined ? undefined : editionOption(game, options, edition),
  };
}
