export type Status = 'playing' | 'won' | 'lost';

export interface Choice {
  readonly command: string;
  readonly label: string;
}

/** One answer of the JSON-lines protocol and of the library. */
export interface Frame<View = Record<string, unknown>, Event = { readonly kind: string }> {
  readonly game: string;
  readonly seed: string;
  /** Inputs accepted so far. */
  readonly turn: number;
  readonly status: Status;
  readonly score: number;
  /** True for a second try at the same seed. */
  readonly practice: boolean;
  /** False when the line was not understood or was refused, and so changed nothing. */
  readonly ok: boolean;
  /** The line in its standard spelling. */
  readonly understood: string | null;
  readonly suggestions: string[];
  /** What the plain terminal would print. */
  readonly text: string[];
  /** Game commands that would be accepted now. */
  readonly choices: Choice[];
  readonly events: Event[];
  readonly view: View;
}
