import type { Ailment, PoolKind } from '../effects.ts';
import { seconds, TILE } from '../units.ts';

/** The figures of shoves, ailments and puddles. */
export const ELEMENTS = {
  /** A swing's knockback is multiplied by this. */
  swingShove: 2,
  blastShove: 18,
  fastestPush: 26,
  /** A monster is hurt by what it meets at this speed, and falls into a pit at the lesser. */
  slam: { speed: 8, damage: 22, fallSpeed: 2.5, heaviestToFall: 5 },
  ailmentTicks: {
    burning: seconds(3),
    chilled: seconds(3),
    frozen: seconds(2.2),
    wet: seconds(4),
    oiled: seconds(4),
    held: seconds(2.5),
    dazed: seconds(1),
  } satisfies Record<Ailment, number>,
  burn: { damage: 4, oiledDamage: 12, everyTicks: seconds(0.4) },
  /** What chill or oil leaves of a monster's pace. */
  slowed: 0.55,
  /** A blow of this much, or any shove of a swing's strength, shatters ice for this many times its damage. */
  shatter: { leastDamage: 25, factor: 2.5 },
  arcReach: 150,
  /** Lightning does this many times its damage to the wet, and reaches them from this much further. */
  conduction: 2,
  poolTicks: { water: seconds(10), oil: seconds(14), fire: seconds(3.5) } satisfies Record<
    PoolKind,
    number
  >,
  mostPools: 60,
  mostGadgets: 14,
  /** Fire hurts a hunter only once it has been seen for this long, and spreads after the shorter time. */
  fire: { damage: 4, kindleTicks: seconds(0.6), spreadTicks: seconds(0.12) },
  claim: { spread: 2.2 * TILE, wallReach: 1.4 * TILE, restTicks: seconds(1.3), damage: 1.5 },
  /** The share of the monsters' toughening that traps make up. */
  trapGrowth: 0.4,
  throwReach: 100,
  beltSlots: 3,
  /** A trap of the house does this many times its damage to a boss, and leaves it open to more. */
  boss: { trapDamage: 2, dazedDamage: 1.3, trapTicks: seconds(1.2) },
  mostCalled: 9,
};
