import type { Effect } from '../../effects.ts';
import { gift, type Rarity } from '../ploys.ts';

/** What a villain must have for an event to come, or for an answer to be open. */
export interface Needs {
  /** Left by an earlier answer. */
  readonly mark?: string;
  readonly dread?: number;
  readonly mercy?: number;
  readonly summons?: number;
}

export interface Answer {
  readonly label: string;
  readonly says: string;
  readonly effects: readonly Effect[];
  readonly needs?: Needs;
  readonly leaves?: string;
}

interface Happening {
  readonly name: string;
  readonly figure: string;
  readonly text: string;
  /** The acts that it comes in, from 1. */
  readonly acts: readonly number[];
  readonly needs?: Needs;
  /** One of them always needs nothing and costs nothing. */
  readonly answers: readonly Answer[];
}

export type Happenings = Readonly<Record<string, Happening>>;

export function answer(
  label: string,
  says: string,
  effects: readonly Effect[] = [],
  more: Partial<Answer> = {},
): Answer {
  return { label, says, effects, ...more };
}

export const relic = (): Effect => gift({ what: 'relic' });
export const card = (id: string): Effect => gift({ what: 'card', id });
export const battle = (id: string): Effect => gift({ what: 'battle', id });
export const cards = (rarity: Rarity): Effect => gift({ what: 'cards', rarity });

export function gamble(percent: number, win: readonly Effect[], lose: readonly Effect[]): Effect {
  return { do: 'gamble', percent, win, lose };
}
