import type { Choice } from './frame.ts';
import type { Types } from './types.ts';

/** What a piece of text is for. Each screen picks its own colours, and none relies on them. */
export type Tone = 'plain' | 'title' | 'quiet' | 'good' | 'bad' | 'magic' | 'notice' | 'key';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

export type Reading<T extends Types> =
  | {
      readonly kind: 'play';
      readonly understood: string;
      readonly inputs: readonly T['input'][];
      /** The remainder of a chain of commands, to be read once these inputs are played. */
      readonly rest?: string;
    }
  | { readonly kind: 'answer'; readonly understood: string; readonly lines: readonly Span[] }
  | { readonly kind: 'unclear'; readonly lines: readonly Span[]; readonly suggestions?: string[] }
  | { readonly kind: 'again' }
  | { readonly kind: 'quit' };

/** What lets a game be typed at. It sees views and events, and never the state. */
export interface Words<T extends Types> {
  memory(): T['memory'];
  read(line: string, view: T['view'], memory: T['memory']): Reading<T>;
  /** How a new run begins. */
  welcome(view: T['view']): Span[];
  /** Where things stand, for a player who has just arrived or come back. */
  recap(view: T['view']): Span[];
  tell(event: T['event']): Span[];
  explain(refusal: T['refusal']): Span[];
  choices(view: T['view']): Choice[];
  /** The lines that close every reply in plain text. */
  menu(view: T['view']): string[];
}

/** How a turn game looks in a colour terminal. Each row is a list of spans. */
export interface Drawing<T extends Types = Types> {
  readonly banner: readonly (readonly Span[])[];
  /** Takes the place of the plain menu under each reply. */
  panel(view: T['view'], columns: number): Span[][];
}

export function say(text: string, tone: Tone = 'plain'): Span {
  return { text, tone };
}
