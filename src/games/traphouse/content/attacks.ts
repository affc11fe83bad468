import type { PoolKind } from './effects.ts';
import type { MonsterKind } from './kinds.ts';
import { degrees, perSecond, seconds } from './units.ts';

export type MissileKind =
  | 'bone'
  | 'web'
  | 'fireball'
  | 'hair'
  | 'beam'
  | 'dart'
  | 'shock'
  | 'orb'
  | 'plate'
  | 'arrow'
  | 'bubble'
  | 'note'
  | 'cog'
  | 'spark';

export interface Volley {
  readonly missile: MissileKind;
  readonly damage: number;
  readonly speed: number;
  readonly count: number;
  /** The angle between neighbouring missiles. */
  readonly gap: number;
  /** It is loosed again and again, turning by an angle each time, or else following its hunter. */
  readonly bursts?: { readonly count: number; readonly ticks: number; readonly turn?: number };
}

/** Shells, each of which marks its circle for `ticks` before it lands. The first is on the hunter. */
export interface Lob {
  readonly damage: number;
  readonly radius: number;
  readonly ticks: number;
  readonly count: number;
  readonly scatter: number;
  readonly leaves?: PoolKind;
}

/** An attack may do several of the optional things at once, when its wind-up ends. */
export interface Attack {
  readonly name: string;
  /** It is begun with the player between these distances, centre to centre. */
  readonly from: number;
  readonly to: number;
  readonly windUpTicks: number;
  readonly recoverTicks: number;
  /** With this, it shares one timer with the monster's other special attacks. */
  readonly restTicks?: number;
  /** It lands on a circle, whose centre is `ahead` of the monster. */
  readonly blow?: { readonly damage: number; readonly ahead: number; readonly radius: number };
  readonly volley?: Volley;
  readonly leap?: { readonly damage: number; readonly speed: number; readonly ticks: number };
  /** The monster vanishes, and comes back this far behind the player. */
  readonly blink?: number;
  readonly lob?: Lob;
  readonly calls?: readonly MonsterKind[];
  /** It heals the others within this distance by half. */
  readonly mends?: number;
  /** It takes back the traps, and breaks the hunters' own, within this distance. */
  readonly reclaims?: number;
  readonly perishes?: true;
}

const HAMMER = {
  name: 'Hammer',
  from: 0,
  to: 85,
  windUpTicks: seconds(0.75),
  recoverTicks: seconds(0.8),
};
const FIREBALL = {
  name: 'Fireball',
  from: 110,
  to: 900,
  windUpTicks: seconds(0.7),
  recoverTicks: seconds(0.4),
};
const FLAMES = { missile: 'fireball', damage: 35, speed: perSecond(210) } as const;

export const ATTACKS = {
  'bone-whack': {
    name: 'Bone whack',
    from: 0,
    to: 44,
    windUpTicks: seconds(0.35),
    recoverTicks: seconds(0.45),
    blow: { damage: 5, ahead: 20, radius: 24 },
  },
  'bone-throw': {
    name: 'Bone throw',
    from: 110,
    to: 380,
    windUpTicks: seconds(0.5),
    recoverTicks: seconds(0.35),
    restTicks: seconds(3),
    volley: { missile: 'bone', damage: 5, speed: perSecond(270), count: 1, gap: 0 },
  },
  maul: {
    name: 'Maul',
    from: 0,
    to: 46,
    windUpTicks: seconds(0.35),
    recoverTicks: seconds(0.45),
    blow: { damage: 8, ahead: 22, radius: 26 },
  },
  blink: {
    name: 'Blink',
    from: 200,
    to: 900,
    windUpTicks: seconds(0.7),
    recoverTicks: seconds(0.35),
    restTicks: seconds(2),
    blink: 110,
  },
  bite: {
    name: 'Bite',
    from: 0,
    to: 40,
    windUpTicks: seconds(0.3),
    recoverTicks: seconds(0.35),
    blow: { damage: 3, ahead: 18, radius: 22 },
  },
  'deep-bite': {
    name: 'Bite',
    from: 0,
    to: 48,
    windUpTicks: seconds(0.3),
    recoverTicks: seconds(0.35),
    blow: { damage: 7, ahead: 24, radius: 26 },
  },
  'web-shot': {
    name: 'Web shot',
    from: 110,
    to: 320,
    windUpTicks: seconds(0.45),
    recoverTicks: seconds(0.25),
    restTicks: seconds(4.5),
    volley: { missile: 'web', damage: 0, speed: perSecond(330), count: 1, gap: 0 },
  },
  pounce: {
    name: 'Pounce',
    from: 70,
    to: 190,
    windUpTicks: seconds(0.45),
    recoverTicks: seconds(0.5),
    restTicks: seconds(2.5),
    leap: { damage: 6, speed: perSecond(600), ticks: seconds(0.33) },
  },
  'hair-flick': {
    name: 'Barbed hairs',
    from: 90,
    to: 340,
    windUpTicks: seconds(0.55),
    recoverTicks: seconds(0.4),
    restTicks: seconds(3),
    volley: { missile: 'hair', damage: 6, speed: perSecond(240), count: 5, gap: degrees(15) },
  },
  hammer: { ...HAMMER, blow: { damage: 25, ahead: 45, radius: 50 } },
  glare: {
    name: 'Glare',
    from: 110,
    to: 600,
    windUpTicks: seconds(0.9),
    recoverTicks: seconds(0.5),
    restTicks: seconds(2.5),
    volley: { missile: 'beam', damage: 15, speed: perSecond(780), count: 1, gap: 0 },
  },
  charge: {
    name: 'Charge',
    from: 110,
    to: 340,
    windUpTicks: seconds(0.8),
    recoverTicks: seconds(1),
    restTicks: seconds(3),
    leap: { damage: 25, speed: perSecond(510), ticks: seconds(0.7) },
  },
  quake: {
    ...HAMMER,
    name: 'Quake',
    to: 300,
    restTicks: seconds(2.5),
    blow: { damage: 30, ahead: 0, radius: 70 },
    volley: { missile: 'shock', damage: 12, speed: perSecond(210), count: 12, gap: degrees(30) },
  },
  fireball: {
    ...FIREBALL,
    restTicks: seconds(1.4),
    volley: { ...FLAMES, speed: perSecond(270), count: 1, gap: 0 },
  },
  'fire-fan': {
    ...FIREBALL,
    restTicks: seconds(1.8),
    volley: { ...FLAMES, count: 3, gap: degrees(24) },
  },
  'fire-ring': {
    ...FIREBALL,
    windUpTicks: seconds(0.9),
    restTicks: seconds(2),
    volley: { ...FLAMES, speed: perSecond(170), count: 10, gap: degrees(36) },
  },
  'ground-smash': {
    name: 'Ground smash',
    from: 0,
    to: 100,
    windUpTicks: seconds(0.9),
    recoverTicks: seconds(0.9),
    blow: { damage: 50, ahead: 0, radius: 110 },
  },
} as const satisfies Record<string, Attack>;
