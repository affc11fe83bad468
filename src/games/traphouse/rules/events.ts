import type { MissileKind } from '../content/attacks.ts';
import type { GadgetId } from '../content/campaign/gadgets.ts';
import type { Ailment } from '../content/effects.ts';
import type {
  AttackId,
  BladeId,
  GunId,
  Killer,
  LootId,
  PerkId,
  Source,
  TrapKind,
} from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { PotionId } from '../content/potions.ts';
import type { Point } from './geometry.ts';

/** A place, and the way that a blow was travelling there. */
interface Impact extends Point {
  dx: number;
  dy: number;
}

interface OfMonster extends Point {
  monster: number;
  breed: MonsterKind;
}

/** What a hunter did, or what befell him. */
export type Deed =
  | { kind: 'shot'; weapon: GunId }
  | { kind: 'swung'; weapon: BladeId; reach: number }
  | { kind: 'reloading' | 'reloaded' | 'shell-loaded' | 'swapped' | 'dry'; weapon: GunId }
  | ({ kind: 'hit'; damage: number; by: Source } & OfMonster & Impact)
  | ({ kind: 'killed'; score: number; by: Source; isByTrap: boolean } & OfMonster & Impact)
  | ({ kind: 'deflected'; missile: MissileKind } & Point)
  | ({ kind: 'hurt'; damage: number; hp: number; by: Killer } & Impact)
  | { kind: 'died'; by: Killer }
  | ({ kind: 'wailed'; radius: number } & Point)
  /** `by` is the friend's seat, or null at the stairs. */
  | ({ kind: 'revived'; by: number | null; hp: number } & Point)
  | ({ kind: 'drawn-in' } & Point)
  | { kind: 'dodged' | 'skill-used' }
  | { kind: 'denied'; reason: Denial }
  | { kind: 'took'; loot: LootId; refilled: boolean }
  | { kind: 'paid'; amount: number; in: Currency }
  | { kind: 'drank' | 'potion-ended'; potion: PotionId }
  | { kind: 'healed'; amount: number }
  | { kind: 'perk-taken' | 'cursed'; perk: PerkId }
  | ({ kind: 'claimed'; trap: TrapKind } & Point)
  | ({ kind: 'gadget-set' | 'gadget-sprung'; gadget: GadgetId } & Point)
  | ({ kind: 'combo'; count: number; coins: number } & Point);

export type Currency = 'coins' | 'keys' | 'health';
export type Denial =
  'tired' | 'healthy' | 'no-potion' | 'no-trap' | 'no-skill' | 'has-perk' | `short-of-${Currency}`;

export type Event =
  | (Deed & { hunter: number })
  | ({ kind: 'marked' | 'risen' | 'felled' | 'warded' | 'roared' | 'blinked' } & OfMonster)
  | ({ kind: 'blocked' | 'slammed' | 'fell' | 'shattered' | 'mended' } & OfMonster)
  | ({ kind: 'ailed'; ailment: Ailment } & OfMonster)
  | ({ kind: 'wound-up' | 'attacked'; attack: AttackId } & OfMonster)
  | ({ kind: 'smashed' | 'blast' | 'shoved' | 'reclaimed'; radius: number } & Point)
  /** These two run from the place by the whole of `dx` and `dy`. */
  | ({ kind: 'arced' | 'beamed' } & Impact)
  | ({ kind: 'wall-hit' } & Impact)
  | ({ kind: 'missile-ended'; missile: MissileKind } & Point)
  | { kind: 'locked' | 'cleared' | 'lever' | 'perks-offered' | 'travelled' | 'unhurt' | 'won' }
  | { kind: 'entered'; room: number }
  | ({ kind: 'opened' | 'fuse-lit' | 'ignited' | 'secret-found' } & Point)
  | { kind: 'trap-warned' | 'trap-sprung'; trap: TrapKind }
  | { kind: 'arrived'; level: number };

export type Refusal =
  | 'dead'
  | 'no-retry'
  | 'choose-a-perk'
  | 'no-such-perk'
  | 'wrong-party'
  | 'not-in-this-mode'
  | 'won'
  | 'no-loop'
  | 'no-such-choice'
  | 'cannot-go'
  | Denial;
