import { remembering } from '../../../../kit/memo.ts';
import { type Answers, builtIn } from '../../content/verbs.ts';
import { idOf, wordsOf } from '../../rules/world/names.ts';
import type { Kind, World } from '../../rules/world/world.ts';
import { propWordsOf } from '../props.ts';
import { IDIOM_WORDS } from './idioms.ts';
import { type Spelt, spelt } from './spelling.ts';
import { EMOJI, KINDRED_NAMES, MORE_VERBS, PRETENDING } from './synonyms.ts';
import * as words from './words.ts';

export interface Noun {
  readonly id: string;
  readonly name: string;
  readonly kind: Kind | 'place';
  /** Its own name first, then its other names. */
  readonly names: readonly string[];
  readonly words: ReadonlySet<string>;
  /** For a person whom the story calls "she" or "he". */
  readonly pronoun?: 'her' | 'him';
  /** The id of the place that scenery is part of. */
  readonly home?: string;
  /** Where a place is on the map. */
  readonly square?: { readonly row: number; readonly col: number };
  /** The squares that lead to a place, and the way from each. */
  readonly entrances?: readonly { row: number; col: number; direction: string }[];
}

/** `prose` words appear in the story or are everyday ones, and mean nothing to the game. */
type Role = 'verb' | 'rare verb' | 'bearing' | 'topic' | 'noun' | 'small' | 'prose';

export interface Entry extends Spelt {
  readonly roles: Set<Role>;
}

/** All the words of one world. */
export interface Lexicon {
  readonly entries: ReadonlyMap<string, Entry>;
  /** The world's words and names, by how they are typed on a keyboard that lacks their marks. */
  readonly byFolded: ReadonlyMap<string, string>;
  readonly emoji: ReadonlyMap<string, string>;
  readonly verbs: ReadonlyMap<string, string>;
  /** The words for verbs that the world's author chose. */
  readonly ownWords: ReadonlySet<string>;
  /** The commands of its events, as `commandKey` gives them. No idiom may take one away. */
  readonly commands: ReadonlySet<string>;
  readonly nounsByWord: ReadonlyMap<string, readonly Noun[]>;
  readonly nounsById: ReadonlyMap<string, Noun>;
  /** Names of several words, which may have "and", a full stop or a verb inside. */
  readonly longNames: ReadonlySet<string>;
  readonly playerWords: ReadonlySet<string>;
  /** "Up" and "down" mean stairs, and not north and south. */
  readonly hasStairs: boolean;
  /** Undefined for a world's own verb. */
  answersTo(verb: string): Answers | undefined;
}

export function commandKey(verb: string, things: readonly { id: string }[]): string {
  return `${verb} ${things.map(({ id }) => id).sort()}`;
}

/** Without spaces, the vowel points of Hebrew and Arabic, or letters that only one case has. */
export function folded(text: string): string {
  return text
    .replace(/[ \u0591-\u05c7\u064b-\u0652\u093c\p{Variation_Selector}]/gu, '')
    .toUpperCase();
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
    ...world.deeds.flatMap(({ text, early, hint, goal, answer }) => [
      text,
      answer ?? '',
      early ?? '',
      hint ?? '',
      goal ?? '',
    ]),
  ];
}

function pronounIn(text = ''): Noun['pronoun'] {
  const word = wordsOf(text).find((each) => /^(she|her|he|his)$/.test(each));
  return word ? (/^(she|her)$/.test(word) ? 'her' : 'him') : undefined;
}

/** The world's verbs, and more words for them wherever it leaves a word free. */
function verbsOf({ verbs }: World, nouns: Lexicon['nounsByWord']): Map<string, string> {
  const all = new Map(verbs);
  for (const [phrase, choices] of MORE_VERBS) {
    const verb = choices.split(' ').flatMap((choice) => verbs.get(choice) ?? [])[0];
    if (verb && !verbs.has(phrase) && !nouns.has(phrase)) all.set(phrase, verb);
  }
  return all;
}

