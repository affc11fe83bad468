import type { AttackId, MissileKind } from '../content/attacks.ts';
import type { MonsterKind } from '../content/monsters.ts';
import type { PerkId } from '../content/perks.ts';
import type { PotionId } from '../content/potions.ts';
import type { LootId } from '../content/tuning.ts';
import type { BladeId, GunId, WeaponId } from '../content/weapons.ts';
import type { Point } from './geometry.ts';
import type { TrapKind } from './state.ts';

/** A place, and the way that a blow was travelling there. */
interface Impact extends Point {
  dx: number;
  dy: number;
}

interface OfMonster extends Point {
  monster: number;
  breed: MonsterKind;
}

export type Event =
  | { kind: 'shot'; weapon: GunId }
  | { kind: 'swung'; weapon: BladeId; reach: number }
  | { kind: 'reloading' | 'reloaded' | 'shell-loaded' | 'swapped' | 'dry'; weapon: GunId }
  | ({ kind: 'hit'; damage: number; by: WeaponId | TrapKind } & OfMonster & Impact)
  | ({ kind: 'killed'; score: number } & OfMonster & Impact)
  | ({ kind: 'marked' | 'risen' | 'felled' | 'warded' | 'roared' | 'blinked' } & OfMonster)
  | ({ kind: 'wound-up' | 'attacked'; attack: AttackId } & OfMonster)
  | ({ kind: 'smashed' | 'blast'; radius: number } & Point)
  | ({ kind: 'wall-hit' } & Impact)
  | ({ kind: 'missile-ended' | 'deflected'; missile: MissileKind } & Point)
  | ({ kind: 'hurt'; damage: number; hp: number; by: MonsterKind | TrapKind } & Impact)
  | { kind: 'died'; by: MonsterKind | TrapKind }
  | { kind: 'dodged' | 'locked' | 'cleared' | 'lever' | 'perks-offered' }
  | { kind: 'denied'; reason: 'tired' | 'healthy' | 'no-potion' }
  | { kind: 'entered'; room: number }
  | ({ kind: 'opened' | 'fuse-lit' } & Point)
  | { kind: 'trap-warned' | 'trap-sprung'; trap: TrapKind }
  | { kind: 'took'; loot: LootId; refilled: boolean }
  | { kind: 'drank' | 'potion-ended'; potion: PotionId }
  | { kind: 'healed'; amount: number }
  | { kind: 'perk-taken'; perk: PerkId }
  | { kind: 'arrived'; level: number };

export type Refusal = 'dead' | 'no-retry' | 'choose-a-perk' | 'no-such-perk';
