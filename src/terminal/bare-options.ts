import type { Manifest } from '../catalog.ts';
import { Misuse, quote } from '../core/base/problems.ts';
import type { AskedOptions } from '../core/sim/contract.ts';

export function bareNames({ flags }: Manifest): string[] {
  return flags.filter((flag) => flag.positional).map((flag) => flag.name);
}

/** Adds settings that were given as bare words, as in `labyrinth 5 5 3 true 25 8`. */
export function withBareOptions(
  manifest: Manifest,
  named: AskedOptions,
  words: readonly string[],
): AskedOptions {
  if (words.length === 0) return named;
  const names = bareNames(manifest);
  if (names.length === 0) {
    throw new Misuse(
      `Wrong usage: ${manifest.id} takes no ${quote(words[0])}. See "catacade ${manifest.id} --help".`,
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
