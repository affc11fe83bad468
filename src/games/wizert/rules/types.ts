import type { Direction } from '../../../kit/directions.ts';
import type { RoomId } from '../content/rooms.ts';
import type { EnemyId, PotionId, Tuning } from '../content/tuning.ts';

export const MODES = ['classic'] as const;
export const ENDINGS = ['escaped', 'slain', 'stranded'] as const;

export type Ending = (typeof ENDINGS)[number];
export type Spell = 'fireball' | 'heal';

export interface Options {
  readonly mode: (typeof MODES)[number];
}

export interface RoomState {
  /** 0 where there is no enemy, or none any more. */
  enemyHp: number;
  hasPotion: boolean;
  seen: boolean;
}

/** Places are indexes into the tuning's cells. */
export interface State {
  hp: number;
  mp: number;
  place: number;
  /** Where an escape leads. */
  cameFrom: number;
  readonly start: number;
  readonly exit: number;
  readonly rooms: RoomState[];
  score: number;
  ending: Ending | null;
}

export type Input = Direction | 'attack' | 'heal' | 'flee';

export type Refusal =
  | { readonly kind: 'over' }
  | { readonly kind: 'wall'; readonly direction: Direction }
  | { readonly kind: 'in-battle'; readonly enemy: string }
  | { readonly kind: 'no-battle' }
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
  | { kind: 'drank'; potion: PotionId; name: string; restored: number; hp: number; mp: number }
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
  readonly fleeChance: number;
  readonly summary: Summary | null;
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
