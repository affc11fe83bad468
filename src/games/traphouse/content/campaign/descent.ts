// The shape of the campaign's own table. Its values load only with that mode.

import type { PerkId, Prize } from '../ids.ts';
import type { MonsterKind } from '../kinds.ts';
import type { Look } from '../pools.ts';
import type { Rarity } from '../weapons.ts';

export interface Wing {
  readonly look: Look;
  /** Each room draws a few of these. `cost` is what one takes out of a wave's budget. */
  readonly roster: readonly { readonly kind: MonsterKind; readonly cost: number }[];
  readonly fights: readonly string[];
  readonly stairs: string;
  readonly bosses: readonly { readonly kind: MonsterKind; readonly arena: string }[];
}

export const SIDE_KINDS = ['shop', 'shrine', 'vault', 'cursed', 'secret'] as const;
export type SideKind = (typeof SIDE_KINDS)[number];

/** What a flight of stairs leads to. */
export interface Route {
  readonly name: string;
  readonly rooms: readonly (SideKind | 'treasure')[];
  /** Added to the laws of the same names, for that floor. */
  readonly crowd?: number;
  readonly champions?: number;
  readonly heals?: number;
}

/** What tiers change. */
export interface Laws {
  /** The share of monsters that are champions. */
  readonly champions: number;
  readonly prices: number;
  /** How long a trap stays taken over. Null is for the whole fight. */
  readonly claimTicks: number | null;
  readonly crowd: number;
  readonly stairsHeal: number;
  readonly shotSpeed: number;
  /** How many shots a champion looses as it dies. */
  readonly partingShots: number;
  readonly perksOffered: number;
  readonly curses: readonly PerkId[];
  /** A boss's rests between attacks are divided by this. */
  readonly bossHaste: number;
}

export interface Descent {
  readonly wings: readonly Wing[];
  readonly floorsAWing: number;
  readonly routes: Readonly<Record<string, Route>>;
  readonly firstRoute: string;
  readonly laws: Laws;
  /** How many of each one house holds, so that the next run has others to show. */
  readonly holds: Readonly<Record<'weapons' | 'perks' | 'fightsAWing', number>>;
  readonly fightsAFloor: number;
  readonly kindsARoom: number;
  readonly budget: { readonly base: number; readonly eachFloor: number };
  readonly secretChance: number;
  readonly mimicChance: number;
  readonly heart: { readonly chance: number; readonly heals: number };
  readonly champion: { readonly hp: number; readonly haste: number; readonly coins: number };
  readonly combo: { readonly ticks: number; readonly mostCoins: number };
  readonly stock: Readonly<Record<SideKind | 'treasure' | 'boss' | 'unhurt', readonly Prize[]>>;
  /** In coins, but for the shrine's, which is in health. */
  readonly prices: Readonly<
    Record<Exclude<Rarity, 'default'> | 'perk' | 'gadget' | 'key' | 'other' | 'shrine', number>
  >;
  /** What Assist leaves of a boss's health, so that a small child can see one fall. */
  readonly assistedBoss: number;
  /** The share that each floor past the second adds to a shop's prices, as combos pay more there. */
  readonly pricesEachFloor: number;
  readonly roomCoins: number;
  readonly winScore: number;
}
