// What perks, potions, weapons, traps and skills are made of, so that a new one needs no new rule.

/** Sums that perks and hunters add to. */
export type Stat =
  | 'health'
  | 'gunDamage'
  | 'lastRound'
  | 'swingDamage'
  | 'fireRate'
  | 'reloadRate'
  | 'clip'
  | 'pierces'
  | 'bounces'
  | 'speed'
  | 'recovery'
  | 'dodgeThrift'
  | 'potionTime'
  | 'ammoLuck'
  | 'roomHeal'
  | 'trapArmour'
  | 'armour'
  | 'chestItems'
  | 'bounceSeeks'
  | 'shove'
  | 'reflects'
  | 'trapRecharge'
  | 'trapDamage'
  | 'claimReach'
  | 'discount'
  | 'comboCoins'
  | 'helplessDamage';

/** Products that potions multiply. */
export type Scale = 'speed' | 'attackSpeed' | 'exertion' | 'damage' | 'monsterPace';

export const AILMENTS = ['burning', 'chilled', 'frozen', 'wet', 'oiled', 'held', 'dazed'] as const;
export const POOL_KINDS = ['water', 'oil', 'fire'] as const;

export type Ailment = (typeof AILMENTS)[number];
export type PoolKind = (typeof POOL_KINDS)[number];

/** With no radius, one acts on the monster that set it off. Ids are of records in the same table. */
export type Effect =
  | { readonly do: 'hurt'; readonly damage: number }
  | { readonly do: 'blast'; readonly damage: number; readonly radius: number }
  | { readonly do: 'afflict'; readonly ailment: Ailment; readonly radius?: number }
  /** A force below 0 pulls. */
  | { readonly do: 'shove'; readonly force: number; readonly radius?: number }
  | { readonly do: 'pool'; readonly kind: PoolKind; readonly radius: number }
  | { readonly do: 'arc'; readonly damage: number; readonly jumps: number }
  | { readonly do: 'shoot'; readonly gun: string; readonly count: number }
  | { readonly do: 'set'; readonly gadget: string }
  | { readonly do: 'claim' | 'clear-shots'; readonly radius: number }
  /** With no amount, it heals fully. */
  | { readonly do: 'heal'; readonly amount?: number }
  | { readonly do: 'refresh' | 'reload' }
  | { readonly do: 'surge'; readonly potion: string; readonly ticks: number }
  | { readonly do: 'recharge'; readonly what: 'traps' | 'skill'; readonly ticks: number };

export type Moment =
  | 'shot-hit'
  | 'swing-hit'
  | 'trap-hit'
  | 'kill'
  | 'trap-kill'
  | 'combo'
  | 'dodge'
  | 'reload'
  | 'hurt'
  | 'lock'
  | 'skill'
  | 'drink';

export interface Trigger {
  readonly when: Moment;
  /** Only if the monster has this. */
  readonly only?: Ailment;
  /** It answers no more often than this. */
  readonly restTicks?: number;
  readonly effects: readonly Effect[];
}

export const hurt = (damage: number): Effect => ({ do: 'hurt', damage });
export const blast = (damage: number, radius: number): Effect => ({ do: 'blast', damage, radius });
export const pool = (kind: PoolKind, radius: number): Effect => ({ do: 'pool', kind, radius });
export const arc = (damage: number, jumps: number): Effect => ({ do: 'arc', damage, jumps });

export function afflict(ailment: Ailment, radius?: number): Effect {
  return { do: 'afflict', ailment, ...(radius && { radius }) };
}

export function shove(force: number, radius?: number): Effect {
  return { do: 'shove', force, ...(radius && { radius }) };
}
