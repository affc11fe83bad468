import { type Span, say } from '../../../core/text/words.ts';
import type { Move } from '../rules/types.ts';
import type { OpenQuestion } from './memory.ts';
import type { Noun } from './parser/lexicon.ts';
import { lineOf } from './phrases.ts';

/** What one command comes to. Working it out changes nothing, so guesses can be tried. */
export type Outcome =
  | {
      readonly kind: 'moves';
      readonly understood: string;
      readonly moves: readonly Move[];
      readonly nouns: readonly Noun[];
    }
  | {
      readonly kind: 'answer';
      readonly understood: string;
      readonly lines: readonly Span[];
      readonly suggestions?: string[];
      readonly question?: OpenQuestion;
    }
  /** It was understood, and cannot be done. */
  | { readonly kind: 'refused'; readonly understood: string; readonly text: string }
  | { readonly kind: 'unclear' }
  | { readonly kind: 'again' | 'restart' | 'undo' | 'quit' };

export function doing(verb: string, nouns: readonly Noun[] = []): Outcome {
  const understood = lineOf({ verb, names: nouns.map(({ name }) => name) });
  return { kind: 'moves', understood, moves: [{ verb, things: nouns.map(({ id }) => id) }], nouns };
}

export function answering(understood: string, ...texts: string[]): Outcome {
  return { kind: 'answer', understood, lines: texts.map((text) => say(text)) };
}

export function refusing(understood: string, text: string): Outcome {
  return { kind: 'refused', understood, text };
}
