import type { Effect, Trigger } from '../effects.ts';
import type { Condition } from './ploys.ts';

/** The numbers of the campaign's rules. A power adds to them, and those that are 0 here are switches. */
export const BASE_LAWS = {
  regen: 3,
  mostMana: 9,
  hand: 5,
  slots: 3,
  strikes: 1,
  strikeDamage: 4,
  sacrifices: 1,
  /** How many times a sacrifice gives its last gift. */
  gifts: 1,
  /** Health for each mana that is lacking. */
  bloodPrice: 0,
  /** Health for each mana of a spell, which then costs none. */
  spellsBleed: 0,
  /** Which card of a turn is played twice. */
  encore: 0,
  /** The most cards in a turn. */
  curfew: 0,
  noRepeats: 0,
  /** A turn's first card is played twice, and only once in the battle. */
  firstVanishes: 0,
  summonDiscount: 0,
  firstDiscount: 0,
  burnLasts: 0,
  poisonLasts: 0,
  shieldLasts: 0,
  heroShieldsLast: 0,
  keepsHand: 0,
  manaFades: 0,
  eager: 0,
  tokensStay: 0,
  summonsLeave: 0,
  undying: 0,
  /** The health that the villain stands up with, once in a march. */
  reprieve: 0,
  shatter: 2,
  chillPercent: 30,
  cursePercent: 50,
  freezesAt: 4,
  furyFrom: 7,
  yieldPercent: 35,
  /** Of the damage that it takes to break a move. */
  breakPercent: 100,
  offers: 3,
  mustTake: 0,
  improvedFinds: 0,
  pricePercent: 100,
  goldPercent: 100,
  restPercent: 35,
  /** Of the health that is lacking, after a boss. */
  recoveryPercent: 100,
  campDeeds: 1,
};

export type Law = keyof typeof BASE_LAWS;
/** These bear only on what happens between battles. */
export const ROAD_LAWS: readonly Law[] = [
  'offers',
  'improvedFinds',
  'goldPercent',
  'restPercent',
  'campDeeds',
];
export type Laws = Readonly<Record<Law, number>>;

export type Moment =
  | Trigger
  | 'end'
  | 'play'
  | 'trick'
  | 'repeat'
  | 'sacrifice'
  | 'bleed'
  | 'shatter'
  | 'break'
  | 'shuffle'
  | 'spare'
  | 'finish'
  | 'camp'
  | 'pickup';

export interface Reaction {
  readonly when: Moment;
  readonly effects: readonly Effect[];
  /** It answers only each so-manyth time in a battle. */
  readonly every?: number;
  readonly once?: 'turn' | 'battle';
  readonly only?: Condition;
}

/** What a relic, a pact, a villain, a tier, a twist or a creature does for as long as it is there. */
export interface Power {
  readonly laws?: Partial<Laws>;
  readonly reactions?: readonly Reaction[];
}

export function on(when: Moment, ...effects: Effect[]): Reaction {
  return { when, effects };
}

export function reacts(...reactions: Reaction[]): Power {
  return { reactions };
}
