import { FULL_TURN } from './geometry.ts';

/** Bits of `Input.buttons`. Recordings hold them, so none can ever change. */
export const BUTTONS = {
  fire: 1,
  melee: 2,
  reload: 4,
  sprint: 8,
  dodge: 16,
  swap: 32,
  use: 64,
  drink: 128,
  /** On Easy, after a death: begin the floor again. */
  retry: 256,
} as const;

export type Button = keyof typeof BUTTONS;

export const FULL_TILT = 100;

/** One tick's intent. Every field is a whole number, so that it is recorded exactly. */
export interface Input {
  /** From −100 to 100, east and south. */
  readonly moveX: number;
  readonly moveY: number;
  /** Tenths of a degree, clockwise from east. */
  readonly aim: number;
  readonly buttons: number;
  /** A slot to choose, from 1. 0 leaves the choice as it is. */
  readonly potion: number;
  /** An offer to take, from 1, or 0. */
  readonly perk: number;
}

export const IDLE: Input = { moveX: 0, moveY: 0, aim: 0, buttons: 0, potion: 0, perk: 0 };

export function isHeld(input: Input, button: Button): boolean {
  return (input.buttons & BUTTONS[button]) !== 0;
}

export function writeInput({ moveX, moveY, aim, buttons, potion, perk }: Input): string {
  const usual = `${moveX},${moveY},${aim},${buttons}`;
  return potion === 0 && perk === 0 ? usual : `${usual},${potion},${perk}`;
}

export function readInput(text: string): Input | undefined {
  const fields = /^(-?\d+),(-?\d+),(\d+),(\d+)(?:,([0-5]),([0-3]))?$/.exec(text);
  if (!fields) return undefined;
  const [moveX = 0, moveY = 0, aim = 0, buttons = 0, potion = 0, perk = 0] = fields
    .slice(1)
    .map((field) => Number(field ?? 0));
  const tilt = Math.max(Math.abs(moveX), Math.abs(moveY));
  const inRange = tilt <= FULL_TILT && aim < FULL_TURN && buttons < 2 * BUTTONS.retry;
  return inRange ? { moveX, moveY, aim, buttons, potion, perk } : undefined;
}
