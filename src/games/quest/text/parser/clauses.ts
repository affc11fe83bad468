import { LONGEST_NAME, wordsOf } from '../../rules/world/names.ts';
import type { Lexicon } from './lexicon.ts';
import { JOINERS } from './words.ts';

const STOP = '.';

/** A name of several words becomes one, so that nothing inside it is taken for grammar. */
export function withNamesWhole(words: readonly string[], { longNames, verbs }: Lexicon): string[] {
  const joined: string[] = [];
  for (let from = 0; from < words.length; ) {
    let end = Math.min(words.length, from + LONGEST_NAME);
    const span = (): string =>
      words
        .slice(from, end)
        .filter((word) => word !== STOP)
        .join(' ');
    const isName = (): boolean =>
      words[from] !== STOP && words[end - 1] !== STOP && longNames.has(span());
    // A command that opens the line keeps its verb, unless the name is all that there is.
    const keepsVerb = (): boolean => from === 0 && end < words.length && verbs.has(words[0] ?? '');
    while (end > from + 1 && (!isName() || keepsVerb())) end--;
    joined.push(end > from + 1 ? span() : (words[from] ?? ''));
    from = end;
  }
  return joined;
}

interface Clause {
  readonly words: readonly string[];
  /** The commands after it on the line. */
  readonly rest: string | undefined;
}

/** The first command of a line. Full stops, commas, "and" and "then" divide commands. */
export function firstClause(line: string, lexicon: Lexicon): Clause {
  const marked = line
    .split(/[.,;!?]/)
    .flatMap((part) => [...wordsOf(part), STOP])
    .slice(0, -1);
  const words = withNamesWhole(marked, lexicon);
  const divides = (word: string): boolean => word === STOP || JOINERS.has(word);
  const start = words.findIndex((word) => !divides(word));
  if (start < 0) return { words: [], rest: undefined };
  const end = words.findIndex((word, index) => index > start && divides(word));
  const others = end < 0 ? [] : words.slice(end);
  return {
    words: words.slice(start, end < 0 ? undefined : end),
    rest: others.every(divides) ? undefined : others.join(' '),
  };
}
