import type { Game, Twist } from './contract.ts';
import type { Types } from './types.ts';

export interface Twisted {
  /** Ids with commas between, in the order of the mode's list. Absent if there are none. */
  readonly twists?: string;
}

export function twistsIn<Each extends Twist>({ twists }: Twisted, all: readonly Each[]): Each[] {
  const ids = twists?.split(',') ?? [];
  return all.filter(({ id }) => ids.includes(id));
}

/** Those that a run is played under. */
export function twistsOf<T extends Types>({ custom }: Game<T>, options: T['options']): Twist[] {
  return twistsIn(options, custom?.twists ?? []);
}
