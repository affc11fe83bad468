import { quote } from '../../../../core/base/problems.ts';
import { at } from '../../../../kit/lookup.ts';
import { KEPT_VERBS } from '../../content/verbs.ts';
import type { Named, Said } from './fields.ts';
import { forerunnersOf } from './forerunners.ts';
import type { Linker } from './linker.ts';
import { ARTICLES, idOf, LONGEST_NAME, wordsOf } from './names.ts';
import type { EventSheet } from './sheet.ts';
import { type Deed, NONE, type Phrase, type Thing } from './world.ts';

const SMALL_WORDS = [
  ...ARTICLES,
  ...'to on at with in into from onto over up for of about'.split(' '),
];

/** The longest run of words from `from` that is in the table. */
function longest<Value>(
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
function nounsOf(things: readonly Thing[]): Map<string, number> {
  const nouns = new Map<string, number>();
  const shared = new Set<string>();
  const named = [...things.entries()].filter(([, { kind }]) => kind !== 'scenery');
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
  if (verb === 'take' && first?.kind === 'item') {
    return 'Taking an item cannot start an event. Make it a thing, and let the event give an item.';
  }
  if (verb === 'eat' && first?.heals) return 'Eating it heals already. Use another verb.';
  if (verb === 'enter' && first && first.leadsTo !== NONE) {
    return 'Going into it leads somewhere already. Use another verb.';
  }
  return undefined;
}

function phraseOf(
  said: Said,
  nouns: ReadonlyMap<string, number>,
  things: readonly Thing[],
  linker: Linker,
): Phrase[] {
  const words = wordsOf(said.text);
  const verb = longest(words, 0, linker.verbs);
  if (!verb) {
    const first = words[0] ?? said.text;
    if (KEPT_VERBS.includes(first))
      linker.note(said, `"${first}" cannot start an event. Use another verb.`);
    else linker.unknownVerb(said, first);
    return [];
  }
  const named = new Set<number>();
  for (let from = verb.end; from < words.length; ) {
    const noun = longest(words, from, nouns);
    const word = at(words, from);
    from = noun?.end ?? from + 1;
    if (noun) named.add(noun.value);
    else if (!SMALL_WORDS.includes(word)) {
      const fix = linker.fix(word, nouns.keys(), 'Add it under "items", "people" or "things".');
      linker.note(said, `There is no item, person or thing called ${quote(word)}. ${fix}`);
      return [];
    }
  }
  const worded = words.slice(0, verb.end).join(' ');
  const phrase = { verb: verb.value, things: [...named], ...(worded !== verb.value && { worded }) };
  const fault = faultIn(phrase, things);
  if (fault) linker.note(said, fault);
  return fault ? [] : [phrase];
}

function deedOf(
  { name, value }: Named<EventSheet>,
  phrases: readonly Phrase[],
  things: readonly Thing[],
  linker: Linker,
): Deed {
  const isItem = (thing: number): boolean => at(things, thing).kind === 'item';
  const named = phrases[0]?.things ?? [];
  const present = named.filter((thing) => !isItem(thing));
  const places = new Set([
    linker.find('place', value.at),
    ...present.map((thing) => at(things, thing).home),
  ]);
  const [place = NONE, elsewhere] = [...places].filter((each) => each >= 0);
  if (elsewhere !== undefined) {
    linker.note(
      name,
      `${quote(name.text)} would have to happen in two places. Check "at" and "in".`,
      true,
    );
  }
  const usesUp = linker.findAll('item', value['uses up']);
  const hides = linker.findAll('item, person or thing', value.hides);
  if (hides.some(isItem)) {
    linker.note(value.hides?.[0] ?? name, 'An item cannot be hidden. Put it under "uses up".');
  }
  return {
    name: name.text,
    phrases,
    text: value.text?.text ?? '',
    at: place,
    present,
    needs: [
      ...new Set([...named.filter(isItem), ...linker.findAll('item', value.needs), ...usesUp]),
    ],
    usesUp,
    after: linker.findAll('event', value.after),
    unless: linker.findAll('event', value.unless),
    gives: linker.findAll('item', value.gives),
    shows: linker.findAll('item, person or thing', value.shows),
    hides,
    movesTo: linker.find('place', value['moves to']),
    hurts: value.hurts ?? 0,
    heals: value.heals ?? 0,
    points: value.points ?? 0,
    wins: value.wins ?? false,
    early: value.early?.text ?? null,
    hint: value.hint?.text ?? null,
    goal: value.goal?.text ?? null,
    picture: value.picture ? idOf(value.picture.text) : null,
    path: name.path,
  };
}

/** A walkthrough can be trusted only if each command means one event at a time. */
function noteClashes(deeds: readonly Deed[], linker: Linker): void {
  const claims = new Map<string, number[]>();
  const before = forerunnersOf(deeds.map(({ after }) => after));
  const follows = (one: number, other: number): boolean => {
    const past = at(before, one);
    return past.has(other) || at(deeds, other).unless.some((ruling) => past.has(ruling));
  };
  for (const [index, deed] of deeds.entries()) {
    for (const key of new Set(
      deed.phrases.map(({ verb, things }) => `${verb} ${things.toSorted()}`),
    )) {
      const rivals = claims.get(key) ?? [];
      const rival = rivals.find((other) => {
        const places = [deed.at, at(deeds, other).at];
        const meet = places.includes(NONE) || places[0] === places[1];
        return meet && !follows(index, other) && !follows(other, index);
      });
      rivals.push(index);
      claims.set(key, rivals);
      if (rival === undefined) continue;
      const names = `${quote(deed.name)} and ${quote(at(deeds, rival).name)}`;
      linker.note(
        deed,
        `${names} share a command. Change one, or put one "after" the other.`,
        true,
      );
      break;
    }
  }
}

export function linkDeeds(
  entries: readonly Named<EventSheet>[],
  things: readonly Thing[],
  linker: Linker,
): Deed[] {
  const nouns = nounsOf(things);
  const deeds = entries.map((entry) => {
    const written = entry.value.do;
    if (written?.length === 0)
      linker.note(entry.name, 'Under "do", give at least one command.', true);
    const phrases = (written ?? []).flatMap((said) => phraseOf(said, nouns, things, linker));
    return deedOf(entry, phrases, things, linker);
  });
  for (const [index, { gives, shows, hides }] of deeds.entries()) {
    for (const thing of [...gives, ...shows]) at(things, thing).shownBy.push(index);
    for (const thing of hides) at(things, thing).hiddenBy.push(index);
  }
  noteClashes(deeds, linker);
  return deeds;
}
