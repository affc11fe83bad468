// What "Did you mean" offers.

import { wordsOf } from '../rules/world/names.ts';
import { echoOf } from './echo.ts';
import { interpret, type Moment } from './interpret.ts';

export const MOST_SUGGESTIONS = 3;

/** The command in its standard spelling, if the words make good sense here. */
function commandFor(line: string, moment: Moment): string | undefined {
  const words = line.split(' ');
  const { outcome, sense } = interpret(words, moment);
  if (!sense || sense.isChatter || outcome.kind === 'refused') return undefined;
  if (words.length > 1 && sense.strain > 0) return undefined;
  if (!('understood' in outcome)) return outcome.kind;
  // A lone word that only finds out that something is not here.
  if (outcome.kind === 'answer' && /^(look at|where) /.test(outcome.understood) && sense.strain > 0)
    return undefined;
  if (words.length === 1 && !(outcome.kind === 'moves' && outcome.nouns.length > 0)) return line;
  const command = echoOf(outcome.understood).toLowerCase();
  const isSame = interpret(wordsOf(command), moment).sense?.key === sense.key;
  return isSame ? command : undefined;
}

/** Up to three of the likeliest commands. Each of them works. */
export function suggestionsFrom(lines: readonly string[], moment: Moment): string[] {
  const commands = new Set(lines.flatMap((line) => commandFor(line, moment) ?? []));
  return [...commands].slice(0, MOST_SUGGESTIONS).map((command) => command.normalize('NFC'));
}
