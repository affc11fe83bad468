import { seconds, TILE } from './units.ts';

/** By seat. Each is a shape as well as a colour, and is what its hunter is called. */
export const BADGES = ['Star', 'Moon', 'Leaf', 'Crown'] as const;

export type Badge = (typeof BADGES)[number];

/** What a party's size multiplies. */
export interface Odds {
  /** How many monsters a wave has. */
  readonly crowd: number;
  readonly hp: number;
  readonly bossHp: number;
  /** What monsters' blows do. */
  readonly damage: number;
}

const ALONE: Odds = { crowd: 1, hp: 1, bossHp: 1, damage: 1 };

export const PARTY = {
  /** For one hunter to four. Crowds grow more slowly than the party, so that a room can be read. */
  odds: [
    ALONE,
    { crowd: 1.5, hp: 1.3, bossHp: 1.6, damage: 1.26 },
    { crowd: 1.7, hp: 1.75, bossHp: 2.2, damage: 1.36 },
    { crowd: 1.9, hp: 2.25, bossHp: 2.8, damage: 1.45 },
  ] as readonly Odds[],
  /** How far apart two hunters can be: the largest room, so that one screen always holds them. */
  span: { x: 21 * TILE, y: 13 * TILE },
  /** A moment's safety for one who has been drawn in or revived. */
  mercyTicks: seconds(1.5),
  /** How long one who has been drawn in cannot draw the others back, so that no tug of war lasts. */
  followTicks: seconds(6),
  ghost: {
    /** In a fight, how long it must haunt before it can be revived. */
    ticks: seconds(6),
    wail: { radius: 3 * TILE, shove: 12, restTicks: seconds(1.5) },
  },
  /** A friend gives half his health, up to `most`. In a fight he must have `least` to give. */
  gift: { most: 30, least: 10 },
  /** On Easy and with Assist, what a ghost is given for nothing. */
  gentleGift: 60,
};
