import type { Audience, Span } from '../../../core/text/words.ts';
import { type Event, type Move, type Options, type Tuning, worldIn } from '../rules/types.ts';
import type { World } from '../rules/world/world.ts';
import type { Lexicon, Noun } from './parser/lexicon.ts';

/** Half a command, which a bare answer finishes. */
export interface OpenQuestion {
  readonly verb: string;
  /** The nouns so far, with a gap for the answer. */
  readonly nouns: readonly (Noun | null)[];
  /** Where the answer must be one of a few. */
  readonly among?: readonly Noun[];
}

export interface Recollection {
  readonly world: World;
  readonly audience: Audience;
  it?: Noun;
  person?: Noun;
  question?: OpenQuestion;
  /** What "yes" would agree to. */
  offered?: string;
  /** What "again" repeats. */
  last?: { readonly understood: string; readonly moves: readonly Move[] };
  /** The verb of the command before, for "take key and lamp". */
  verb?: string;
  /** The way that "keep going" leads. */
  heading?: string;
  /** The last reply that was worth saying again. */
  told?: readonly Span[];
  /** The reply that is being made is more than small talk. */
  hasNews: boolean;
  /** What someone said last, until the story moves on. */
  speech?: string;
}

/** The world's words are learnt when the first line is read, so a story opens without the parser. */
export interface Memory extends Recollection {
  readonly lexicon: Lexicon;
}

export function memory(_options: Options, tuning: Tuning, audience: Audience): Recollection {
  return { world: worldIn(tuning), audience, hasNews: true };
}

export function heard(
  memory: Recollection,
  lines: readonly Span[],
  events: readonly Event[],
): void {
  if (memory.hasNews) memory.told = lines;
  memory.hasNews = false;
  for (const event of events) {
    if (event.kind === 'said') memory.speech = event.text ?? undefined;
    if (event.kind === 'arrived' || event.kind === 'happened') memory.speech = undefined;
  }
}
