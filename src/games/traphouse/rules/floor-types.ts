// A floor of the house: its rooms, and the corridors between them.

import { SIDE_KINDS } from '../content/campaign/descent.ts';
import type { Prize } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { Area } from './geometry.ts';

export const ROOM_KINDS = [
  'spawn',
  'fight',
  'treasure',
  'stairs',
  'boss',
  'range',
  ...SIDE_KINDS,
] as const;

export const ROOM_PHASES = ['waiting', 'fighting', 'clear'] as const;

export type RoomKind = (typeof ROOM_KINDS)[number];

/** The area is the inside, without the wall around it. */
export interface Room extends Area {
  readonly kind: RoomKind;
  readonly tiles: string[];
  phase: (typeof ROOM_PHASES)[number];
  visited: boolean;
  /** The waves yet to come. */
  readonly waves: MonsterKind[][];
  /** What a chest that is still shut holds. The last items are found only with a perk. */
  chest: Prize[] | null;
}

/** It runs from wall to wall, so its two ends are the doorways of its rooms. */
export interface Corridor extends Area {
  readonly rooms: readonly [number, number];
  /** It is walled up until that wall is struck. */
  isHidden?: boolean;
}

export interface Floor {
  readonly cols: number;
  readonly rows: number;
  readonly rooms: Room[];
  readonly corridors: Corridor[];
}
