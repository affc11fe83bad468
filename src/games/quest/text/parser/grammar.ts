import { isDirection } from '../../../../kit/directions.ts';
import type { View } from '../../rules/types.ts';
import type { Lexicon } from './lexicon.ts';
import { type Nouns, nounsIn } from './nouns.ts';
import {
  ALSO_GOING,
  ASKING,
  BEARINGS,
  DENYING,
  FILLER,
  GOING,
  LINKS,
  RUDE,
  TELLING,
  TOPICS,
  type Topic,
  UPSET,
} from './words.ts';

/** The shape of one command, before its nouns are tied to things. */
export type Sentence =
  | { readonly form: 'topic'; readonly topic: Topic | 'rude' | 'denied' | 'upset' }
  | { readonly form: 'bearing'; readonly bearing: string; readonly onlyLooks: boolean }
  | ({ readonly form: 'going' | 'where' | 'bare' } & Nouns)
  | ({ readonly form: 'action'; readonly verb: string; readonly words: readonly string[] } & Nouns);

const TELLING_VERBS = ['say', 'think', 'call'];

const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ['whats', 'what'],
  ['wheres', 'where'],
  ['whos', 'who'],
]);

function topicOf(words: readonly string[]): Topic | undefined {
  const full = words.map((word) => SHORT_FORMS.get(word) ?? word);
  const isSmall = (word: string): boolean => FILLER.has(word) || ['to', 'in', 'at'].includes(word);
  const telling = full.filter((word) => !isSmall(word) || TELLING.has(word));
  // "What do I have" and "what do I do" differ only in their last word.
  const withoutHelper = telling.filter(
    (word, index) => word !== 'do' || index !== 1 || telling.length < 3,
  );
  const bare = full.filter((word) => !isSmall(word));
  const isOpenQuestion = bare.length === 1 && bare[0] === 'what';
  const forms = [
    full,
    telling,
    withoutHelper,
    isOpenQuestion ? ['what', telling.includes('see') ? 'see' : 'do'] : bare,
  ];
  if (bare.length === 0 && telling.includes('again')) return 'again';
  return forms.map((form) => TOPICS.get(form.join(' '))).find(Boolean);
}

/** The verb that begins at `from`. Its second word may have moved to the end: "pick the key up". */
function verbAt(
  words: readonly string[],
  from: number,
  { verbs }: Lexicon,
): [string, string[]] | undefined {
  for (let end = Math.min(words.length, from + 4); end > from + 1; end--) {
    const verb = verbs.get(words.slice(from, end).join(' '));
    if (verb) return [verb, words.slice(end)];
  }
  const after = words.slice(from + 1);
  const last = after.findLastIndex((word) => !FILLER.has(word));
  const parted = LINKS.has(after[last] ?? '')
    ? verbs.get(`${words[from]} ${after[last]}`)
    : undefined;
  if (parted) return [parted, after.slice(0, last)];
  const verb = verbs.get(words[from] ?? '');
  return verb ? [verb, after] : undefined;
}

function bearingIn(words: readonly string[]): string | undefined {
  const bearings = words.flatMap((word) => BEARINGS.get(word) ?? []);
  const compass = words.filter(isDirection);
  return compass[0] ?? bearings[0];
}

function going(after: readonly string[], view: View, lexicon: Lexicon): Sentence {
  const bearing = bearingIn(after);
  const nouns = nounsIn(
    after.filter((word) => !BEARINGS.has(word)),
    view,
    lexicon,
  );
  const namesSomething = nouns.mentions.length > 0 && !after.some(isDirection) && bearing !== 'out';
  if (bearing && !namesSomething) return { form: 'bearing', bearing, onlyLooks: false };
  return { form: 'going', ...nouns };
}

function action(
  words: readonly string[],
  from: number,
  view: View,
  lexicon: Lexicon,
): Sentence | undefined {
  const opening = words[from] ?? '';
  const found = verbAt(words, from, lexicon);
  if (!found) {
    const after = words.slice(from + 1);
    return GOING.has(opening) ? going(after, view, lexicon) : undefined;
  }
  const [verb, after] = found;
  // In "say rain" and "give Toad a hug", the verb that matters is the second.
  const inner = after.findIndex((word, index) => {
    const second = verbAt(after, index, lexicon)?.[0];
    if (second === undefined) return false;
    return verb === 'give'
      ? second === 'hug' && !lexicon.nounsByWord.has(word)
      : TELLING_VERBS.includes(verb) && !lexicon.answersTo(second);
  });
  if (inner >= 0)
    return action(
      verb === 'give' ? after : after.slice(inner),
      verb === 'give' ? inner : 0,
      view,
      lexicon,
    );
  const rest = [...words.slice(0, from), ...after];
  const nouns = nounsIn(rest, view, lexicon);
  const bearing = nouns.mentions.some(({ near }) => near.length > 0) ? undefined : bearingIn(rest);
  const isCompass = rest.some((word) => BEARINGS.has(word) && !LINKS.has(word));
  if (bearing && isCompass && (verb === 'look' || ALSO_GOING.has(opening))) {
    return { form: 'bearing', bearing, onlyLooks: verb === 'look' };
  }
  if (opening === 'move' && nouns.mentions.length === 0) return going(after, view, lexicon);
  return { form: 'action', verb, words: rest, ...nouns };
}

