import { type Effect, give, hit, type Move } from '../../effects.ts';
import { atVillain, type Hero } from '../../heroes.ts';
import type { Beast } from '../cards/card.ts';
import { per } from '../ploys.ts';
import type { Reaction } from '../powers.ts';

/** An id is also the name of its picture. */
export interface Foe extends Hero {
  readonly rank?: 'elite' | 'boss';
  /** For a boss who is not the last: what the villain learns by beating them. */
  readonly fall?: string;
  readonly reactions?: readonly Reaction[];
  /** For one who may yield: what they say, and the card that they become if they are spared. */
  readonly ally?: Beast & { readonly plea: string; readonly cost: number };
}

export type Foes = Readonly<Record<string, Foe>>;

export const guard = give('taunt', 1, 'self');

/** A move that is lost if the hero takes this much damage in the turn that it is shown. */
export function windUp(breaks: number, move: Move): Move {
  return { ...move, breaks };
}

/** It answers what the hero loses in the turn that it is shown, so that is the turn to hold back. */
export function payback(name: string, ...effects: Effect[]): Move {
  return atVillain(name, per('smart', hit(1)), ...effects);
}

/** The hero is left open for the villain's next turn. */
export const winded = give('curse', 2, 'self');

/** Its target is drawn as it is announced. */
export function atAnyone(name: string, ...effects: Effect[]): Move {
  return { name, effects };
}
