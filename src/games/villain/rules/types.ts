import type { Effect, StatusId } from '../content/effects.ts';
import type { Verdict } from '../content/encounters.ts';
import type { Slot } from '../content/gear.ts';
import type { Skill, Twist, WareKind } from '../content/pools.ts';

export const MODES = ['career', 'daily'] as const;

/** What a raid begins from. */
export interface Origin {
  readonly villain: Villain;
  readonly dice: readonly number[];
}

export type Options =
  /** A daily raid uses the fixed kit, has no lair, and banks nothing. */
  | { readonly mode: (typeof MODES)[number] }
  /** One raid of a career, by a copy of the villain, for its history and its replay. */
  | { readonly mode: 'copy'; readonly origin: Origin };

export const WARES: readonly WareKind[] = ['gear', 'spell', 'summon', 'item'];

/** All that outlasts a raid. */
export interface Villain {
  gold: number;
  experience: number;
  /** A career outlives its edition, so it may lack a skill, or a slot in `worn`, that came later. */
  skills: Partial<Record<Skill, number>>;
  /** By ware, such as "spell hex": how many times it is upgraded, or for an item how many are held. */
  owned: Record<string, number>;
  worn: Partial<Record<Slot, string | null>>;
  spells: string[];
  summons: string[];
  stock: string[];
  pages: number;
  verdicts: Record<string, Verdict>;
  raids: number;
  bestDepth: number;
}

export const SIDES = ['villain', 'summon', 'hero'] as const;

export interface Fighter {
  readonly uid: number;
  readonly side: (typeof SIDES)[number];
  readonly kind: string;
  readonly name: string;
  hp: number;
  maxHp: number;
  statuses: Partial<Record<StatusId, number>>;
  /** For a hero: its phase, which move comes next, and at whom. */
  phase: number;
  step: number;
  target: number;
}

/** The villain's party, and the heroes if a battle is on. It holds no secret. */
export interface Field {
  /** The villain comes first, and stays even when fallen. */
  fighters: Fighter[];
  mana: number;
  /** The raid's gold. */
  gold: number;
  depth: number;
  /** How much stronger than is usual for the depth the heroes are. */
  heroPercent: number;
  round: number;
  nextUid: number;
  /** The hero that the villain last aimed at. Summons go for it too. */
  focus: number;
}

export interface Road {
  readonly area: string;
  readonly twist: Twist | null;
  readonly heroes: string[];
}

export interface Raid {
  field: Field;
  road: Road;
  boons: string[];
  /** What is on offer on the screens of those names. */
  offers: string[];
  roads: Road[];
  encounter: string | null;
  /** Events met so far, which do not come twice in a raid. */
  met: string[];
  victories: number;
  kills: number;
  experience: number;
  found: string[];
}

export const ENDINGS = ['fell', 'fled', 'retreated'] as const;

export interface Summary {
  readonly ending: (typeof ENDINGS)[number];
  readonly depth: number;
  readonly kills: number;
  readonly gold: number;
  readonly kept: number;
  readonly experience: number;
  readonly found: string[];
  readonly score: number;
  readonly isBest: boolean;
}

export const LAIR_SCREENS = [
  'start',
  'menu',
  'shop',
  'sell',
  'confirm',
  'equipment',
  'choose',
  'upgrade',
  'journal',
  'summary',
] as const;
export const BATTLE_SCREENS = [
  'battle',
  'attack',
  'summon',
  'cast',
  'sacrifice',
  'items',
  'target',
  'flee',
] as const;
export const ROAD_SCREENS = ['boon', 'road', 'event'] as const;
export type Screen = (typeof LAIR_SCREENS | typeof BATTLE_SCREENS | typeof ROAD_SCREENS)[number];