function question(words: readonly string[], view: View, lexicon: Lexicon): Sentence {
  const [opening = '', ...after] = words;
  const nouns = nounsIn(after, view, lexicon);
  const hasVerb = after.some((word) => lexicon.verbs.has(word) && !lexicon.nounsByWord.has(word));
  const asksWhere = ['where', 'wheres', 'find'].includes(opening);
  if (asksWhere && (nouns.mentions.length > 0 || opening === 'find'))
    return { form: 'where', ...nouns };
  if (after.some((word) => TOPICS.get(word) === 'health'))
    return { form: 'topic', topic: 'health' };
  if (opening === 'how' || hasVerb || nouns.mentions.length === 0)
    return { form: 'topic', topic: 'hint' };
  return { form: 'action', verb: 'look', words: after, ...nouns };
}

/** Words are already spelt as the game knows them. */
export function parse(all: readonly string[], view: View, lexicon: Lexicon): Sentence {
  const whole = nounsIn(all, view, lexicon);
  const [only] = whole.mentions;
  const isBareName = whole.mentions.length === 1 && whole.others.length === 0 && only?.near.length;
  const topic = topicOf(all);
  if (
    topic &&
    !(isBareName && (all.length > 1 || !['help', 'hint', 'undo', 'quit', 'map'].includes(topic)))
  ) {
    if (!(all.length > 1 && only?.near.length)) return { form: 'topic', topic };
  }
  if (
    all.some((word) => RUDE.has(word) && !lexicon.entries.has(word)) ||
    all.join(' ') === 'shut up'
  ) {
    return { form: 'topic', topic: 'rude' };
  }
  const isLeadIn = (word: string, index: number): boolean => {
    const next = all[index + 1];
    // In "let Peach out", "let" is half of the verb.
    if (word === 'let' && all.includes('out') && whole.mentions.length > 0) return false;
    const isAddress = lexicon.playerWords.has(word) && next !== undefined;
    const isIntent =
      (word === 'going' && next === 'to' && lexicon.verbs.has(all[index + 2] ?? '')) ||
      (word === 'go' &&
        lexicon.verbs.has(next ?? '') &&
        !LINKS.has(next ?? '') &&
        !lexicon.nounsByWord.has(next ?? ''));
    return (FILLER.has(word) && !lexicon.verbs.has(word)) || word === 'to' || isAddress || isIntent;
  };
  const start = all.findIndex((word, index) => !isLeadIn(word, index));
  const words = start < 0 ? [] : all.slice(start);
  const [opening = ''] = words;
  if (
    words.some((word) => UPSET.has(word)) &&
    whole.mentions.length === 0 &&
    !action(words, 0, view, lexicon)
  ) {
    return { form: 'topic', topic: opening === 'why' ? 'hello' : 'upset' };
  }
  if (DENYING.has(opening) && all.includes('like')) return { form: 'topic', topic: 'upset' };
  if (DENYING.has(opening)) return { form: 'topic', topic: 'denied' };
  if (ASKING.has(opening)) return question(words, view, lexicon);
  if (TOPICS.get(opening) === 'hello')
    return { form: 'action', verb: 'talk', words, ...nounsIn(words.slice(1), view, lexicon) };
  if (opening === 'help' && words.length > 1) return { form: 'topic', topic: 'hint' };
  const isNameAlone = isBareName && only.near.some(({ names }) => names.includes(words.join(' ')));
  const led =
    isNameAlone && !lexicon.verbs.has(words.join(' '))
      ? undefined
      : action(words, 0, view, lexicon);
  if (led && !(isNameAlone && lexicon.verbs.get(opening) !== opening)) return led;
  if (BEARINGS.has(opening) && !isNameAlone) {
    const nouns = nounsIn(words.slice(1), view, lexicon);
    const drops =
      opening === 'leave' && nouns.mentions.some(({ near }) => near[0]?.kind === 'item');
    return drops ? { form: 'action', verb: 'drop', words, ...nouns } : going(words, view, lexicon);
  }
  const later = words.findIndex(
    (word, index) =>
      index > 0 && lexicon.verbs.has(word) && !lexicon.nounsByWord.has(word) && !LINKS.has(word),
  );
  return (later > 0 && action(words, later, view, lexicon)) || { form: 'bare', ...whole };
}
