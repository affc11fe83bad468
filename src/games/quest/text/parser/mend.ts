// Spelling is mended by the whole phrase: each way to read the words is tried as a command.

import {
  COMMONEST,
  type Guess,
  guessesFor,
  homophonesOf,
  isKnown,
  meaningful,
  slotAfter,
  WORTH_OFFERING,
} from './guesses.ts';
import type { Surroundings } from './nouns.ts';
import { isMashed } from './spelling.ts';
import { BEARINGS, TOPICS } from './words.ts';

/** A lone word is acted on when it is this near, and the next reading is this much further. */
const SURE_WITHIN = 0.65;
const CLEAR_BY = 0.32;
/** The same for a phrase, one of the commonest commands, or a name for something at hand. */
const LIKELY_CLEAR_BY = 0.1;
/** A word may be further off where the other words bear it out. */
const BORNE_OUT_WITHIN = 0.9;
/** The odds against a word being a real one that the game does not know. */
const UNKNOWN_WORD = 0.85;
/** The strain of a bare name, or of half a command. */
const VAGUE = 0.15;
const WORTH_A_THOUGHT = 1.3;
/** A reading that is this much less likely than the best is not worth offering. */
const OFFERED_WITHIN = 0.7;
const MOST_UNKNOWN_WORDS = 6;
const MOST_WORDS = 24;
const READINGS_TRIED = 60;

export interface Sense {
  /** The same for two readings that would do the same thing. */
  readonly key: string;
  /** Below 0 for words that fit the scene well, and above for those that only half make sense. */
  readonly strain: number;
  readonly isChatter: boolean;
}

export interface Setting {
  readonly here: Surroundings;
  /** A question is open, so a noun is expected where a verb would be. */
  readonly wantsNoun: boolean;
  /** Null for words that would not be understood. */
  senseOf(words: readonly string[]): Sense | null;
}

export interface Mending {
  readonly words: readonly string[];
  /** What was changed, as typed and as taken. */
  readonly changes: readonly (readonly [typed: string, taken: string])[];
  /** Where no reading is sure: the word at fault, and the likeliest whole commands. */
  readonly doubt?: { readonly word: string | undefined; readonly lines: readonly string[] };
}

interface Reading {
  /** One for each word that was typed. */
  readonly picks: readonly Guess[];
  readonly odds: number;
}

/** Joins a word that was typed in two halves, unless both halves mean something as they are. */
function rejoined(words: readonly string[], { lexicon, atHand }: Surroundings): Mending {
  const joined: string[] = [];
  const changes: [string, string][] = [];
  for (let index = 0; index < words.length; index++) {
    const [word = '', next = ''] = words.slice(index, index + 2);
    const whole = word + next;
    const standAlone =
      [word, next].every((half) => isKnown(half, lexicon)) &&
      !atHand.has(whole) &&
      !TOPICS.has(whole) &&
      !BEARINGS.has(whole) &&
      whole !== 'inside';
    const isJoined =
      next !== '' &&
      !standAlone &&
      meaningful(whole, lexicon) &&
      (atHand.has(whole) || !atHand.has(next));
    // A slip that is said twice is mended once.
    if (word === next && !isKnown(word, lexicon)) continue;
    joined.push(isJoined ? whole : word);
    if (!isJoined) continue;
    changes.push([`${word} ${next}`, whole]);
    index++;
  }
  return { words: joined, changes };
}

/** Each word as typed, and what else it may be. A lone word that is known is only itself. */
function optionsFor(words: readonly string[], index: number, setting: Setting): Guess[] {
  const { here, wantsNoun } = setting;
  const word = words[index] ?? '';
  const isAlone = words.length === 1;
  if (isKnown(word, here.lexicon)) {
    // Any word at all can be looked at, so there it gives way only to what is in sight.
    const isApt = ({ text }: Guess): boolean => words[index - 1] !== 'at' || here.atHand.has(text);
    return [{ text: word, odds: 0 }, ...(isAlone ? [] : homophonesOf(word, here).filter(isApt))];
  }
  const slot =
    isAlone && !wantsNoun ? 'alone' : slotAfter(words.slice(0, index), here.lexicon, wantsNoun);
  return [{ text: word, odds: UNKNOWN_WORD }, ...guessesFor(word, slot, here)];
}

const wordsIn = ({ picks }: Reading): string[] => picks.flatMap(({ text }) => text.split(' '));

