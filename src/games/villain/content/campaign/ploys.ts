// What cards and relics can do beyond the effects that a raid has. `rules/campaign/ploys.ts` interprets them.

import { type Effect, give, type StatusId } from '../effects.ts';

export type Count =
  | 'summons'
  | 'heroes'
  | 'attackers'
  | 'mana'
  | 'dread'
  | 'mercy'
  | 'played'
  | 'hand'
  | 'round'
  | 'losses'
  /** Each 10 health that the villain lacks. */
  | 'wounds'
  /** The health that the actor, a hero, has lost this turn. */
  | 'smart'
  /** Each 50 gold. */
  | 'purse'
  /** The damage that the target means to do. */
  | 'blow'
  | 'burn'
  | 'poison'
  | 'chill'
  | 'shield'
  | 'thorns';

export type Condition =
  | 'attacking'
  | 'idle'
  | 'winding'
  | 'fell'
  | 'whole'
  | 'burning'
  | 'poisoned'
  | 'chilled'
  | 'alone'
  | 'first'
  | 'late'
  | 'saving'
  | 'broke'
  | 'hurt'
  | 'bled'
  | 'bereaved';

export type Rarity = 'common' | 'uncommon' | 'rare';
export const EDITS = ['improve', 'erase', 'copy'] as const;
export type Edit = (typeof EDITS)[number];

/** It needs dice or a choice, so it is given once the move that brought it is over. */
export type Gift =
  | { readonly what: 'card'; readonly id: string }
  | { readonly what: 'battle'; readonly id: string }
  | { readonly what: 'relic' }
  | { readonly what: 'cards'; readonly rarity: Rarity }
  | { readonly what: 'edit'; readonly edit: Edit };

type Does =
  | { readonly is: 'if'; readonly condition: Condition; readonly effects: readonly Effect[] }
  | { readonly is: 'per'; readonly count: Count; readonly effect: Effect }
  | {
      readonly is: 'draw' | 'redeal' | 'echo' | 'cheapen' | 'dread' | 'mercy';
      readonly amount: number;
    }
  | {
      readonly is: 'conjure';
      readonly card: string;
      readonly name: string;
      readonly amount: number;
      readonly into: 'hand' | 'deck';
    }
  | { readonly is: 'spread' | 'quench'; readonly status: StatusId }
  | { readonly is: 'gift'; readonly gift: Gift }
  | { readonly is: Deed };

export type Deed =
  | 'empty'
  | 'fester'
  | 'restrike'
  | 'resacrifice'
  | 'spur'
  | 'spur-first'
  | 'misdirect'
  | 'delay'
  | 'steal'
  | 'pass'
  | 'recall'
  | 'wake'
  | 'devour'
  | 'convert';

export type Ploy = Does & { readonly do: 'ploy' };

export function ployIn(effect: Effect): Ploy | undefined {
  return effect.do === 'ploy' ? (effect as Ploy) : undefined;
}

/** The effects themselves, and all that are within them. */
export function flattened(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    const ploy = ployIn(effect);
    if (ploy?.is === 'if') return [effect, ...flattened(ploy.effects)];
    if (ploy?.is === 'per') return [effect, ...flattened([ploy.effect])];
    return effect.do === 'gamble'
      ? [effect, ...flattened([...effect.win, ...effect.lose])]
      : effect;
  });
}

function ploy(does: Does): Ploy {
  return { do: 'ploy', ...does };
}

export const deed = (is: Deed): Ploy => ploy({ is });
export const draw = (amount: number): Ploy => ploy({ is: 'draw', amount });
export const redeal = (amount: number): Ploy => ploy({ is: 'redeal', amount });
export const echo = (amount: number): Ploy => ploy({ is: 'echo', amount });
export const cheapen = (amount: number): Ploy => ploy({ is: 'cheapen', amount });
export const dread = (amount: number): Ploy => ploy({ is: 'dread', amount });
export const mercy = (amount: number): Ploy => ploy({ is: 'mercy', amount });
export const spread = (status: StatusId): Ploy => ploy({ is: 'spread', status });
export const quench = (status: StatusId): Ploy => ploy({ is: 'quench', status });
export const per = (count: Count, effect: Effect): Ploy => ploy({ is: 'per', count, effect });
export const gift = (given: Gift): Ploy => ploy({ is: 'gift', gift: given });
export const edit = (which: Edit): Ploy => gift({ what: 'edit', edit: which });

export function when(condition: Condition, ...effects: Effect[]): Ploy {
  return ploy({ is: 'if', condition, effects });
}

/** The card's id is its name in lower case. */
export function conjure(name: string, amount: number, into: 'hand' | 'deck' = 'hand'): Ploy {
  return ploy({ is: 'conjure', card: name.toLowerCase(), name, amount, into });
}

export const shield = (amount: number): Effect => give('shield', amount, 'self');
/** A shield for the villain, from someone else. */
export const ward = (amount: number): Effect => give('shield', amount, 'villain');
export const might = (amount: number): Effect => give('might', amount, 'self');
export const bleed = (amount: number): Effect => ({ do: 'bleed', amount });
export const gold = (amount: number): Effect => ({ do: 'gold', amount });
export const grow = (amount: number): Effect => ({ do: 'grow', to: 'villain', amount });
