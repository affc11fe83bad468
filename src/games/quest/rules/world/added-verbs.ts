import { type AddedVerbs, type Answers, builtIn } from '../../content/verbs.ts';
import { wordsOf } from './names.ts';
import type { Reading } from './read.ts';
import type { World } from './world.ts';

/** The parser takes "stamp" and "stamps" for one name. */
function stemsOf(text: string): string[] {
  return wordsOf(text).map((word) => word.replace(/e?s?$/, ''));
}

/** The words of a world's names, and those that open its own verbs and its events' commands. */
function claimedBy({ sheet, world }: Reading): Set<string | undefined> {
  const names = [...world.things, ...world.places].flatMap(({ id, name, also }) => [
    id,
    name,
    ...also,
  ]);
  const commands = [
    ...(sheet.verbs ?? []).flatMap(({ name, value }) => [name, ...value]),
    ...(sheet.events ?? []).flatMap(({ value }) => value.do ?? []),
  ];
  return new Set([
    ...[world.player.name, ...names].flatMap(stemsOf),
    ...commands.map(({ text }) => stemsOf(text)[0]),
  ]);
}

function add(reading: Reading, added: AddedVerbs): World {
  const claimed = claimedBy(reading);
  const verbs = new Map(reading.world.verbs);
  const addedVerbs = new Map<string, Answers>();
  const isFree = (words: string): boolean =>
    !verbs.has(words) && !stemsOf(words).some((stem) => claimed.has(stem));
  for (const [verb, { also, ...answers }] of Object.entries(added)) {
    if (!builtIn(verb)) {
      // A world's verb of the same name may mean anything, so it gains no words and no answers.
      if (!isFree(verb)) continue;
      addedVerbs.set(verb, answers);
    }
    for (const words of [verb, ...also].filter(isFree)) verbs.set(words, verb);
  }
  return { ...reading.world, verbs, addedVerbs };
}

/** Hints and the parser keep their work by world, so an undo must get the same one back. */
const made = new WeakMap<Reading, readonly [AddedVerbs, World]>();

/**
 * The world with an edition's verbs. They come after its file has been read, and give way to any
 * word that it uses, so they can neither spoil it nor change what it means.
 */
export function withAddedVerbs(reading: Reading, added: AddedVerbs): World {
  const known = made.get(reading);
  const world = known?.[0] === added ? known[1] : add(reading, added);
  made.set(reading, [added, world]);
  return world;
}
