import type { Direction } from '../../../kit/directions.ts';
import type { Beat, Boon, BoonId } from '../content/hunt.ts';
import type { RoomId } from '../content/rooms.ts';
import type { Cell, EnemyId, PotionId, Tuning } from '../content/tuning.ts';

export const MODES = ['classic', 'rabid'] as const;
export const ENDINGS = ['escaped', 'slain', 'stranded'] as const;

export type Ending = (typeof ENDINGS)[number];
export type Spell = 'fireball' | 'heal' | 'ward';

export interface Options {
  readonly mode: (typeof MODES)[number];
}

interface RoomState {
  /** 0 where there is no enemy, or none any more. */
  enemyHp: number;
  hasPotion: boolean;
  seen: boolean;
}

export interface Floor {
  readonly cells: Cell[];
  readonly start: number;
  readonly exit: number;
}

export interface Hunt {
  readonly floors: Floor[];
  /** The rooms seen on each floor that has been left. Its length is the present floor, from 0. */
  readonly trails: number[][];
  readonly boons: BoonId[];
  /** On the stairs, the boons to choose from. */
  offers: BoonId[];
  /** How many moves the enemy here has made. */
  beat: number;
  turns: number;
  readonly par: number;
  defeated: number;
}

/** Places are indexes into the floor's cells. */
export interface State {
  hp: number;
  mp: number;
  place: number;
  /** Where an escape leads. */
  cameFrom: number;
  start: number;
  exit: number;
  rooms: RoomState[];
  score: number;
  ending: Ending | null;
  /** Null in Classic. */
  readonly hunt: Hunt | null;
}

export const TAKES = ['take 1', 'take 2', 'take 3'] as const;

export type Input = Direction | 'attack' | 'heal' | 'flee' | 'ward' | (typeof TAKES)[number];

/** What a door gives away: the enemy behind it, or else a potion, the way out, or nothing. */
export type Cue = EnemyId | 'rabid' | 'potion' | 'exit' | 'quiet';

export interface Senses {
  readonly doors: Partial<Record<Direction, Cue>>;
  /** The ways in which the exit lies: one, or two for a diagonal. */
  readonly draught: Direction[];
}

export type Refusal =
  | { readonly kind: 'over' }
  | { readonly kind: 'wall'; readonly direction: Direction }
  | { readonly kind: 'in-battle'; readonly enemy: string }
  | { readonly kind: 'no-battle' | 'on-stairs' | 'not-in-classic' | 'no-boon' }
  | {
      readonly kind: 'too-little-mp';
      readonly spell: Spell;
      readonly cost: number;
      readonly mp: number;
    };

export interface Summary {
  readonly ending: Ending;
  readonly roomsSeen: number;
  readonly enemiesDefeated: number;
  readonly score: number;
  /** For Rabid Hunt. Each map is rows of letters, with `seen` beside it. */
  readonly hunt?: {
    readonly turns: number;
    readonly par: number;
    readonly maps: { readonly rows: string[]; readonly seen: number[] }[];
    /** The letters of the maps, but for the rabid enemies' capitals. */
    readonly key: {
      readonly enemies: { readonly letter: string; readonly name: string }[];
      readonly potions: string[];
    };
  };
}

/** `enemy` and `potion` are ids. `name` is what the player reads. */
export type Event =
  | { kind: 'entered'; direction: Direction | null; room: RoomId }
  | { kind: 'met'; enemy: EnemyId; name: string; hp: number }
  | { kind: 'struck'; enemy: EnemyId; name: string; attack: string; damage: number; hp: number }
  | { kind: 'burned'; enemy: EnemyId; name: string; cost: number; damage: number; enemyHp: number }
  | { kind: 'defeated'; enemy: EnemyId; name: string }
  | { kind: 'healed'; cost: number; restored: number; hp: number; name: string; enemyHp: number }
  | { kind: 'fled'; name: string; escaped: boolean }
  | {
      kind: 'drank';
      potion: PotionId;
      name: string;
      restores: 'hp' | 'mp';
      restored: number;
      hp: number;
      mp: number;
    }
  | { kind: 'warded'; cost: number }
  | {
      kind: 'blocked';
      enemy: EnemyId;
      name: string;
      attack: string;
      returned: number;
      enemyHp: number;
    }
  | { kind: 'signalled'; name: string; beat: Beat; damage: number }
  | { kind: 'rested'; name: string }
  | ({ kind: 'sensed' } & Senses)
  | { kind: 'descended'; floor: number; hp: number; mp: number }
  | { kind: 'blessed'; boon: Boon }
  | ({ kind: 'ended' } & Summary);

export interface View {
  readonly hp: number;
  readonly maxHp: number;
  readonly mp: number;
  readonly maxMp: number;
  /** The room's description. */
  readonly room: string;
  readonly roomId: RoomId;
  readonly roomName: string;
  readonly exits: Direction[];
  readonly enemy: {
    readonly id: EnemyId;
    readonly name: string;
    readonly hp: number;
    readonly maxHp: number;
  } | null;
  readonly fireball: Tuning['fireball'];
  readonly heal: Tuning['heal'];
  /** At this moment, which a wind-up makes certain. */
  readonly fleeChance: number;
  readonly usualFleeChance: number;
  readonly summary: Summary | null;
  /** No step has been taken yet. */
  readonly isFresh: boolean;
  readonly hunt: {
    /** From 1. */
    readonly floor: number;
    readonly floors: number;
    readonly turns: number;
    readonly par: number;
    readonly ward: { readonly cost: number; readonly returns: number };
    /** What may be heard behind a door, but for the boss. */
    readonly enemies: { readonly id: EnemyId; readonly name: string }[];
    readonly boss: string;
    readonly boons: Boon[];
    readonly offers: Boon[];
    /** Null in battle and on the stairs. */
    readonly senses: Senses | null;
    /** What the enemy will do after the Wizert's next move. */
    readonly next: { readonly beat: Beat; readonly damage: number } | null;
  } | null;
}

export interface Wizert {
  options: Options;
  tuning: Tuning;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  memory: null;
}
