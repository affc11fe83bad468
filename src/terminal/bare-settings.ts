import type { Entry } from '../catalog.ts';
import type { Settings } from '../core/contract.ts';
import { Misuse, quote } from '../core/problems.ts';

export function bareNames({ flags }: Entry): string[] {
  return flags.filter((flag) => flag.positional).map((flag) => flag.name);
}

/** Adds settings that were given as bare words, as in `labyrinth 5 5 3 true 25 8`. */
export function withBareSettings(
  entry: Entry,
  named: Settings,
  words: readonly string[],
): Settings {
  if (words.length === 0) return named;
  const names = bareNames(entry);
  if (names.length === 0) {
    throw new Misuse(
      `Wrong usage: ${entry.id} takes no ${quote(words[0])}. See "catacade ${entry.id} --help".`,
    );
  }
  if (words.length !== names.length) {
    const order = names.join(' ').toUpperCase();
    throw new Misuse(`Give all ${names.length} settings or none, not ${words.length}: ${order}.`);
  }
  const twice = names.find((name) => named[name] !== undefined);
  if (twice) throw new Misuse(`The setting ${twice} is given twice. Leave out --${twice}.`);
  return { ...named, ...Object.fromEntries(names.map((name, index) => [name, words[index]])) };
}
