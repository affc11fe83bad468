import { type Span, say } from '../../../core/text/words.ts';
import type { Move } from '../rules/types.ts';
import type { OpenQuestion } from './memory.ts';
import type { Noun } from './parser/lexicon.ts';
import { lineOf } from './phrases.ts';

/**
 * What one command comes to. Working it out changes nothing, so guesses can be tried. An aside is
 * chatter, which is passed over on a line that has a command too.
 */
export type Outcome =
  | {
      readonly kind: 'moves';
      readonly understood: string;
      readonly moves: readonly Move[];
      readonly nouns: readonly Noun[];
      readonly isAside?: boolean;
    }
  | {
      readonly kind: 'answer';
      readonly understood: string;
      readonly lines: readonly Span[];
      readonly suggestions?: string[];
      readonly question?: OpenQuestion;
      readonly isAside?: boolean;
    }
  /** It was understood, and cannot be done. */
  | { readonly kind: 'refused'; readonly understood: string; readonly text: string }
  | { readonly kind: 'unclear' }
  | { readonly kind: 'again' | 'restart' | 'undo' | 'quit' };

export function doing(verb: string, nouns: readonly Noun[] = [], worded?: string): Outcome {
  const understood = lineOf({ verb, worded, names: nouns.map(({ name }) => name) });
  return { kind: 'moves', understood, moves: [{ verb, things: nouns.map(({ id }) => id) }], nouns };
}

export function walking(way: string): Outcome {
  return { kind: 'moves', understood: way, moves: [{ verb: 'go', things: [way] }], nouns: [] };
}

export function answering(understood: string, ...texts: string[]): Outcome {
  return { kind: 'answer', understood, lines: texts.map((text) => say(text)) };
}

export function aside(outcome: Outcome): Outcome {
  return outcome.kind === 'moves' || outcome.kind === 'answer'
    ? { ...outcome, isAside: true }
    : outcome;
}

export function refusing(understood: string, text: string): Outcome {
  return { kind: 'refused', understood, text };
}
