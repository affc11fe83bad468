import type { View } from '../rules/types.ts';
import { NUMBER_WORDS, numberIn } from '../rules/world/amounts.ts';
import type { Memory } from './memory.ts';
import { choices } from './menu.ts';
import { numberedChoices } from './secrets.ts';

/** What someone has just asked, if anything. */
export function questionAsked({ speech }: Memory): string | undefined {
  return speech?.includes('?') ? speech : undefined;
}

function isNumber(word: string): boolean {
  return numberIn(word) !== undefined;
}

/**
 * The command that a bare number stands for: the answer to a sum, or else a line of a menu that is
 * on show. Undefined for any other line.
 */
export function numbered(line: string, view: View, memory: Memory): string | undefined {
  const { lexicon, audience, speech = '' } = memory;
  const typed = /^\W*(\w+)\W*$/.exec(line)?.[1]?.toLowerCase() ?? '';
  const number = numberIn(typed);
  if (number === undefined) return undefined;
  const forms = [typed, `${number}`, NUMBER_WORDS[number] ?? typed];
  const own = forms
    .flatMap((form) => [form, `say ${form}`])
    .find((form) => lexicon.verbs.has(form));
  const awaitsNumber = view.offers.some(({ verb }) =>
    [...lexicon.verbs].some(([words, meant]) => meant === verb && words.split(' ').some(isNumber)),
  );
  const isSum = /\d|plus|minus|times|how many/i.test(questionAsked(memory) ?? '');
  if (own && (awaitsNumber || view.people.length > 0)) return own;
  const menu =
    audience === 'program' ? choices(view) : audience === 'terminal' ? numberedChoices(view) : [];
  if (isSum || (awaitsNumber && (speech || menu.length === 0))) return 'say';
  return (/^\s*\d{1,2}\s*$/.test(line) && menu[number - 1]?.command) || own;
}
