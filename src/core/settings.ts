import type { Settings } from './contract.ts';
import { Misuse, quote } from './problems.ts';

/** A misspelt setting is refused, since ignoring it would start a game that nobody asked for. */
export function onlySettings(settings: Settings, known: readonly string[]): void {
  const unknown = Object.keys(settings).find(
    (name) => settings[name] !== undefined && !known.includes(name),
  );
  if (unknown !== undefined) {
    throw new Misuse(
      `There is no setting ${quote(unknown)}. The settings are: ${known.join(', ')}.`,
    );
  }
}

/** One of a list of words, in any letter case. */
export function wordSetting<Word extends string>(
  name: string,
  value: unknown,
  words: readonly Word[],
): Word {
  const word = words.find(
    (each) => typeof value === 'string' && each === value.trim().toLowerCase(),
  );
  if (word !== undefined) return word;
  throw new Misuse(`The ${name} cannot be ${quote(value)}. Choose from: ${words.join(', ')}.`);
}
