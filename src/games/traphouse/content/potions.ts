import type { Effect, Scale } from './effects.ts';
import { seconds } from './units.ts';

export interface Potion {
  readonly name: string;
  readonly colour: string;
  /** 0 for one that acts at once. */
  readonly ticks: number;
  /** What it multiplies its `scales` by while it lasts. */
  readonly factor: number;
  readonly scales: readonly Scale[];
  /** What it does at once. */
  readonly effects?: readonly Effect[];
}

export const POTIONS = {
  health: {
    name: 'Health',
    colour: 'red',
    ticks: 0,
    factor: 1,
    scales: [],
    effects: [{ do: 'heal' }],
  },
  speed: {
    name: 'Speed',
    colour: 'blue',
    ticks: seconds(20),
    factor: 1.5,
    scales: ['speed', 'attackSpeed'],
  },
  stamina: {
    name: 'Stamina',
    colour: 'green',
    ticks: seconds(20),
    factor: 0,
    scales: ['exertion'],
    effects: [{ do: 'refresh' }],
  },
  attack: { name: 'Attack', colour: 'yellow', ticks: seconds(20), factor: 1.5, scales: ['damage'] },
  time: { name: 'Time', colour: 'white', ticks: seconds(20), factor: 0.5, scales: ['monsterPace'] },
} as const satisfies Record<string, Potion>;

export type PotionId = keyof typeof POTIONS;
