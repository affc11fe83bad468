import type { Types } from './types.ts';

/** Takes note of content, by its id or its name in `catacade content`, under any of some kinds. */
export interface Notes {
  /** It was on offer, in hand, or met. */
  offered(kinds: readonly string[], key: string): void;
  /** It was chosen, used, or beaten. */
  taken(kinds: readonly string[], key: string): void;
  killedBy(kinds: readonly string[], key: string): void;
}

/** One step of a player: what they saw, what they did, and what came of that. */
export interface Step<T extends Types> {
  readonly view: T['view'];
  readonly input: T['input'];
  readonly events: readonly T['event'][];
}

/** How a game's content is counted for `catacade bot` and the collection. */
export interface Census<T extends Types> {
  /** All of these are reported, even those that never came up. */
  readonly kinds: readonly string[];
  note(step: Step<T>, notes: Notes): void;
}