/** The ways to read the words that make sense, likeliest first. */
function readingsOf(options: readonly Guess[][], { senseOf }: Setting): (Reading & Sense)[] {
  let readings: Reading[] = [{ picks: [], odds: 0 }];
  for (const guesses of options) {
    const longer = readings.flatMap(({ picks, odds }) =>
      guesses
        .slice(0, READINGS_TRIED)
        .map((guess) => ({ picks: [...picks, guess], odds: odds + guess.odds })),
    );
    // The first is the line as it was typed, which is always tried.
    const others = longer.slice(1).sort((a, b) => a.odds - b.odds);
    readings = [...longer.slice(0, 1), ...others.slice(0, READINGS_TRIED)];
  }
  return readings
    .flatMap((reading) => {
      const sense = senseOf(wordsIn(reading));
      const strain = options.length > 1 ? (sense?.strain ?? 0) : 0;
      return sense ? { ...reading, ...sense, odds: reading.odds + strain } : [];
    })
    .sort((a, b) => a.odds - b.odds);
}

function isSure(
  words: readonly string[],
  readings: readonly (Reading & Sense)[],
  { lexicon, atHand, invited }: Surroundings,
): boolean {
  const [best] = readings;
  if (!best) return false;
  const rival = readings.find(({ key }) => key !== best.key);
  const lead = (rival?.odds ?? best.odds + WORTH_OFFERING) - best.odds;
  const isPhrase = words.length > 1;
  const limit = isPhrase && best.strain < 0 ? BORNE_OUT_WITHIN : SURE_WITHIN;
  const guessed = best.picks.filter(({ text }, index) => text !== words[index]);
  const hasFooting = words.some((word) => isKnown(word, lexicon)) || !isPhrase || best.strain < 0;
  if (!hasFooting || words.some(isMashed) || guessed.some(({ odds }) => odds > limit)) return false;
  // A guess at something that is not even here is only offered.
  if (!isPhrase && best.strain > VAGUE) return false;
  const { length } = words.join('');
  const [only = ''] = wordsIn(best);
  const isLikely =
    isPhrase || (length > 2 && (COMMONEST.has(only) || atHand.has(only) || invited.includes(only)));
  return lead >= (isLikely ? LIKELY_CLEAR_BY : length > 3 ? CLEAR_BY : 2 * CLEAR_BY);
}

/** The readings that could be offered, no two of which would do the same thing. */
function linesOf(readings: readonly (Reading & Sense)[], { lexicon }: Surroundings): string[] {
  const whole = readings.filter((each) => wordsIn(each).every((word) => isKnown(word, lexicon)));
  const limit = (whole[0]?.odds ?? 0) + OFFERED_WITHIN;
  return whole
    .filter(({ odds }) => odds <= limit)
    .filter(({ key }, at) => whole.findIndex((other) => other.key === key) === at)
    .map((reading) => wordsIn(reading).join(' '));
}

/** A lone word that is known may yet be a slip. That is only ever offered, and never acted on. */
export function secondThoughts([word, more]: readonly string[], setting: Setting): string[] {
  if (word === undefined || more !== undefined) return [];
  const near = guessesFor(word, 'alone', setting.here).filter(({ odds }) => odds < WORTH_A_THOUGHT);
  return linesOf(readingsOf([near], setting), setting.here);
}

/** A known word is changed only into one that sounds the same, and only to make more sense. */
export function mend(typed: readonly string[], setting: Setting): Mending {
  const { here, senseOf } = setting;
  const { lexicon } = here;
  const asTyped = rejoined(typed, here);
  const { words } = asTyped;
  const unknown = words.filter((word) => !isKnown(word, lexicon));
  const sense = senseOf(words);
  if (sense && unknown.length === 0 && sense.strain <= 0) return asTyped;
  const isTooLong = unknown.length > MOST_UNKNOWN_WORDS || words.length > MOST_WORDS;
  const options = words.map((_, index) => (isTooLong ? [] : optionsFor(words, index, setting)));
  const readings = readingsOf(options, setting);
  const [best] = readings;
  if (sense && (!best || best.key === sense.key) && (sense.strain > 0 || !best)) return asTyped;
  // Any words at all can be small talk, so that is no reason to change a real one.
  if (sense && unknown.length === 0 && best?.isChatter) return asTyped;
  if (best && isSure(words, readings, here)) {
    const changes = best.picks.flatMap(({ text }, index) =>
      text === words[index] ? [] : [[words[index] ?? '', text] as const],
    );
    return { words: wordsIn(best), changes: [...asTyped.changes, ...changes] };
  }
  if (sense && (unknown.length === 0 || best?.key === sense.key)) return asTyped;
  const word = unknown[0] ?? (words.length === 1 ? words[0] : undefined);
  const lines = unknown.length > 0 ? linesOf(readings, here) : secondThoughts(words, setting);
  return { ...asTyped, doubt: { word, lines } };
}
