// The commands that an author writes under "do".

import { quote } from '../../../../core/base/problems.ts';
import { at } from '../../../../kit/lookup.ts';
import { KEPT_VERBS } from '../../content/verbs.ts';
import { numberIn } from './amounts.ts';
import type { Said } from './fields.ts';
import type { Linker } from './linker.ts';
import { ARTICLES, idOf, LONGEST_NAME, wordsOf } from './names.ts';
import { NONE, type Phrase, type Thing } from './world.ts';

export interface Command {
  readonly phrase: Phrase;
  /** What it names, three times over for "3 coins". */
  readonly named: readonly number[];
}

const SMALL_WORDS = [
  ...ARTICLES,
  ...'to on at with in into from onto over up for of about'.split(' '),
];

/** The longest run of words from `from` that is in the table. */
export function longest<Value>(
  words: readonly string[],
  from: number,
  table: ReadonlyMap<string, Value>,
): { readonly value: Value; readonly end: number } | undefined {
  for (let end = Math.min(words.length, from + LONGEST_NAME); end > from; end--) {
    const value = table.get(words.slice(from, end).join(' '));
    if (value !== undefined) return { value, end };
  }
  return undefined;
}

/** Each name, and each other name that belongs to one thing alone. */
export function nounsOf(things: readonly Thing[]): Map<string, number> {
  const nouns = new Map<string, number>();
  const shared = new Set<string>();
  const named = [...things.entries()].filter(
    ([index, { kind, copies }]) => kind !== 'scenery' && copies.indexOf(index) < 1,
  );
  for (const [index, { also }] of named) {
    for (const id of new Set(also.map(idOf))) {
      if (nouns.has(id)) shared.add(id);
      nouns.set(id, index);
    }
  }
  for (const id of shared) nouns.delete(id);
  for (const [index, { id }] of named) nouns.set(id, index);
  return nouns;
}

/** Why the game would not hand this command to an event. */
function faultIn({ verb, things: named }: Phrase, things: readonly Thing[]): string | undefined {
  const first = things[named[0] ?? NONE];
  if (named.length > 2) return 'A command names two things at most. Put the rest under "needs".';
  if (KEPT_VERBS.includes(verb)) return `"${verb}" cannot start an event. Use another verb.`;
  if (verb === 'eat' && first?.heals) return 'Eating it heals already. Use another verb.';
  if (verb === 'enter' && first && first.leadsTo !== NONE) {
    return 'Going into it leads somewhere already. Use another verb.';
  }
  return undefined;
}

/** Empty for one with a mistake. */
export function commandOf(
  said: Said,
  nouns: ReadonlyMap<string, number>,
  things: readonly Thing[],
  linker: Linker,
): Command[] {
  const words = wordsOf(said.text);
  const verb = longest(words, 0, linker.verbs);
  if (!verb) {
    const first = words[0] ?? said.text;
    if (KEPT_VERBS.includes(first))
      linker.note(said, `"${first}" cannot start an event. Use another verb.`);
    else linker.unknownVerb(said, first);
    return [];
  }
  const named: number[] = [];
  for (let from = verb.end; from < words.length; ) {
    const noun = longest(words, from, nouns);
    const word = at(words, from);
    from = noun?.end ?? from + 1;
    const counted = noun ? NONE : (longest(words, from, nouns)?.value ?? NONE);
    const count = numberIn(word) ?? 0;
    if (noun && !named.includes(noun.value)) named.push(noun.value);
    else if (count > 0 && count <= (things[counted]?.copies.length ?? 0))
      named.push(...new Array<number>(count).fill(counted));
    else if (!noun && !SMALL_WORDS.includes(word)) {
      const fix = linker.fix(word, nouns.keys(), 'Add it under "items", "people" or "things".');
      linker.note(said, `There is no item, person or thing called ${quote(word)}. ${fix}`);
      return [];
    }
  }
  const worded = words.slice(0, verb.end).join(' ');
  const phrase = {
    verb: verb.value,
    things: [...new Set(named)],
    ...(worded !== verb.value && { worded }),
  };
  const fault = faultIn(phrase, things);
  if (fault) linker.note(said, fault);
  return fault ? [] : [{ phrase, named }];
}
