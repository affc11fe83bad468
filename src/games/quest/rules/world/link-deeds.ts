import { quote } from '../../../../core/base/problems.ts';
import { at } from '../../../../kit/lookup.ts';
import { type Command, commandOf, nounsOf } from './commands.ts';
import { withSearches } from './containers.ts';
import { noteClashes, noteFaults } from './deed-faults.ts';
import type { Named } from './fields.ts';
import { type Linker, united } from './linker.ts';
import { idOf, keyOf } from './names.ts';
import type { EventSheet } from './sheet.ts';
import { type Deed, NONE, type Phrase, type Thing, UNSEEN } from './world.ts';

/** The item whose taking an event is. Of several, it is the one in the event's place. */
function takenIn(
  { name, value }: Named<EventSheet>,
  phrases: readonly Phrase[],
  things: readonly Thing[],
  linker: Linker,
): number {
  const item = phrases
    .map(({ verb, things: [first = NONE] }) => (verb === 'take' ? things[first] : undefined))
    .find((thing) => thing?.kind === 'item');
  if (!item) return NONE;
  const place = linker.registers.place.get(idOf(value.at?.text ?? ''));
  const lying = item.copies.filter((copy) => at(things, copy).home >= 0);
  const apt = lying.filter((copy) => item.copies.length === 1 || at(things, copy).home === place);
  const fix =
    lying.length === 0
      ? `${quote(item.name)} lies in no place, so it cannot be taken. Say which place it is "in".`
      : `There are several of ${quote(item.name)}. Under "at", name the place of the one that is meant.`;
  if (apt.length === 0) linker.note(value.do?.[0] ?? name, fix);
  return apt[0] ?? NONE;
}

/** An answer is said in its own words, and so takes the place of the command to talk. */
function answering(
  { answer }: EventSheet,
  phrases: readonly Phrase[],
  things: readonly Thing[],
  linker: Linker,
): readonly Phrase[] {
  const [first] = phrases;
  if (!answer || !first) return phrases;
  if (first.verb !== 'talk' || things[first.things[0] ?? NONE]?.kind !== 'person')
    linker.note(
      answer,
      'An answer is said to someone. Under "do", first write "talk to" and a person.',
      true,
    );
  if (keyOf(answer.text) === '')
    linker.note(answer, 'This answer has no words. Use letters or digits.');
  return [
    { verb: `say ${keyOf(answer.text)}`, things: [] },
    ...phrases.filter(({ verb }) => verb !== 'talk'),
  ];
}

/** What an event takes need not be held already. */
function withoutOne(taken: Thing | undefined, needs: readonly number[]): number[] {
  const first = needs.indexOf(taken?.copies[0] ?? NONE);
  return needs.filter((_, index) => index !== first);
}

/** To show several of a kind is to show all that lie somewhere. */
function shownOf(thing: number, things: readonly Thing[]): number[] {
  const { copies } = at(things, thing);
  return copies.length > 1 ? copies.filter((copy) => at(things, copy).home >= 0) : [thing];
}

/** Of several of a kind, an event gives those that lie nowhere. */
function givenOf(item: number, things: readonly Thing[]): number[] {
  const { copies } = at(things, item);
  return copies.filter((copy) => copies.length === 1 || at(things, copy).home === UNSEEN);
}

function deedOf(
  entry: Named<EventSheet>,
  commands: readonly Command[],
  things: readonly Thing[],
  linker: Linker,
): Deed {
  const { name, value } = entry;
  const isItem = (thing: number): boolean => at(things, thing).kind === 'item';
  const phrases = commands.map(({ phrase }) => phrase);
  const takes = takenIn(entry, phrases, things, linker);
  const isCarried = (item: number): boolean => isItem(item) && item !== things[takes]?.copies[0];
  const named = commands[0]?.named ?? [];
  const present = named.filter((thing) => !isItem(thing));
  const places = new Set([
    linker.find('place', value.at),
    ...[...present, takes].map((thing) => things[thing]?.home ?? NONE),
  ]);
  const [place = NONE, elsewhere] = [...places].filter((each) => each >= 0);
  if (elsewhere !== undefined) {
    linker.note(
      name,
      `${quote(name.text)} would have to happen in two places. Check "at" and "in".`,
      true,
    );
  }
  const usesUp = linker.findAmounts(value['uses up']);
  const hides = linker.findAll('item, person or thing', value.hides);
  if (hides.some(isItem)) {
    linker.note(value.hides?.[0] ?? name, 'An item cannot be hidden. Put it under "uses up".');
  }
  return {
    name: name.text,
    phrases: answering(value, phrases, things, linker),
    text: value.text?.text ?? '',
    at: place,
    present,
    needs: withoutOne(
      things[takes],
      united([named.filter(isCarried), linker.findAmounts(value.needs), usesUp]),
    ),
    usesUp,
    takes,
    after: linker.findAll('event', value.after),
    unless: linker.findAll('event', value.unless),
    gives: linker.findAmounts(value.gives),
    shows: linker
      .findAll('item, person or thing', value.shows)
      .flatMap((thing) => shownOf(thing, things)),
    hides,
    movesTo: linker.find('place', value['moves to']),
    hurts: value.hurts ?? 0,
    heals: value.heals ?? 0,
    points: value.points ?? 0,
    wins: value.wins ?? false,
    loses: value.loses ?? false,
    ending: value.ending?.text ?? null,
    repeats: value.repeats ?? false,
    off: value.off?.text ?? null,
    answer: value.answer?.text ?? null,
    isImplied: false,
    early: value.early?.text ?? null,
    hint: value.hint?.text ?? null,
    goal: value.goal?.text ?? null,
    picture: value.picture ? idOf(value.picture.text) : null,
    path: name.path,
  };
}

export function linkDeeds(
  entries: readonly Named<EventSheet>[],
  things: readonly Thing[],
  linker: Linker,
): Deed[] {
  const nouns = nounsOf(things);
  const authored = entries.map((entry) => {
    const written = entry.value.do;
    if (written?.length === 0)
      linker.note(entry.name, 'Under "do", give at least one command.', true);
    const commands = (written ?? []).flatMap((said) => commandOf(said, nouns, things, linker));
    return deedOf(entry, commands, things, linker);
  });
  noteFaults(authored, things, linker);
  noteClashes(authored, linker);
  const deeds = withSearches(authored, things);
  for (const [index, { gives, shows, hides, takes }] of deeds.entries()) {
    const given = [...new Set(gives)].flatMap((item) => givenOf(item, things));
    for (const thing of [...given, ...shows]) at(things, thing).shownBy.push(index);
    things[takes]?.takenBy.push(index);
    for (const thing of hides) at(things, thing).hiddenBy.push(index);
  }
  return deeds;
}
