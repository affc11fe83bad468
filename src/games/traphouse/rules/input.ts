import { at } from '../../../kit/lookup.ts';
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
  skill: 512,
  trap: 1024,
  /** After the ending: go round the house again. */
  loop: 2048,
} as const;

export type Button = keyof typeof BUTTONS;

export const FULL_TILT = 100;

/** One hunter's intent for a tick. Every field is a whole number, so that it is recorded exactly. */
export interface Intent {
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
  /** In the campaign: one of the room's offers, from 1, and the id of a room to go to. */
  readonly choose?: number;
  readonly go?: number;
}

/** A tick: the first hunter's intent, and then those of any others. */
export interface Input extends Intent {
  readonly friends?: readonly Intent[];
}

export function intentOf(input: Input, seat: number): Intent {
  return seat === 0 ? input : at(input.friends ?? [], seat - 1);
}

/** The one way that hunters' intents become a tick, whether from a device, a bot or a line. */
export function tickOf(intents: readonly Intent[]): Input {
  const first = at(intents, 0);
  return intents.length > 1 ? { ...first, friends: intents.slice(1) } : first;
}

export const IDLE: Input = { moveX: 0, moveY: 0, aim: 0, buttons: 0, potion: 0, perk: 0 };

export function isHeld(input: Intent, button: Button): boolean {
  return (input.buttons & BUTTONS[button]) !== 0;
}

function writeIntent({ moveX, moveY, aim, buttons, potion, perk, choose, go }: Intent): string {
  const usual = `${moveX},${moveY},${aim},${buttons % BUTTONS.skill}`;
  // The first release's field for buttons ends below `skill`, so the later ones have their own.
  const later = Math.floor(buttons / BUTTONS.skill);
  const slots = potion === 0 && perk === 0 ? '' : `,${potion},${perk}`;
  return `${usual}${slots}${choose ? `c${choose}` : ''}${go === undefined ? '' : `g${go}`}${later ? `k${later}` : ''}`;
}

export function writeInput(input: Input): string {
  return input.friends ? [input, ...input.friends].map(writeIntent).join('/') : writeIntent(input);
}

const INTENT =
  /^(-?\d+),(-?\d+),(\d+),(\d+)(?:,([0-5]),([0-3]))?(?:c([1-9]\d?))?(?:g(\d\d?))?(?:k([1-7]))?$/;

function readIntent(text: string): Intent | undefined {
  const fields = INTENT.exec(text);
  if (!fields) return undefined;
  const [moveX = 0, moveY = 0, aim = 0, first = 0, potion = 0, perk = 0, choose, go, later = 0] =
    fields.slice(1).map((field) => Number(field ?? 0));
  const tilt = Math.max(Math.abs(moveX), Math.abs(moveY));
  const inRange = tilt <= FULL_TILT && aim < FULL_TURN && first < BUTTONS.skill;
  const buttons = first + later * BUTTONS.skill;
  const errands = { ...(fields[7] && { choose }), ...(fields[8] && { go }) };
  return inRange ? { moveX, moveY, aim, buttons, potion, perk, ...errands } : undefined;
}

export function readInput(text: string): Input | undefined {
  const intents = text.split('/').map(readIntent);
  return intents.every((each) => each !== undefined) ? tickOf(intents) : undefined;
}
