export const STATUSES = [
  'burn',
  'poison',
  'chill',
  'curse',
  'stun',
  'shield',
  'taunt',
  'might',
  'thorns',
  'wary',
] as const;
export type StatusId = (typeof STATUSES)[number];

/** Whom an effect lands on, as seen from whoever causes it. */
export type Aim = 'target' | 'foes' | 'self' | 'allies' | 'neediest' | 'summons' | 'villain';

export interface Hit {
  readonly do: 'hit';
  readonly to: Aim;
  readonly amount: number;
  readonly times?: number;
  /** It passes shields and defence. */
  readonly pierces?: boolean;
  /** The attacker heals by half of the damage. */
  readonly drains?: boolean;
  /** It is doubled against a target at half health or less. */
  readonly finishes?: boolean;
  /** Extra damage for each point of the target's ailment, the attacker's shield, or each summon. */
  readonly plus?: {
    readonly per: 'burn' | 'poison' | 'shield' | 'summon' | 'mana';
    readonly each: number;
  };
}

/** Everything that a spell, blow, item, boon or event can do. `rules/battle/apply.ts` alone interprets it. */
export type Effect =
  | Hit
  | { readonly do: 'status'; readonly to: Aim; readonly status: StatusId; readonly amount: number }
  | { readonly do: 'double'; readonly to: Aim; readonly status: StatusId }
  | { readonly do: 'heal' | 'grow'; readonly to: Aim; readonly amount: number }
  | { readonly do: 'cleanse' | 'dispel'; readonly to: Aim }
  /** `bleed` is a price in health, and never kills. */
  | { readonly do: 'mana' | 'gold' | 'bleed' | 'strike'; readonly amount: number }
  | { readonly do: 'call'; readonly kind: string; readonly name: string }
  | { readonly do: 'rally' | 'perish' }
  /** It is a mode's own, which that mode's `House` interprets. */
  | { readonly do: 'ploy'; readonly is: string }
  | { readonly do: 'find'; readonly what: 'boon' | 'item' | 'gear' | 'page' }
  | {
      readonly do: 'gamble';
      readonly percent: number;
      readonly win: readonly Effect[];
      readonly lose: readonly Effect[];
    };

export interface Move {
  readonly name: string;
  readonly effects: readonly Effect[];
  /** For a hero, whom it goes for. Otherwise it is anyone, and most often the villain. */
  readonly seeks?: 'villain' | 'summon';
  /** In the campaign, a hero who loses this much health after showing the move does not make it. */
  readonly breaks?: number;
}

/** A stat that is added later must be optional, so that released tables and views keep their shape. */
export interface Stats {
  readonly health: number;
  readonly mana: number;
  readonly regen: number;
  readonly defence: number;
  readonly slots: number;
  readonly strikePercent: number;
  readonly spellPercent: number;
  readonly summonPercent: number;
  readonly summonHealthPercent: number;
  readonly spellDiscount: number;
  readonly summonDiscount: number;
  readonly goldPercent: number;
}
export type Stat = keyof Stats;

/** The target of a trigger's effects is whoever was struck, cast at, summoned, or dealt the blow. */
export type Trigger =
  'battle' | 'turn' | 'strike' | 'cast' | 'summon' | 'kill' | 'loss' | 'hurt' | 'victory';

/** What gear and boons do while they are had. */
export interface Trait {
  readonly stats?: Partial<Stats>;
  readonly when?: Trigger;
  readonly effects?: readonly Effect[];
  /** It works only while the villain has no summons. */
  readonly alone?: boolean;
}

export function hit(amount: number, more: Partial<Hit> = {}): Hit {
  return { do: 'hit', to: 'target', amount, ...more };
}

export function sweep(amount: number, more: Partial<Hit> = {}): Hit {
  return hit(amount, { to: 'foes', ...more });
}

export function give(status: StatusId, amount: number, to: Aim = 'target'): Effect {
  return { do: 'status', to, status, amount };
}

export function heal(amount: number, to: Aim = 'self'): Effect {
  return { do: 'heal', to, amount };
}

export function mana(amount: number): Effect {
  return { do: 'mana', amount };
}

export function call(name: string): Effect {
  return { do: 'call', kind: name.toLowerCase(), name };
}

export function move(name: string, ...effects: Effect[]): Move {
  return { name, effects };
}
