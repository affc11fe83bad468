import { say } from '../../../core/text/words.ts';
import type { View } from '../rules/types.ts';
import { ARTICLES, wordsOf } from '../rules/world/names.ts';
import { asking, spoken, which } from './asking.ts';
import { bearing, chat } from './chat.ts';
import type { Memory } from './memory.ts';
import { answering, doing, type Outcome, refusing } from './outcome.ts';
import type { Sentence } from './parser/grammar.ts';
import type { Noun } from './parser/lexicon.ts';
import type { Nouns } from './parser/nouns.ts';
import {
  EVERYDAY_THINGS,
  EVERYTHING,
  EVERYWHERE,
  FILLER,
  LINKS,
  PRONOUNS,
} from './parser/words.ts';
import { lineOf } from './phrases.ts';
import { travel, unmet, whereIs } from './places.ts';

type Action = Sentence & { form: 'action' };

function nounsWhere(
  view: View,
  memory: Memory,
  isWanted: (sight: View['sights'][number]) => boolean,
): Noun[] {
  return view.sights.filter(isWanted).flatMap(({ id }) => memory.lexicon.nounsById.get(id) ?? []);
}

/** What a verb is most likely to be done to. */
function likely(verb: string, view: View, memory: Memory): Noun[] {
  return nounsWhere(view, memory, ({ kind, held, offers }) =>
    ['use', 'give', 'throw', 'put'].includes(verb)
      ? held
      : kind !== 'scenery' && offers.some((offer) => offer.verb === verb),
  );
}

/** A word that names nothing at hand. It may still be in the story, or part of any scene. */
function notAtHand(
  verb: string,
  text: string,
  far: readonly Noun[],
  view: View,
  memory: Memory,
): Outcome {
  const understood = lineOf({ verb, names: [text] });
  if (far.some(({ kind, name }) => kind === 'place' && name === view.place) && verb === 'look')
    return doing('look');
  if (memory.lexicon.playerWords.has(text)) {
    return verb === 'look'
      ? chat({ form: 'topic', topic: 'self' }, view, memory)
      : answering(understood, 'That is you!');
  }
  const stem = text.replace(/s$/, '');
  const sentence = view.description
    .split(/(?<=[.!?])\s+/)
    .find((each) => wordsOf(each).some((word) => word.replace(/s$/, '') === stem));
  const seen = sentence ?? EVERYWHERE.get(text);
  if (seen)
    return answering(
      understood,
      verb === 'look' ? seen : `You do not need to ${verb} the ${text}.`,
    );
  return refusing(understood, `You do not see ${unmet(far, text)} here.`);
}

function everything(verb: string, view: View, memory: Memory): Outcome {
  if (verb === 'look') return doing('look');
  if (verb !== 'take' && verb !== 'drop')
    return refusing(`${verb} all`, 'Try one thing at a time.');
  const nouns = nounsWhere(
    view,
    memory,
    ({ kind, held }) => kind === 'item' && held === (verb === 'drop'),
  );
  if (nouns.length === 0) {
    return refusing(
      `${verb} all`,
      verb === 'take' ? 'There is nothing here to take.' : 'Your backpack is empty.',
    );
  }
  return {
    kind: 'moves',
    understood: `${verb} all`,
    moves: nouns.map(({ id }) => ({ verb, things: [id] })),
    nouns,
  };
}

function withoutNoun(verb: string, view: View, memory: Memory): Outcome {
  const options = likely(verb, view, memory);
  if ((verb === 'talk' || verb === 'enter') && options.length === 1) return doing(verb, options);
  if (verb === 'talk' && options.length === 0)
    return answering(verb, 'There is no one here to talk to.');
  const known = memory.lexicon.answersTo(verb);
  const needsNoun = known && verb !== 'look' && !known.alone;
  if (!needsNoun || view.offers.some((offer) => offer.verb === verb)) return doing(verb);
  const text = verb === 'talk' ? 'Who do you want to talk to?' : `What do you want to ${verb}?`;
  return asking(text, { verb, nouns: [null] }, options);
}

/** Puts nouns in their standard order, and fills in what is plain from the scene. */
export function completed(
  verb: string,
  nouns: readonly Noun[],
  view: View,
  memory: Memory,
): Outcome {
  const distinct = [...new Set(nouns)].slice(0, 2);
  const [first] = distinct;
  if (!first) return withoutNoun(verb, view, memory);
  if (verb === 'put' && distinct.length === 1) return doing('drop', distinct);
  if (verb === 'talk')
    return doing(verb, [distinct.find(({ kind }) => kind === 'person') ?? first]);
  if (verb === 'look' || verb === 'drop' || verb === 'travel') return doing(verb, [first]);
  if (verb === 'take' && first.kind === 'item') return doing(verb, [first]);
  if (verb !== 'give') return doing(verb, distinct);
  const people = nounsWhere(view, memory, ({ kind }) => kind === 'person');
  if (distinct.length === 1 && first.kind === 'person') {
    const question = { verb, nouns: [null, first] };
    return asking(
      `What do you want to give to ${spoken(first)}?`,
      question,
      likely(verb, view, memory),
    );
  }
  const both = distinct.length === 1 && people.length === 1 ? [first, ...people] : distinct;
  return doing(
    verb,
    both.toSorted((a, b) => Number(b.kind === 'item') - Number(a.kind === 'item')),
  );
}

