// An event's command as a verb and names, for menus and for renaming.

import { builtIn } from '../../content/verbs.ts';
import { numberIn } from '../../rules/world/amounts.ts';
import { longest, nounsOf } from '../../rules/world/commands.ts';
import { idOf, wordsOf } from '../../rules/world/names.ts';
import { readingOf } from '../../rules/world/read.ts';
import { CAST, keyIn, type Manuscript } from './manuscript.ts';
import { amountText } from './references.ts';

/** A word, or the several that make a verb or a name. */
interface Piece {
  readonly words: string;
  /** The item, person or thing that it names. */
  readonly name?: string;
}

export interface Sentence {
  /** As it was written. */
  readonly verb: string;
  readonly names: readonly string[];
  /** How many of the first, if more than one. */
  readonly count?: number;
}

/** The verb comes first. */
export function piecesOf(story: Manuscript, command: string): Piece[] {
  const { verbs, things } = readingOf(story).world;
  const [words, nouns] = [wordsOf(command), nounsOf(things)];
  let from = longest(words, 0, verbs)?.end ?? 1;
  const pieces: Piece[] = [{ words: words.slice(0, from).join(' ') }];
  while (from < words.length) {
    const { value = -1, end = from + 1 } = longest(words, from, nouns) ?? {};
    const name = CAST.map((section) => keyIn(story, section, things[value]?.id ?? '')).find(
      Boolean,
    );
    pieces.push({ words: words.slice(from, end).join(' '), name });
    from = end;
  }
  return pieces;
}

export function sentenceOf(story: Manuscript, command: string): Sentence {
  const pieces = piecesOf(story, command);
  const before = pieces.slice(1).find((_, index) => pieces[index + 2]?.name !== undefined);
  return {
    verb: pieces[0]?.words ?? '',
    names: [...new Set(pieces.flatMap(({ name }) => name ?? []))],
    count: before === pieces[1] && !before?.name ? numberIn(before?.words) : undefined,
  };
}

/** The word between two names. */
export function linkOf(story: Manuscript, verb: string): string {
  return builtIn(readingOf(story).world.verbs.get(verb) ?? verb)?.link ?? 'with';
}

export function commandFor(story: Manuscript, { verb, names, count = 1 }: Sentence): string {
  const named = names.map((name, index) => amountText(name, index === 0 ? count : 1));
  return `${verb} ${named.join(` ${linkOf(story, verb)} `)}`.trim();
}

/** How many there are of an item. Of anything else there is one. */
export function stockOf(story: Manuscript, name: string): number {
  const { things, thingsById } = readingOf(story).world;
  return things[thingsById.get(idOf(name)) ?? -1]?.copies.length || 1;
}
