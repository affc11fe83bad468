import { type Answers, builtIn } from '../../content/verbs.ts';
import { idOf, wordsOf } from '../../rules/world/names.ts';
import type { Kind, World } from '../../rules/world/world.ts';
import { type Spelt, spelt } from './spelling.ts';
import * as words from './words.ts';

export interface Noun {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind | 'place';
  /** Its own name first, then its other names. */
  readonly names: readonly string[];
  readonly words: ReadonlySet<string>;
}

/** `prose` words appear in the story or are everyday ones, and mean nothing to the game. */
type Role = 'verb' | 'bearing' | 'topic' | 'noun' | 'small' | 'prose';

export interface Entry extends Spelt {
  readonly roles: Set<Role>;
}

/** All the words of one world. It holds its names, and none of its secrets. */
export interface Lexicon {
  readonly entries: ReadonlyMap<string, Entry>;
  readonly verbs: ReadonlyMap<string, string>;
  readonly nounsByWord: ReadonlyMap<string, readonly Noun[]>;
  readonly nounsById: ReadonlyMap<string, Noun>;
  /** Names of several words, which may have "and", a full stop or a verb inside. */
  readonly longNames: ReadonlySet<string>;
  readonly playerWords: ReadonlySet<string>;
  /** Undefined for a world's own verb. */
  answersTo(verb: string): Answers | undefined;
}

function nounOf(id: string, name: string, kind: Noun['kind'], others: readonly string[]): Noun {
  const names = [name, ...others].map(idOf);
  return {
    id,
    name,
    kind,
    names,
    words: new Set([...names, ...names.flatMap((each) => each.split(' '))]),
  };
}

function proseOf(world: World): string[] {
  return [
    world.intro,
    world.goal,
    ...[...world.places, ...world.things].flatMap(({ guises }) =>
      guises.flatMap(({ text = '', says = [] }) => [text, ...says]),
    ),
    ...world.deeds.flatMap(({ text, early, hint, goal }) => [
      text,
      early ?? '',
      hint ?? '',
      goal ?? '',
    ]),
  ];
}

function build(world: World): Lexicon {
  const entries = new Map<string, Entry>();
  const learn = (role: Role, texts: Iterable<string>): void => {
    for (const word of wordsOf([...texts].join(' '))) {
      const entry = entries.get(word) ?? { ...spelt(word), roles: new Set<Role>() };
      entries.set(word, entry);
      entry.roles.add(role);
    }
  };
  const things = world.things.map(({ id, name, kind, also }) => nounOf(id, name, kind, also));
  const places = world.places.map(({ id, name, also }) => nounOf(id, name, 'place', [id, ...also]));
  const nounsByWord = new Map<string, Noun[]>();
  for (const noun of [...things, ...places]) {
    for (const word of noun.words) {
      const nouns = nounsByWord.get(word) ?? [];
      nounsByWord.set(word, nouns);
      nouns.push(noun);
    }
  }
  const firstWords = (phrases: Iterable<string>): string[] =>
    [...phrases].map((each) => each.split(' ')[0] ?? '');
  const { FILLER, LINKS, PRONOUNS, EVERYTHING, JOINERS, ASKING, DENYING } = words;
  learn('verb', [...firstWords(world.verbs.keys()), ...words.GOING]);
  learn('bearing', words.BEARINGS.keys());
  learn('topic', [...firstWords(words.TOPICS.keys()), ...ASKING]);
  learn('noun', [...nounsByWord.keys(), world.player.name, ...words.EVERYDAY_THINGS]);
  learn('small', [...FILLER, ...LINKS, ...PRONOUNS, ...EVERYTHING, ...JOINERS, ...DENYING]);
  learn('prose', [...proseOf(world), ...world.verbs.keys(), ...words.TOPICS.keys()]);
  learn('prose', [...words.EVERYDAY_WORDS, ...words.UPSET, ...words.EVERYWHERE.keys()]);
  return {
    entries,
    verbs: world.verbs,
    nounsByWord,
    nounsById: new Map(things.map((noun) => [noun.id, noun])),
    longNames: new Set([...nounsByWord.keys()].filter((name) => name.includes(' '))),
    playerWords: new Set([...wordsOf(world.player.name), 'myself', 'self']),
    answersTo: (verb) => builtIn(verb) ?? world.addedVerbs.get(verb),
  };
}

const built = new WeakMap<World, Lexicon>();

export function lexiconOf(world: World): Lexicon {
  const lexicon = built.get(world) ?? build(world);
  built.set(world, lexicon);
  return lexicon;
}