function ownWordsOf({ verbs, deeds }: World, answersTo: Lexicon['answersTo']): Set<string> {
  const declared = [...verbs].filter(([word, verb]) => !word.includes(' ') && !answersTo(verb));
  const written = deeds.flatMap(({ phrases }) => phrases.flatMap(({ worded }) => worded ?? []));
  return new Set([...declared.map(([word]) => word), ...written]);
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
  const things = world.things.map(({ id, name, kind, also, guises, home }) => ({
    ...nounOf(id, name, kind, also),
    pronoun: pronounIn(guises[0]?.text),
    home: kind === 'scenery' ? world.places[home]?.id : undefined,
  }));
  const entrances = new Map<number, Noun['entrances']>();
  for (const { ways, row, col } of world.places) {
    for (const [direction, { to }] of Object.entries(ways))
      entrances.set(to, [...(entrances.get(to) ?? []), { row, col, direction }]);
  }
  const places = world.places.map(({ id, name, also, row, col }, place) => ({
    ...nounOf(id, name, 'place', [id, ...also]),
    square: { row, col },
    entrances: entrances.get(place),
  }));
  const nounsByWord = new Map<string, Noun[]>();
  const nounsById = new Map(things.map((noun) => [noun.id, noun]));
  for (const noun of [...nounsById.values(), ...places]) {
    for (const word of noun.words) {
      const nouns = nounsByWord.get(word) ?? [];
      nounsByWord.set(word, nouns);
      nouns.push(noun);
    }
  }
  const verbs = verbsOf(world, nounsByWord);
  const answersTo: Lexicon['answersTo'] = (verb) => builtIn(verb) ?? world.addedVerbs.get(verb);
  const firstWords = (phrases: Iterable<string>): string[] =>
    [...phrases].map((each) => each.split(' ')[0] ?? '');
  const { FILLER, LINKS, PRONOUNS, EVERYTHING, JOINERS, ASKING } = words;
  learn('verb', [...firstWords(world.verbs.keys()), ...words.GOING, 'want through']);
  learn('rare verb', [...MORE_VERBS.keys(), ...PRETENDING]);
  learn('bearing', words.BEARINGS.keys());
  learn('topic', [...firstWords(words.TOPICS.keys()), ...ASKING, 'hint clue']);
  learn('noun', [...nounsByWord.keys(), world.player.name, ...words.EVERYDAY_THINGS]);
  learn('noun', KINDRED_NAMES.flat());
  learn('small', [
    ...FILLER,
    ...LINKS,
    ...PRONOUNS,
    ...EVERYTHING,
    ...JOINERS,
    'dont whats wheres',
  ]);
  learn('prose', [...proseOf(world), ...world.verbs.keys(), ...words.TOPICS.keys()]);
  learn('prose', [...words.EVERYDAY_WORDS, ...words.UPSET, ...words.EVERYWHERE.keys()]);
  learn('prose', propWordsOf(world));
  learn('prose', [...IDIOM_WORDS, ...words.CRIES, 'whos hows thats theres heres its hes shes']);
  const marked = [...nounsByWord.keys(), ...world.verbs.keys()].filter(
    (word) => /[^ -~]/.test(word) || !word.includes(' '),
  );
  const pictured = things.flatMap(({ id, name }) =>
    (name.match(/\p{Extended_Pictographic}/gu) ?? []).map((picture) => [picture, id] as const),
  );
  return {
    entries,
    byFolded: new Map(marked.map((word) => [folded(word), word])),
    emoji: new Map([...EMOJI, ...pictured]),
    verbs,
    ownWords: ownWordsOf(world, answersTo),
    commands: new Set(
      world.deeds.flatMap(({ phrases }) =>
        phrases.map(({ verb, things: named }) =>
          commandKey(
            verb,
            named.flatMap((thing) => things[thing] ?? []),
          ),
        ),
      ),
    ),
    nounsByWord,
    nounsById,
    longNames: new Set([...nounsByWord.keys()].filter((name) => name.includes(' '))),
    playerWords: new Set([...wordsOf(world.player.name), 'myself', 'self']),
    hasStairs: world.places.some(({ ways }) => ways.up ?? ways.down),
    answersTo,
  };
}

export const lexiconOf = remembering(build);

/** "Jumping", "jumped" and "jumps" are "jump", if that passes the test. */
export function stemOf(word: string, isKnown: (stem: string) => boolean): string | undefined {
  const stem = word.replace(/(ing|ed|es)$/, '');
  const forms = stem === word ? [] : [`${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
  return [word.replace(/s$/, ''), ...forms].find(
    (form) => form !== word && (form.length > 2 || word === 'going') && isKnown(form),
  );
}
