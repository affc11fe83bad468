// The shape of the campaign's own table. Its values load only with that mode.

import type { Twist } from '../../../../core/sim/contract.ts';
import type { Trigger } from '../effects.ts';
import type { LootId, PerkId, Prize } from '../ids.ts';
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
type SideKind = (typeof SIDE_KINDS)[number];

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

export interface Tier {
  readonly name: string;
  readonly laws: Partial<Laws>;
}

/** Rules that only a twist brings in. */
interface HouseRules {
  /** Every hunter has these, as if they were perks that never rest. */
  readonly triggers?: readonly Trigger[];
  /** The size of the fire that a monster leaves as it is killed. */
  readonly ashRadius?: number;
  /** What a trap kills does not get up. */
  readonly trapsKillOutright?: true;
  readonly isOneWave?: true;
  /** Whatever would be laid on the floor, and what is laid there in its place. */
  readonly swaps?: Readonly<Partial<Record<LootId, LootId>>>;
  /** A won fight changes every gun but the first. */
  readonly dealsGuns?: true;
}

/** What a twist does to the table. A number under a figure's name multiplies that figure. */
export interface Changes {
  readonly hunter?: Partial<Record<'speed' | 'ticksToFullSpeed', number>>;
  /** Taken from a hunter's maximum health. */
  readonly frailty?: number;
  /** Those that a hunter can hold. */
  readonly guns?: Partial<Record<'damage' | 'reloadTicks', number>>;
  /** In pixels, the furthest that one of their shots flies. */
  readonly gunRange?: number;
  readonly blades?: Partial<Record<'damage', number>>;
  readonly gadgets?: Partial<Record<'rechargeTicks', number>>;
  /** Neither of these touches a boss. */
  readonly monsters?: Partial<Record<'speed' | 'weight', number>>;
  readonly traits?: { readonly isShy?: true; readonly getsUpWith?: number };
  /** How many monsters a room has. */
  readonly crowd?: number;
  readonly rules?: HouseRules;
}

export interface HouseTwist extends Twist {
  readonly changes: Changes;
}

export interface Descent {
  readonly wings: readonly Wing[];
  readonly floorsAWing: number;
  readonly routes: Readonly<Record<string, Route>>;
  readonly firstRoute: string;
  readonly laws: Laws;
  readonly tiers: readonly Tier[];
  readonly rules: HouseRules;
  /** All that a run may be played under. */
  readonly twists: readonly HouseTwist[];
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
