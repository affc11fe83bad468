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
