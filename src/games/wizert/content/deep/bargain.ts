import type { CharmId } from './charms.ts';
import type { FoeId } from './foe.ts';

/** One side of a bargain. A spell that is not named is the one that the room was dealt. */
export type Term =
  | {
      readonly kind: 'hp' | 'mp' | 'maxHp' | 'maxMp' | 'keys' | 'potions' | 'alarm';
      readonly amount: number;
    }
  | { readonly kind: 'charm'; readonly charm: CharmId }
  | { readonly kind: 'fight'; readonly foe: FoeId }
  | {
      readonly kind: 'learn' | 'hone' | 'forget' | 'name' | 'keen' | 'lull' | 'unlock' | 'descend';
    };

export interface Bargain {
  readonly label: string;
  readonly gives: readonly Term[];
  readonly takes: readonly Term[];
  /** What is said once it is struck. */
  readonly tale: string;
}

type Counted = Extract<Term, { amount: number }>['kind'];

type Plain = Exclude<Term['kind'], Counted | 'charm' | 'fight'>;

export const some = (kind: Counted, amount: number): Term => ({ kind, amount });

export const plain = (kind: Plain): Term => ({ kind });

export const charm = (id: CharmId): Term => ({ kind: 'charm', charm: id });

export const fight = (foe: FoeId): Term => ({ kind: 'fight', foe });

export function bargain(label: string, gives: Term, takes: Term, tale: string): Bargain {
  return { label, gives: [gives], takes: [takes], tale };
}
