import type { Audience, Span } from '../../../core/text/words.ts';
import { type Event, type Move, type Options, type Tuning, worldIn } from '../rules/types.ts';
import { type Lexicon, lexiconOf, type Noun } from './parser/lexicon.ts';

/** Half a command, which a bare answer finishes. */
export interface OpenQuestion {
  readonly verb: string;
  /** The nouns so far, with a gap for the answer. */
  readonly nouns: readonly (Noun | null)[];
  /** Where the answer must be one of a few. */
  readonly among?: readonly Noun[];
}

export interface Memory {
  readonly lexicon: Lexicon;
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

export function memory(_options: Options, tuning: Tuning, audience: Audience): Memory {
  return { lexicon: lexiconOf(worldIn(tuning)), audience, hasNews: true };
}

export function heard(memory: Memory, lines: readonly Span[], events: readonly Event[]): void {
  if (memory.hasNews) memory.told = lines;
  memory.hasNews = false;
  for (const event of events) {
    if (event.kind === 'said') memory.speech = event.text ?? undefined;
    if (event.kind === 'arrived' || event.kind === 'happened') memory.speech = undefined;
  }
}