export const VERBS = [
  'open',
  'back',
  'raid',
  'buy',
  'sell',
  'yes',
  'no',
  'choose',
  'equip',
  'unequip',
  'upgrade',
  'train',
  'read',
  'strike',
  'cast',
  'summon',
  'sacrifice',
  'use',
  'take',
  'go',
  'answer',
  'retreat',
] as const;

export interface Input {
  readonly verb: (typeof VERBS)[number];
  readonly id?: string;
  /** The uid of a fighter. */
  readonly target?: number;
}

/** Enough to play a career's latest raid again by itself. */
interface Outing {
  readonly origin: Origin;
  steps: number;
  stepsSince: number;
}

export interface State {
  readonly mode: Options['mode'];
  villain: Villain;
  raid: Raid | null;
  outing: Outing | null;
  /** How the last raid ended. */
  summary: Summary | null;
  screen: Screen;
  /** What the `confirm`, `choose` or `target` screen is about. */
  pending: Input | null;
}

export interface Who {
  readonly uid: number;
  readonly name: string;
  readonly side: Fighter['side'];
}

/** One thing that a move did. */
export type Change =
  | {
      readonly kind: 'hit';
      readonly to: Who;
      readonly amount: number;
      readonly absorbed: number;
      readonly left: number;
      readonly cause?: 'thorns' | 'shatter';
    }
  | {
      readonly kind: 'healed' | 'bled' | 'grew';
      readonly to: Who;
      readonly amount: number;
      readonly left: number;
    }
  | {
      readonly kind: 'status';
      readonly to: Who;
      readonly status: StatusId;
      readonly amount: number;
    }
  | {
      readonly kind: 'cleansed' | 'dispelled' | 'called' | 'resisted' | 'no-room';
      readonly to: Who;
    }
  | { readonly kind: 'mana' | 'gold'; readonly amount: number }
  | { readonly kind: 'find'; readonly what: (Effect & { do: 'find' })['what'] }
  | { readonly kind: 'gambled'; readonly won: boolean }
  | { readonly kind: 'ploy'; readonly is: string; readonly amount: number; readonly name: string };

export interface WareName {
  readonly kind: WareKind;
  readonly name: string;
}

export type Event =
  /** `by` is null for what no fighter does, such as an event or a rest. */
  | {
      readonly kind: 'move';
      readonly by: Who | null;
      readonly name: string;
      readonly changes: Change[];
    }
  | {
      readonly kind: 'suffered';
      readonly who: Who;
      readonly status: StatusId;
      readonly amount: number;
      readonly left: number;
    }
  | { readonly kind: 'stunned' | 'sacrificed' | 'lost'; readonly who: Who }
  | {
      readonly kind: 'fell';
      readonly who: Who;
      readonly isBoss: boolean;
      gold: number;
      experience: number;
    }
  | { readonly kind: 'phase'; readonly who: Who; readonly cry: string }
  | { readonly kind: 'fury'; readonly amount: number }
  | {
      readonly kind: 'battle';
      readonly depth: number;
      readonly area: string;
      readonly heroes: string[];
      readonly isBoss: boolean;
    }
  | { readonly kind: 'victory' | 'declined' | 'entered' }
  | { readonly kind: 'dropped' | 'stored' | 'equipped' | 'unequipped'; readonly ware: WareName }
  | {
      readonly kind: 'bought' | 'sold';
      readonly ware: WareName;
      readonly price: number;
      readonly gold: number;
    }
  | {
      readonly kind: 'upgraded';
      readonly ware: WareName;
      readonly level: number;
      readonly price: number;
      readonly gold: number;
    }
  | { readonly kind: 'trained'; readonly skill: Skill }
  | { readonly kind: 'levelled'; readonly level: number }
  | { readonly kind: 'boon'; readonly name: string }
  | { readonly kind: 'told'; readonly text: string }
  | {
      readonly kind: 'page';
      readonly title: string;
      readonly text: string;
      readonly isNew: boolean;
    }
  | { readonly kind: 'ended'; readonly summary: Summary; readonly keptPercent: number };
