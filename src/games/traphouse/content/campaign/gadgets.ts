import type { Effect } from '../effects.ts';
import { afflict, arc, blast, hurt, pool, shove } from '../effects.ts';
import { seconds } from '../units.ts';

/** A trap that a hunter carries and sets. It never hurts a hunter. */
export interface Gadget {
  readonly name: string;
  /** By a monster's step on it, by the sight of one within its radius, or as its time runs out. */
  readonly sprungBy: 'step' | 'sight' | 'time';
  readonly radius: number;
  readonly uses: number;
  readonly restTicks: number;
  readonly lifeTicks: number;
  /** From setting it until the belt has another. */
  readonly rechargeTicks: number;
  readonly effects: readonly Effect[];
  /** Monsters go for it, and leave the hunters alone. */
  readonly lures?: true;
}

const UNDERFOOT = {
  sprungBy: 'step',
  radius: 20,
  uses: 1,
  restTicks: seconds(0.4),
  lifeTicks: seconds(25),
  rechargeTicks: seconds(7),
} as const;

export const GADGETS = {
  snare: {
    ...UNDERFOOT,
    name: 'Snare',
    uses: 2,
    rechargeTicks: seconds(5),
    effects: [hurt(40), afflict('held')],
  },
  spring: {
    ...UNDERFOOT,
    name: 'Spring Board',
    uses: 4,
    restTicks: seconds(0.2),
    effects: [hurt(18), shove(40), afflict('dazed')],
  },
  turret: {
    ...UNDERFOOT,
    name: 'Turret',
    sprungBy: 'sight',
    radius: 320,
    uses: 20,
    restTicks: seconds(0.3),
    rechargeTicks: seconds(12),
    effects: [{ do: 'shoot', gun: 'rivet', count: 1 }],
  },
  'oil-pot': {
    ...UNDERFOOT,
    name: 'Oil Pot',
    sprungBy: 'time',
    lifeTicks: seconds(0.3),
    rechargeTicks: seconds(6),
    effects: [pool('oil', 80)],
  },
  lure: {
    ...UNDERFOOT,
    name: 'Clockwork Mouse',
    sprungBy: 'time',
    lifeTicks: seconds(3),
    rechargeTicks: seconds(11),
    lures: true,
    effects: [blast(35, 90)],
  },
  keg: {
    ...UNDERFOOT,
    name: 'Powder Keg',
    radius: 30,
    rechargeTicks: seconds(9),
    effects: [blast(70, 100)],
  },
  'frost-pot': {
    ...UNDERFOOT,
    name: 'Frost Pot',
    radius: 30,
    effects: [hurt(20), afflict('frozen', 100)],
  },
  'coil-jar': {
    ...UNDERFOOT,
    name: 'Coil Jar',
    sprungBy: 'sight',
    radius: 140,
    uses: 5,
    restTicks: seconds(0.8),
    rechargeTicks: seconds(11),
    effects: [arc(18, 3)],
  },
  tacks: {
    ...UNDERFOOT,
    name: 'Tacks',
    radius: 28,
    uses: 4,
    restTicks: seconds(0.25),
    lifeTicks: seconds(10),
    rechargeTicks: seconds(3.5),
    effects: [hurt(14)],
  },
} as const satisfies Record<string, Gadget>;

export type GadgetId = keyof typeof GADGETS;
