import type { Effect, Move } from '../../effects.ts';
import type { Rarity } from '../ploys.ts';
import type { Power, Reaction } from '../powers.ts';

export interface Beast {
  readonly health: number;
  /** Made in turn, round and round. */
  readonly moves: readonly Move[];
  readonly sacrifice: readonly Effect[];
  readonly reactions?: readonly Reaction[];
}

export interface Card {
  readonly name: string;
  readonly kind: 'spell' | 'summon' | 'trick' | 'junk';
  /** Only the three rarities are found. A token is made in a battle, and is gone after it. */
  readonly rarity: Rarity | 'starter' | 'spared' | 'token';
  readonly cost: number;
  /** An icon of game-icons.net, or for a summon a figure. */
  readonly picture: string;
  readonly effects: readonly Effect[];
  /** It is aimed at a summon. */
  readonly friendly?: boolean;
  /** It can be played once in a battle. */
  readonly once?: boolean;
  /** It stays in the hand when the turn ends. */
  readonly lingers?: boolean;
  /** It holds for the rest of the battle. */
  readonly pact?: Power;
  readonly beast?: Beast;
  /** What it does if the turn ends with it in hand. */
  readonly held?: readonly Effect[];
}

/** Picks the plain value or the improved one, so that one record gives both cards. */
export type Grade = <Value>(plain: Value, improved: Value) => Value;
export type Cards = Readonly<Record<string, Card>>;
type Design = Omit<Card, 'rarity'>;

type Maker = (
  name: string,
  cost: number,
  picture: string,
  effects: readonly Effect[],
  more?: Partial<Design>,
) => Design;

function maker(kind: Card['kind']): Maker {
  return (name, cost, picture, effects, more) => ({ name, kind, cost, picture, effects, ...more });
}

export const spell = maker('spell');
export const trick = maker('trick');
export const junk = maker('junk');
export const ONCE = { once: true };
export const LINGERS = { lingers: true };
export const FRIENDLY = { friendly: true };

export function pact(name: string, cost: number, picture: string, power: Power): Design {
  return trick(name, cost, picture, [], { pact: power });
}

export function summon(name: string, cost: number, picture: string, beast: Beast): Design {
  return { name, kind: 'summon', cost, picture, effects: [], beast };
}

export function ranked(rarity: Card['rarity'], designs: Readonly<Record<string, Design>>): Cards {
  return Object.fromEntries(Object.entries(designs).map(([id, each]) => [id, { ...each, rarity }]));
}
