import { seconds } from './units.ts';

export interface Potion {
  readonly name: string;
  readonly colour: string;
  /** 0 for one that acts at once. */
  readonly ticks: number;
  /** What it multiplies by while it lasts. */
  readonly factor: number;
}

export const POTIONS = {
  health: { name: 'Health', colour: 'red', ticks: 0, factor: 1 },
  speed: { name: 'Speed', colour: 'blue', ticks: seconds(20), factor: 1.5 },
  stamina: { name: 'Stamina', colour: 'green', ticks: seconds(20), factor: 0 },
  attack: { name: 'Attack', colour: 'yellow', ticks: seconds(20), factor: 1.5 },
  time: { name: 'Time', colour: 'white', ticks: seconds(20), factor: 0.5 },
} as const satisfies Record<string, Potion>;

export type PotionId = keyof typeof POTIONS;
