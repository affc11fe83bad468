// A separate mode is a Game of its own under its game's id, and is fetched only when it is played.

import { Misuse } from '../base/problems.ts';
import type { AskedOptions, Game, SeparateModes } from './contract.ts';
import { wordOption } from './options.ts';
import type { Types } from './types.ts';

/** What a table holds for a mode, as that was typed or stored. */
export function entryFor<Entry>(
  table: Readonly<Record<string, Entry>> | undefined,
  mode: unknown,
): Entry | undefined {
  const name = typeof mode === 'string' ? mode.trim().toLowerCase() : '';
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** What is said of a game, such as its manifest, with whatever a separate mode says otherwise. */
export function inMode<Said extends { readonly separateModes?: Readonly<Record<string, object>> }>(
  said: Said,
  mode: unknown,
): Said {
  const otherwise = entryFor(said.separateModes, mode);
  return otherwise ? { ...said, ...otherwise } : said;
}

/**
 * The Game that plays these options, which need not have been checked. A separate mode has types of
 * its own, which `T` cannot say: whatever looks into a run must go by that run's `game`.
 */
export async function gameFor<T extends Types>(game: Game<T>, options: unknown): Promise<Game<T>> {
  const separate = entryFor(game.separateModes, Object(options).mode);
  return separate ? ((await separate.load()) as Game<T>) : game;
}

/** For the `options` of a game with separate modes: a refusal here knows of those too. */
export function ownOptions(
  asked: AskedOptions,
  ownModes: readonly string[],
  separate: SeparateModes,
): AskedOptions {
  wordOption('mode', asked.mode ?? ownModes[0], [...ownModes, ...Object.keys(separate)]);
  for (const [mode, { settings }] of Object.entries(separate)) {
    const stray = settings.find((name) => asked[name] !== undefined);
    if (stray) throw new Misuse(`--${stray} is for --mode ${mode}. Give both.`);
  }
  return asked;
}
