import { say } from '../../../core/text/words.ts';
import type { View } from '../rules/types.ts';
import { ARTICLES } from '../rules/world/names.ts';
import { act } from './act.ts';
import { isHeld, nounsWhere, offersOf } from './at-hand.ts';
import { bearing, chat } from './chat.ts';
import { completed } from './complete.ts';
import type { Memory } from './memory.ts';
import { answering, aside, doing, type Outcome, refusing } from './outcome.ts';
import { isKnown } from './parser/guesses.ts';
import { nearIn } from './parser/nouns.ts';
import type { Sentence } from './parser/sentence.ts';
import { isMashed } from './parser/spelling.ts';
import { EVERYDAY_THINGS, FILLER, LINKS, PRONOUNS } from './parser/words.ts';
import { travel, wayInto, whereIs } from './places.ts';
import { aboutProp } from './props.ts';

type Named = Sentence & { form: 'going' | 'where' | 'bare' };

function bare(sentence: Named, view: View, memory: Memory): Outcome {
  const { words, mentions, others } = sentence;
  const [mention] = mentions;
  // In "but the key" the first word stands where a verb should.
  const lacksVerb =
    ARTICLES.includes(words[1] ?? '') && !FILLER.has(words[0] ?? '') && !LINKS.has(words[0] ?? '');
  if (lacksVerb || others.length > 1 || others.some((word) => !isKnown(word, memory.lexicon)))
    return { kind: 'unclear' };
  const isPlace =
    mention?.near.length === 0 &&
    mention.far[0]?.kind === 'place' &&
    mention.far[0].name !== view.place;
  if (isPlace && view.known.some(({ id }) => id === mention.far[0]?.id))
    return travel(mention, view);
  const near = nearIn(sentence);
  const isWanted =
    near[0]?.kind === 'item' &&
    words.some((word) => /^(have|need|please|first|next|now|on)$/.test(word));
  const verb =
    near.length > 1 || (isWanted && isHeld(near[0], view)) ? 'use' : isWanted ? 'take' : 'look';
  const outcome = act({ ...sentence, form: 'action', verb }, view, memory);
  if (mention)
    return outcome.kind === 'refused' && near.length === 0 ? whereIs(mention, view) : outcome;
  const isNonsense =
    outcome.kind === 'moves' ? outcome.nouns.length === 0 : outcome.kind !== 'answer';
  const everyday = others.find((word) =>
    [word, word.replace(/s$/, '')].some((form) => EVERYDAY_THINGS.has(form)),
  );
  if (isNonsense && everyday)
    return answering(
      `look at ${everyday}`,
      `There ${EVERYDAY_THINGS.has(everyday) ? 'is' : 'are'} no ${everyday} here.`,
    );
  return isNonsense ? { kind: 'unclear' } : outcome;
}

/** An order is carried out if the player could do it here. All else that is said is talk. */
function speech({ to, order }: Sentence & { form: 'speech' }, view: View, memory: Memory): Outcome {
  const people = nounsWhere(view, memory, ({ kind }) => kind === 'person');
  const person = to ?? people.find((each) => each === memory.person) ?? people[0];
  if (!person || view.status !== 'playing')
    return chat({ form: 'topic', topic: 'remark' }, view, memory);
  const outcome = order && resolve(order, view, memory);
  if (outcome?.kind === 'moves' && order?.form !== 'topic') {
    const { nouns, moves } = outcome;
    const verb = moves[0]?.verb ?? '';
    const gift = nouns.find((noun) => isHeld(noun, view));
    if (gift && (/^(give|take|eat|drink)$/.test(verb) || order?.form === 'bare'))
      return completed('give', [gift, person], view, memory);
    const isOwn = order?.form === 'action' && !memory.lexicon.answersTo(verb);
    const isOffered = !/^(look|talk|drop)$/.test(verb) && offersOf(verb, nouns, view).length > 0;
    if (isOwn || isOffered) return outcome;
  }
  return aside(doing('talk', [person]));
}

function somewhere(sentence: Named, view: View, memory: Memory): Outcome {
  const { form, mentions, others } = sentence;
  const [mention] = mentions;
  const prop = sentence.words.find((word) => aboutProp('look', word, view, memory.world));
  // What is sought by a name that the story has is more likely to be the story's own.
  if (prop && !mention) return act({ ...sentence, form: 'action', verb: 'look' }, view, memory);
  if (mention && form === 'where') return whereIs(mention, view);
  if (mention) return wayInto(mention, view) ?? travel(mention, view);
  const stray = others.findLast((word) => form === 'where' || !PRONOUNS.has(word));
  if (form === 'where') {
    const meant = /^(her|him|he|she|it|them)$/.test(stray ?? 'it') ? undefined : stray;
    if (meant && !isMashed(meant))
      return whereIs({ text: meant, near: [], far: [], link: undefined }, view);
    if (stray) return chat({ form: 'topic', topic: 'hint' }, view, memory);
    return answering('find', 'What do you want to find? Type "where is" and its name.');
  }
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

/** Ties a sentence to what the player can see. */
export function resolve(sentence: Sentence, view: View, memory: Memory): Outcome {
  switch (sentence.form) {
    case 'topic':
      return chat(sentence, view, memory);
    case 'bearing':
      return bearing(sentence, view, memory);
    case 'action':
      return act(sentence, view, memory);
    case 'speech':
      return speech(sentence, view, memory);
    case 'pretence':
      return answering(
        sentence.verb,
        `You pretend to ${sentence.verb}. What fun! But it does not help here.`,
      );
    case 'unclear':
      return { kind: 'unclear' };
    case 'bare':
      return bare(sentence, view, memory);
    default:
      return somewhere(sentence, view, memory);
  }
}
