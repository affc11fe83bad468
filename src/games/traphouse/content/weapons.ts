import type { Effect } from './effects.ts';
import { degrees, NODE, perSecond, seconds } from './units.ts';

export type Rarity = 'default' | 'uncommon' | 'rare' | 'epic';

/** How a shot differs from a plain bullet. */
export interface Quirk {
  /** It is spent after this long. */
  readonly ticks: number;
  readonly hits?: readonly Effect[];
  /** Wherever it is spent, or stopped. */
  readonly ends?: readonly Effect[];
  readonly pulse?: { readonly ticks: number; readonly effects: readonly Effect[] };
  /** The angle by which it turns toward a monster each tick. */
  readonly seeks?: number;
  readonly bounces?: number;
  /** Halfway, or at a wall, it turns back to its hunter, and can hit the same monsters again. */
  readonly returns?: true;
  /** It makes its whole flight at once. */
  readonly isBeam?: true;
  /** It is drawn for up to this long, and loosed when fire is let go. Its damage is at full draw. */
  readonly drawTicks?: number;
  /** What it kills is killed by a trap. */
  readonly isTrap?: true;
}

export interface Gun {
  readonly name: string;
  readonly rarity: Rarity;
  /** The reserve, on top of a full clip. Null is unlimited. */
  readonly ammo: number | null;
  readonly clip: number;
  readonly damage: number;
  /** How many monsters one bullet can hit. */
  readonly pierces: number;
  readonly shotTicks: number;
  readonly reloadTicks: number;
  /** It loads one shell each `reloadTicks`, and firing interrupts that. */
  readonly loadsByShell?: true;
  readonly pellets?: { readonly count: number; readonly fan: number };
  readonly bulletSpeed: number;
  /** How much each shot widens the spread of the next, and the widest that it gets. */
  readonly bloom: number;
  readonly mostSpread: number;
  readonly knockback: number;
  readonly quirk?: Quirk;
}

export interface Blade {
  readonly name: string;
  readonly rarity: Rarity;
  readonly damage: number;
  /** From the player's centre to a monster's edge. */
  readonly reach: number;
  readonly swingTicks: number;
  readonly stamina: number;
  readonly knockback: number;
  readonly hits?: readonly Effect[];
  /** The shots that it bats away fly back. */
  readonly reflects?: true;
}

export const GUNS = {
  m1911: {
    name: 'M1911',
    rarity: 'default',
    ammo: null,
    clip: 10,
    damage: 10,
    pierces: 1,
    shotTicks: seconds(0.25),
    reloadTicks: seconds(1),
    bulletSpeed: perSecond(960),
    bloom: degrees(1.8),
    mostSpread: degrees(2),
    knockback: 3,
  },
  'desert-eagle': {
    name: 'Desert Eagle',
    rarity: 'uncommon',
    ammo: 35,
    clip: 7,
    damage: 50,
    pierces: 2,
    shotTicks: seconds(0.5),
    reloadTicks: seconds(2),
    bulletSpeed: perSecond(1200),
    bloom: degrees(4),
    mostSpread: degrees(4),
    knockback: 7,
  },
  mp40: {
    name: 'MP40',
    rarity: 'uncommon',
    ammo: 96,
    clip: 32,
    damage: 20,
    pierces: 1,
    shotTicks: seconds(0.1),
    reloadTicks: seconds(2),
    bulletSpeed: perSecond(900),
    bloom: degrees(1.1),
    mostSpread: degrees(4.5),
    knockback: 2,
  },
  m14: {
    name: 'M14',
    rarity: 'rare',
    ammo: 60,
    clip: 10,
    damage: 20,
    pierces: 2,
    shotTicks: seconds(0.16),
    reloadTicks: seconds(2),
    bulletSpeed: perSecond(1800),
    bloom: degrees(0.5),
    mostSpread: degrees(0.5),
    knockback: 5,
  },
  ksg: {
    name: 'KSG',
    rarity: 'rare',
    ammo: 30,
    clip: 6,
    damage: 20,
    pierces: 1,
    shotTicks: seconds(1),
    reloadTicks: seconds(0.25),
    loadsByShell: true,
    pellets: { count: 12, fan: degrees(30) },
    bulletSpeed: perSecond(900),
    bloom: 0,
    mostSpread: 0,
    knockback: 2,
  },
  ak47: {
    name: 'AK-47',
    rarity: 'epic',
    ammo: 90,
    clip: 30,
    damage: 30,
    pierces: 2,
    shotTicks: seconds(0.1),
    reloadTicks: seconds(2),
    bulletSpeed: perSecond(1260),
    bloom: degrees(1.2),
    mostSpread: degrees(3.5),
    knockback: 3,
  },
  minigun: {
    name: 'Minigun',
    rarity: 'epic',
    ammo: 180,
    clip: 60,
    damage: 20,
    pierces: 2,
    shotTicks: seconds(0.05),
    reloadTicks: seconds(5),
    bulletSpeed: perSecond(1140),
    bloom: degrees(0.6),
    mostSpread: degrees(5.5),
    knockback: 2,
  },
  l96a1: {
    name: 'L96A1',
    rarity: 'epic',
    ammo: 15,
    clip: 5,
    damage: 100,
    pierces: 5,
    shotTicks: seconds(1),
    reloadTicks: seconds(3),
    bulletSpeed: perSecond(3600),
    bloom: 0,
    mostSpread: 0,
    knockback: 10,
  },
  barrett: {
    name: 'Barrett',
    rarity: 'epic',
    ammo: 30,
    clip: 10,
    damage: 80,
    pierces: 4,
    shotTicks: seconds(0.5),
    reloadTicks: seconds(4),
    bulletSpeed: perSecond(3000),
    bloom: degrees(3.6),
    mostSpread: degrees(4),
    knockback: 10,
  },
} as const satisfies Record<string, Gun>;

export const BLADES = {
  knife: {
    name: 'Knife',
    rarity: 'default',
    damage: 25,
    reach: 2 * NODE,
    swingTicks: seconds(0.5),
    stamina: 25,
    knockback: 8,
  },
  sword: {
    name: 'Sword',
    rarity: 'rare',
    damage: 60,
    reach: 5 * NODE,
    swingTicks: seconds(0.2),
    stamina: 35,
    knockback: 7,
  },
} as const satisfies Record<string, Blade>;
