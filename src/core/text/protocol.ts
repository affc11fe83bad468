// What a program may ask for, beyond what a player can type.

import { Misuse, quote } from '../base/problems.ts';
import { checkedSeed } from '../sim/seed.ts';
import type { Frame } from './frame.ts';

export type Field = keyof Frame;

export const FIELDS: readonly Field[] = [
  'game',
  'seed',
  'turn',
  'status',
  'score',
  'practice',
  'ok',
  'understood',
  'suggestions',
  'text',
  'choices',
  'events',
  'view',
];

/** The fields that a list such as "turn,score" names, in the order of a frame. */
export function fieldsIn(list: string): Field[] {
  const names = list.split(',').map((name) => name.trim());
  const wrong = names.find((name) => !FIELDS.some((field) => field === name));
  if (wrong !== undefined) {
    const fault = wrong === '' ? 'has an empty name' : `cannot have ${quote(wrong)}`;
    throw new Misuse(`--fields ${fault}. Choose from: ${FIELDS.join(', ')}.`);
  }
  return FIELDS.filter((field) => names.includes(field));
}

/** The seed in a line such as {"new":"7"}, or undefined for any other line. A bad one throws. */
export function newSeedIn(line: string): string | undefined {
  if (!/^\s*\{.*"new"\s*:/.test(line)) return undefined;
  let asked: Record<string, unknown>;
  try {
    asked = JSON.parse(line);
  } catch {
    asked = {};
  }
  if (Object.keys(asked).join() !== 'new')
    throw new Misuse('To begin a new run, send {"new":"SEED"} with no other field.');
  return checkedSeed(asked.new);
}
