import type { View } from '../rules/types.ts';
import { ARTICLES } from '../rules/world/names.ts';
import { offersOf } from './at-hand.ts';
import { completed } from './complete.ts';
import type { Memory } from './memory.ts';
import { doing, type Outcome } from './outcome.ts';
import { withNamesWhole } from './parser/clauses.ts';
import { parse } from './parser/grammar.ts';
import { isKnown } from './parser/guesses.ts';
import type { Sense } from './parser/mend.ts';
import { nearIn, type Surroundings } from './parser/nouns.ts';
import type { Sentence } from './parser/sentence.ts';
import { EVERYDAY_THINGS, EVERYTHING, FILLER, PRONOUNS } from './parser/words.ts';
import { resolve } from './resolve.ts';
import { questionAsked } from './riddles.ts';

/** All that the words of a command are read against. */
export interface Moment {
  readonly view: View;
  readonly memory: Memory;
  readonly here: Surroundings;
  readonly chained: boolean;
}

const GUESSING = /^(is it|it is|its|are you|you are|youre|your|(the )?answer is|i think|maybe) /;

/** A bare answer finishes the question that was left open, or goes on with the verb before it. */
function continued(sentence: Sentence, { view, memory, chained }: Moment): Outcome | undefined {
  if (sentence.form !== 'bare') return undefined;
  const { question } = memory;
  const verb = question?.verb ?? (chained ? memory.verb : undefined);
  if (verb === undefined || verb === 'go') return undefined;
  if (sentence.others.some((word) => !isKnown(word, memory.lexicon))) return undefined;
  const said = sentence.words.filter((word) => !FILLER.has(word));
  const offered = question?.among ?? sentence.mentions[0]?.near ?? [];
  const fitting = offered.filter(
    (noun) => !question?.among || said.every((word) => noun.words.has(word)),
  );
  const [answer] = fitting;
  if (question && answer && fitting.length === 1) {
    const nouns = question.nouns.map((noun) => noun ?? answer);
    return completed(verb, nouns, view, memory);
  }
  if (verb === 'travel') return resolve({ ...sentence, form: 'going' }, view, memory);
  return resolve({ ...sentence, form: 'action', verb }, view, memory);
}

/** When someone has just asked a question, "a cloud" and "is it a cloud" are said to them. */
function guessed(
  sentence: Sentence,
  words: readonly string[],
  moment: Moment,
): Outcome | undefined {
  const { memory, here } = moment;
  if (!questionAsked(memory)) return undefined;
  const { verbs, answersTo } = memory.lexicon;
  if (sentence.form === 'action' && !answersTo(sentence.verb)) return undefined;
  const last = words.at(-1) ?? '';
  const isBare =
    sentence.form === 'bare'
      ? isKnown(last, memory.lexicon)
      : words.length === 2 && words[0] === 'a';
  const isThing =
    words.at(-2) === 'a' || EVERYDAY_THINGS.has(last) || memory.lexicon.nounsByWord.has(last);
  if (!(isThing && (isBare || GUESSING.test(words.join(' '))))) return undefined;
  const own = verbs.get(`say ${last}`);
  return own ? doing(own) : here.atHand.has(last) ? undefined : doing('say');
}

/** How badly the words fit the reading: each that is left over counts against it. */
function strainOf(
  sentence: Sentence,
  second: string,
  outcome: Outcome,
  { view, memory }: Moment,
): number {
  // "Wear is the Goomba" and "poor the milk" are no English, though each word is.
  const isLinked = /^(is|are|am)$/.test(second);
  if ('isAside' in outcome) return isLinked || ARTICLES.includes(second) ? 0.4 : 0.15;
  if (!('mentions' in sentence)) return sentence.form === 'pretence' ? 0.15 : -0.2;
  const { form, mentions, others } = sentence;
  const loose = others.filter(
    (word) => !PRONOUNS.has(word) && !EVERYTHING.has(word) && isKnown(word, memory.lexicon),
  );
  const isSought = form === 'where' || form === 'going';
  const absent = isSought ? 0 : mentions.length - nearIn(sentence).length;
  const isVague = form === 'bare' || (outcome.kind === 'answer' && outcome.question);
  const strain = 0.3 * loose.length + 0.25 * absent + (isVague ? 0.15 : 0);
  if (form === 'action' && isLinked && sentence.worded) return strain + 0.5;
  if (form === 'where') return strain + (isLinked || sentence.words.length > 2 ? -0.1 : 0.4);
  if (outcome.kind !== 'moves') return strain + (isSought && outcome.kind === 'refused' ? 0.25 : 0);
  const isOffered = offersOf(outcome.moves[0]?.verb ?? '', outcome.nouns, view).length > 0;
  return strain - (isOffered && outcome.nouns.length > 0 ? 0.2 : mentions.length > 0 ? 0.05 : 0);
}

export function interpret(
  typed: readonly string[],
  moment: Moment,
): { readonly outcome: Outcome; readonly sense: Sense | null } {
  const { view, memory, here } = moment;
  const words = withNamesWhole(typed, memory.lexicon);
  const sentence = parse(words, here);
  const outcome =
    continued(sentence, moment) ??
    guessed(sentence, words, moment) ??
    resolve(sentence, view, memory);
  if (outcome.kind === 'unclear') return { outcome, sense: null };
  const key =
    outcome.kind === 'moves'
      ? JSON.stringify(outcome.moves)
      : outcome.kind === 'answer'
        ? (outcome.lines[0]?.text ?? '')
        : outcome.kind === 'refused'
          ? outcome.text
          : outcome.kind;
  const strain = strainOf(sentence, words[1] ?? '', outcome, moment);
  return { outcome, sense: { key, strain, isChatter: 'isAside' in outcome } };
}
