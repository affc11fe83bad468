import type { Twist } from '../../../../core/sim/contract.ts';

/** The rules that twists change. No two twists share one, so any can go together. */
export interface Quirks {
  readonly hasDraughts: boolean;
  /** Foes that neither roam nor guard the stairs begin asleep. */
  readonly isDrowsy: boolean;
  readonly moreGirth: number;
  /** The HP that stands in for each MP that he lacks in a fight, or 0 if none can. */
  readonly hpForMp: number;
  readonly lessMp: number;
  /** A spell cannot be cast again in a fight until another has been. */
  readonly swallows: boolean;
  readonly stairsRefill: boolean;
  readonly killMp: number;
  /** The steps on a floor after which its foes hit 1 harder, or 0 if they never do. */
  readonly stepsToStir: number;
  readonly moreArmour: number;
  readonly moreOpenTimes: number;
  /** What a foe takes for hitting his brace. */
  readonly thorns: number;
  readonly lessStaff: number;
  /** Foes that neither roam nor guard the stairs make another's sound. */
  readonly isMasked: boolean;
  /** The alarm that is the whole price of a room's bargain, or 0 for its own price. */
  readonly theftAlarm: number;
  readonly isPaired: boolean;
  /** Of every foe but a boss. */
  readonly hpPercent: number;
  /** Going down trades his second spell for another. */
  readonly tradesSpell: boolean;
}

export const NO_QUIRKS: Quirks = {
  hasDraughts: true,
  isDrowsy: false,
  moreGirth: 0,
  hpForMp: 0,
  lessMp: 0,
  swallows: false,
  stairsRefill: true,
  killMp: 0,
  stepsToStir: 0,
  moreArmour: 0,
  moreOpenTimes: 0,
  thorns: 0,
  lessStaff: 0,
  isMasked: false,
  theftAlarm: 0,
  isPaired: false,
  hpPercent: 100,
  tradesSpell: false,
};

export interface DeepTwist extends Twist {
  readonly changes: Partial<Quirks>;
}

function twist<Changes extends Partial<Quirks>>(
  id: string,
  name: string,
  changes: Changes,
  words: (changes: Changes) => string,
): DeepTwist {
  return { id, name, changes, text: words(changes) };
}

/** Only ever append, since the dailies go by this order. */
export const TWISTS: readonly DeepTwist[] = [
  twist(
    'still',
    'Still Air',
    { hasDraughts: false },
    () => 'No draught shows the way. You hear the stairs only from next door.',
  ),
  twist(
    'winks',
    'Forty Winks',
    { isDrowsy: true, moreGirth: 5 },
    ({ moreGirth }) =>
      `Foes begin asleep, unless they roam or guard the stairs. Every foe has ${moreGirth} more HP.`,
  ),
  twist(
    'overdraft',
    'Overdraft',
    { hpForMp: 3, lessMp: 9 },
    ({ hpForMp, lessMp }) =>
      `You start with ${lessMp} less max MP. In a fight you can cast on, at ${hpForMp} HP for each MP that you lack.`,
  ),
  twist(
    'tongue',
    'Tongue-Tied',
    { swallows: true },
    () => 'In a fight, you cannot cast a spell again until you have cast another.',
  ),
  twist(
    'gleaner',
    'Gleaner',
    { stairsRefill: false, killMp: 3 },
    ({ killMp }) => `Going down does not refill your MP. Each foe that falls gives ${killMp} MP.`,
  ),
  twist(
    'creaky',
    'Creaky Boots',
    { stepsToStir: 12 },
    ({ stepsToStir }) => `With every ${stepsToStir} steps on a floor, its foes hit 1 harder.`,
  ),
  twist(
    'chinks',
    'Chinks',
    { moreArmour: 1, moreOpenTimes: 1 },
    ({ moreArmour }) =>
      `A foe that is wide open takes triple damage from your attacks. Any other takes ${moreArmour} less.`,
  ),
  twist(
    'thistle',
    'Thistle Cloak',
    { thorns: 3, lessStaff: 1 },
    ({ thorns, lessStaff }) =>
      `A foe that hits your brace takes ${thorns} damage. Your staff does ${lessStaff} less.`,
  ),
  twist(
    'masks',
    'Masked Ball',
    { isMasked: true },
    () => 'Foes imitate one another, unless they roam or guard the stairs. Keen ears still tell.',
  ),
  twist(
    'fingers',
    'Light Fingers',
    { theftAlarm: 1 },
    ({ theftAlarm }) =>
      `A murmuring room's bargains are free, but each one makes foes hit ${theftAlarm} harder on that floor and the next.`,
  ),
  twist(
    'duets',
    'Duets',
    { isPaired: true, hpPercent: 85 },
    ({ hpPercent }) =>
      `Foes come in pairs, but for bosses, roamers and born mimics. All but bosses have ${100 - hpPercent}% less HP of their own.`,
  ),
  twist(
    'hat',
    'Hole in the Hat',
    { tradesSpell: true },
    () => 'Each time you go down, you forget your second spell and learn a random one, honed.',
  ),
];
