import { LONGEST_NAME } from '../../rules/world/names.ts';
import type { Lexicon } from './lexicon.ts';
import { typedWords } from './typed.ts';
import { JOINERS } from './words.ts';

const MARKS = /([.,;!?])/;

/** A name of several words becomes one, so that nothing inside it is taken for grammar. */
export function withNamesWhole(words: readonly string[], { longNames, verbs }: Lexicon): string[] {
  const joined: string[] = [];
  for (let from = 0; from < words.length; ) {
    let end = Math.min(words.length, from + LONGEST_NAME);
    const span = (): string =>
      words
        .slice(from, end)
        .filter((word) => !MARKS.test(word))
        .join(' ');
    const isName = (): boolean =>
      !MARKS.test(`${words[from]}${words[end - 1]}`) && longNames.has(span());
    // A command that opens the line keeps its verb, unless the name is all that there is.
    const keepsVerb = (): boolean => from === 0 && end < words.length && verbs.has(words[0] ?? '');
    while (end > from + 1 && (!isName() || keepsVerb())) end--;
    joined.push(end > from + 1 ? span() : (words[from] ?? ''));
    from = end;
  }
  return joined;
}

export interface Clause {
  readonly words: readonly string[];
  /** The commands after it on the line. */
  readonly rest: string | undefined;
}

/** Here "and" joins no commands. */
const ONE_COMMAND =
  /\b(?:(go|try|come) and|(jump\w*) up and down|(a?round) and a?round|(hide) and seek)(?= |$)/gi;

/**
 * The first command of a line. Full stops, commas, "and" and "then" divide commands, but a name
 * that is called out, as in "Toad, come here", belongs to what is said.
 */
export function firstClause(line: string, lexicon: Lexicon, people: ReadonlySet<string>): Clause {
  const marked = line
    .replace(ONE_COMMAND, (all, ...kept: unknown[]) =>
      lexicon.longNames.has(all.toLowerCase()) ? all : kept.slice(0, 4).join(''),
    )
    .split(MARKS)
    .flatMap((part) => (MARKS.test(part) ? part : typedWords(part, lexicon)));
  const all = withNamesWhole(marked, lexicon);
  const divides = (word = '.'): boolean => MARKS.test(word) || JOINERS.has(word);
  const [first = '', mark = ''] = all;
  const isCalled = people.has(first) && ',!'.includes(mark || '.');
  const words = (isCalled ? ['hey', first, ...all.slice(2)] : all).filter(
    (word, index, each) =>
      !(word === ',' && people.has(each[index + 1] ?? '') && divides(each[index + 2])),
  );
  const start = words.findIndex((word) => !divides(word));
  if (start < 0) return { words: [], rest: undefined };
  const end = words.findIndex((word, index) => index > start && divides(word));
  const others = end < 0 ? [] : words.slice(end);
  return {
    words: words.slice(start, end < 0 ? undefined : end),
    rest: others.every((word) => divides(word)) ? undefined : others.join(' '),
  };
}