/** The last thing named, if it is still at hand. A child who has walked on means what is in front of them. */
function antecedent(pronoun: string, verb: string, view: View, memory: Memory): Noun | undefined {
  const isPersonal = pronoun === 'him' || pronoun === 'her';
  const last = isPersonal ? memory.person : memory.it;
  if (view.sights.some(({ id }) => id === last?.id)) return last;
  const here = nounsWhere(view, memory, ({ kind, held }) =>
    isPersonal ? kind === 'person' : !held && kind !== 'scenery',
  );
  const [only, another] = here.length > 1 && !isPersonal ? likely(verb, view, memory) : here;
  return another ? undefined : only;
}

function act({ verb, words, mentions, others }: Action, view: View, memory: Memory): Outcome {
  if (words.some((word) => EVERYTHING.has(word))) return everything(verb, view, memory);
  const pronoun = words.findLast(
    (word) => PRONOUNS.has(word) && (mentions.length === 0 || !word.startsWith('th')),
  );
  const meant = pronoun === undefined ? undefined : antecedent(pronoun, verb, view, memory);
  const nouns: (Noun | null)[] = meant ? [meant] : [];
  let doubt: readonly Noun[] | undefined;
  for (const mention of mentions) {
    const fitting = mention.near.filter((noun) => likely(verb, view, memory).includes(noun));
    const near = fitting.length > 0 ? fitting : mention.near;
    const isAside = nouns.length > 0 && ['talk', 'look', 'take', 'drop'].includes(verb);
    if (near.length === 0) {
      if (verb === 'enter' && mention.far.some(({ kind }) => kind === 'place'))
        return travel(mention, view);
      const isHere = mention.far.some(({ kind, name }) => kind === 'place' && name === view.place);
      const isDescriptive =
        mentions.some((other) => other.near.length > 0) &&
        !mention.far.some(({ kind }) => kind === 'item' || kind === 'person');
      if (isAside || isDescriptive || (isHere && verb !== 'look')) continue;
      return notAtHand(verb, mention.text, mention.far, view, memory);
    }
    const isDoubtful = near.length > 1 && !doubt && !isAside;
    if (isDoubtful) doubt = near;
    nouns.push(isDoubtful ? null : (near[0] ?? null));
  }
  if (doubt) return which({ verb, nouns }, doubt);
  const stray = others.findLast((word) => !PRONOUNS.has(word));
  const standsAlone = verb === 'say' || (verb !== 'look' && memory.lexicon.answersTo(verb)?.alone);
  if (nouns.length === 0 && stray && !standsAlone) return notAtHand(verb, stray, [], view, memory);
  return completed(
    verb,
    nouns.filter((noun) => noun !== null),
    view,
    memory,
  );
}

function bare(nouns: Nouns, words: readonly string[], view: View, memory: Memory): Outcome {
  const [mention] = nouns.mentions;
  // In "but the key" the first word stands where a verb should.
  if (
    ARTICLES.includes(words[1] ?? '') &&
    !FILLER.has(words[0] ?? '') &&
    !LINKS.has(words[0] ?? '')
  )
    return { kind: 'unclear' };
  const isPlace =
    mention?.near.length === 0 &&
    mention.far[0]?.kind === 'place' &&
    mention.far[0].name !== view.place;
  if (isPlace && view.known.some(({ id }) => id === mention.far[0]?.id))
    return travel(mention, view);
  const wishes =
    mention?.near[0]?.kind === 'item' &&
    words.some((word) => ['have', 'want', 'need'].includes(word));
  const near = nouns.mentions.filter((each) => each.near.length > 0);
  const outcome = act(
    { form: 'action', verb: near.length > 1 ? 'use' : wishes ? 'take' : 'look', words, ...nouns },
    view,
    memory,
  );
  const isNonsense =
    !mention &&
    (outcome.kind === 'refused' || (outcome.kind === 'moves' && outcome.nouns.length === 0));
  if (mention && outcome.kind === 'refused' && near.length === 0) return whereIs(mention, view);
  const everyday = nouns.others.find((word) => EVERYDAY_THINGS.has(word));
  if (isNonsense && everyday)
    return answering(`look at ${everyday}`, `There is no ${everyday} here.`);
  return isNonsense ? { kind: 'unclear' } : outcome;
}

/** Ties a sentence to what the player can see. */
export function resolve(
  sentence: Sentence,
  words: readonly string[],
  view: View,
  memory: Memory,
): Outcome {
  if (sentence.form === 'topic') return chat(sentence, view, memory);
  if (sentence.form === 'bearing') return bearing(sentence, view);
  if (sentence.form === 'action') return act(sentence, view, memory);
  if (sentence.form === 'bare') return bare(sentence, words, view, memory);
  const [mention] = sentence.mentions;
  if (mention) return sentence.form === 'where' ? whereIs(mention, view) : travel(mention, view);
  if (sentence.form === 'where')
    return answering('find', 'What do you want to find? Type "where is" and its name.');
  const stray = sentence.others.at(-1);
  if (stray && !EVERYDAY_THINGS.has(stray)) return { kind: 'unclear' };
  if (stray) return refusing(`go to ${stray}`, `You do not know the way to the ${stray}.`);
  const suggestions = view.exits.filter(({ open }) => open).map(({ direction }) => direction);
  const lines = [say('Which way? Type north, south, east or west.', 'notice')];
  return {
    kind: 'answer',
    understood: 'go',
    lines,
    suggestions,
    question: { verb: 'travel', nouns: [null] },
  };
}
