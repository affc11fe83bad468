import type { Direction } from '../../../../kit/directions.ts';
import type { Twisted } from '../../../../kit/twists.ts';
import type { CharmId } from '../../content/deep/charms.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { PassageId } from '../../content/deep/passages.ts';
import type { Noise, PotionId } from '../../content/deep/potions.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { RoomId } from '../../content/rooms.ts';

export interface Options extends Twisted {
  readonly mode: 'deep';
  readonly tier: number;
  /** Absent for the first kit. */
  readonly kit?: string;
}

/** What a room looks like. No floor has one twice, so it also says which room is meant. */
export type Scene = RoomId | PassageId;

export interface Hero {
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  keys: number;
  spells: SpellId[];
  honed: SpellId[];
  charms: CharmId[];
  /** Oldest first. */
  potions: Noise[];
}

/** What becomes of a foe's next beat. `thawing` only says that it cannot be frozen again yet. */
export const MARKS = [
  'none',
  'broken',
  'frozen',
  'thawing',
  'turned',
  'beguiled',
  'dazed',
] as const;

export interface Fighter {
  id: FoeId;
  hp: number;
  maxHp: number;
  beat: number;
  isOtherwise: boolean;
  isCornered: boolean;
  /** It is added to each blow. */
  anger: number;
  /** Times that its rhythm has come round. */
  rounds: number;
  /** The damage that it takes after this turn. It falls by one each turn. */
  sting: number;
  /** Turns for which it can neither strike nor be struck. */
  walled: number;
  mark: (typeof MARKS)[number];
  isExposed: boolean;
  isScorched: boolean;
  hurt: number;
  hurtBefore: number;
}

export interface Fight {
  /** The living alone. */
  foes: Fighter[];
  aim: number;
  /** Turns that are over. */
  turn: number;
  whet: number;
  wards: number;
  hasCastQuick: boolean;
  hasDrunk: boolean;
  lastSpell: SpellId | null;
  hasWayOut: boolean;
}

/** All that a turn of a fight can change, so that a forecast or a bot can try one on a copy. */
export interface Bout {
  hero: Hero;
  fight: Fight | null;
}

/** The foes of one room. Left alone, they are soon whole again. */
export interface Lair {
  foes: FoeId[];
  /** Where in its rhythm the first foe begins. For a boss, which of its two openings it plays. */
  phase: number;
  isAsleep: boolean;
  /** The sound that it makes in place of its own, until it is met. */
  disguise: string | null;
}

export type Prize =
  | { kind: 'potion'; potion: PotionId }
  | { kind: 'key' | 'spring' }
  | { kind: 'scroll' | 'feature'; spell: SpellId }
  | { kind: 'stairs'; spell: SpellId; charm: CharmId; gift: number };

/** `rock` is the floor's edge, and `wall` has a room behind it. */
export const WAYS = ['open', 'locked', 'sealed', 'wall', 'rock'] as const;
export type Way = (typeof WAYS)[number];

export interface Room {
  scene: Scene;
  /** In the order of `DIRECTIONS`. */
  ways: Way[];
  lair: Lair | null;
  prize: Prize | null;
  isSeen: boolean;
}

export interface Floor {
  cols: number;
  rooms: Room[];
  start: number;
  stairs: number;
}

export const LESSONS = [
  'fight',
  'chant',
  'pair',
  'sleeper',
  'bargain',
  'potion',
  'lock',
  'roamer',
  'stairs',
  'places',
] as const;
export type Lesson = (typeof LESSONS)[number];

/** Which list the numbers choose from. It bars no input, and any other input shuts it. */
export type Page = 'pack' | 'places' | `cast-${SpellId}` | `take-${number}`;

/** What struck the last blow. */
export interface Bane {
  foe: FoeId;
  blow: string;
  damage: number;
}

export interface State extends Bout {
  tier: number;
  /** From 0. */
  depth: number;
  /** One for each floor, so that what is played on one changes nothing below. */
  floorSeeds: number[];
  /** In the order that the floors take them. */
  features: RoomId[];
  /** Which potion makes each of `NOISES`. */
  brews: PotionId[];
  named: PotionId[];
  met: FoeId[];
  /** The rooms whose descriptions he has been given. */
  described: Scene[];
  taught: Lesson[];
  floor: Floor;
  place: number;
  cameFrom: number | null;
  /** Steps taken on this floor. Roamers move on every second one. */
  steps: number;
  /** What every foe of this floor adds to its blows. */
  alarm: number;
  /** The part of that which he raised here, and which follows him down one floor. */
  raised: number;
  isKeen: boolean;
  page: Page | null;
  felled: number;
  bane: Bane | null;
  isWon: boolean;
}

export type FightInput =
  | { readonly verb: 'staff' | 'brace' | 'flee' }
  | { readonly verb: 'aim'; readonly index: number }
  | { readonly verb: 'cast'; readonly spell: SpellId; readonly door?: Direction };

export type Input =
  | FightInput
  | { readonly verb: 'walk'; readonly door: Direction }
  | { readonly verb: 'return'; readonly scene: Scene }
  | { readonly verb: 'ambush' }
  | { readonly verb: 'drink' | 'study' | 'swap'; readonly noise: Noise }
  /** `spell` is the one to hone, to forget, or to make room by forgetting. */
  | { readonly verb: 'take'; readonly index: number; readonly spell?: SpellId }
  | { readonly verb: 'open'; readonly page: Page | null };

export type Refusal =
  | {
      readonly kind: 'short';
      readonly of: 'hp' | 'mp' | 'maxHp' | 'maxMp' | 'keys' | 'potions';
      readonly needs: number;
    }
  | {
      readonly kind:
        | 'over'
        | 'not-now'
        | 'in-fight'
        | 'no-fight'
        | 'wall'
        | 'locked'
        | 'no-way-out'
        | 'swallowed'
        | 'one-quick'
        | 'one-potion'
        | 'walled-up'
        | 'no-use'
        | 'owned'
        | 'honed'
        | 'pack-full'
        | 'boss-below';
    };
