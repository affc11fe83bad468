import { Misuse, quote } from '../base/problems.ts';
import type { AskedOptions } from './contract.ts';

/** It names the setting, so that a form can point to the field. */
export class WrongOption extends Misuse {
  readonly setting: string;

  constructor(setting: string, message: string) {
    super(message);
    this.setting = setting;
  }
}

/** A misspelt setting is refused, since ignoring it would start a game that nobody asked for. */
export function onlyOptions(asked: AskedOptions, known: readonly string[]): void {
  const unknown = Object.keys(asked).find(
    (name) => asked[name] !== undefined && !known.includes(name),
  );
  if (unknown !== undefined) {
    throw new Misuse(
      `There is no setting ${quote(unknown)}. The settings are: ${known.join(', ')}.`,
    );
  }
}

/** One of a list of words, in any letter case. */
export function wordOption<Word extends string>(
  name: string,
  value: unknown,
  words: readonly Word[],
): Word {
  const word = words.find(
    (each) => typeof value === 'string' && each === value.trim().toLowerCase(),
  );
  if (word !== undefined) return word;
  throw new WrongOption(
    name,
    `The ${name} cannot be ${quote(value)}. Choose from: ${words.join(', ')}.`,
  );
}

/** A whole number, given as one or as its digits. With no `most`, it has no upper limit. */
export function numberOption(name: string, value: unknown, least: number, most?: number): number {
  const number = typeof value === 'string' && /^\s*\+?\d+\s*$/.test(value) ? Number(value) : value;
  if (typeof number === 'number' && Number.isInteger(number) && number >= least) {
    if (most === undefined) return Math.min(number, Number.MAX_SAFE_INTEGER);
    if (number <= most) return number;
  }
  const range = most === undefined ? `, ${least} or more` : ` from ${least} to ${most}`;
  throw new WrongOption(
    name,
    `The ${name} cannot be ${quote(value)}. Give a whole number${range}.`,
  );
}

export function booleanOption(name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : wordOption(name, value, ['true', 'false']) === 'true';
}
