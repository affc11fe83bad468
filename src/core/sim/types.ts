/** The types that one game is made of. All but `scratch` and `memory` are plain JSON. */
export interface Types {
  options: object;
  tuning: unknown;
  state: unknown;
  /** An intent, never a key. */
  input: unknown;
  refusal: unknown;
  /** A fact, never a sentence. */
  event: { readonly kind: string };
  view: object;
  /** Caches, derived wholly from the state and never saved. */
  scratch: unknown;
  /** What a conversation remembers between lines, such as a question left open. */
  memory: unknown;
}

/** What was asked for on a command line, in a link or by a program, before it is checked. */
export type AskedOptions = Readonly<Record<string, unknown>>;

export interface Result {
  readonly status: 'playing' | 'won' | 'lost';
  readonly score: number;
  readonly depth: number;
}
