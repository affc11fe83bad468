import { ARTICLES } from '../../rules/world/names.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import { oddsAgainst, spelt } from './spelling.ts';
import { ASKING, BEARINGS, FILLER, GOING, LINKS, RUDE, TOPICS } from './words.ts';

/** A guess is acted on when it is this near, and the next is this much further. */
const SURE_WITHIN = 0.65;
const CLEAR_BY = 0.32;
/** The same for a guess that is one of the commonest commands, or names something at hand. */
const LIKELY_CLEAR_BY = 0.12;
const WORTH_OFFERING = 1.7;
const WORTH_A_SECOND_THOUGHT = 1.3;
const IDLE_WITHIN = 1;
const GUESSES_TRIED = 30;
const LONGEST_WORD = 30;

export interface Mending {
  readonly words: string[];
  /** What was changed, as typed and as taken. */
  readonly changes: [typed: string, taken: string][];
  /** The first word that could not be mended with confidence, and its likeliest readings. */
  readonly doubt?: { readonly index: number; readonly guesses: readonly string[] };
}

export interface Setting {
  readonly lexicon: Lexicon;
  /** The words of all that is here or held. */
  readonly atHand: ReadonlySet<string>;
  /** A question is open, so a noun is expected where a verb would be. */
  readonly wantsNoun: boolean;
  /** What a command would be understood as, or null if it would not be. */
  senseOf(words: readonly string[]): string | null;
}

type Slot = 'alone' | 'opening' | 'way' | 'object';

function slotAfter(earlier: readonly string[], { lexicon, wantsNoun }: Setting): Slot {
  if (ARTICLES.includes(earlier.at(-1) ?? '')) return 'object';
  const first = earlier.find((word) => !FILLER.has(word) && !LINKS.has(word));
  if (first === undefined) return wantsNoun ? 'object' : 'opening';
  if (GOING.has(first)) return 'way';
  return lexicon.playerWords.has(first) ? 'opening' : 'object';
}

/** What is likely in this part of a sentence counts for as much as a small slip. */
function handicap({ word, roles }: Entry, slot: Slot, setting: Setting): number {
  const isMain =
    setting.lexicon.verbs.get(word) === word ||
    BEARINGS.get(word) === word ||
    TOPICS.get(word) === word;
  const opens = slot === 'opening' || slot === 'alone';
  const options = [0.34];
  if (setting.atHand.has(word)) options.push(slot === 'object' ? -0.15 : 0.05);
  if (roles.has('noun'))
    options.push(
      slot === 'opening' || slot === 'way'
        ? 0.28
        : setting.lexicon.nounsByWord.has(word)
          ? 0.08
          : 0.3,
    );
  if (roles.has('small')) options.push(opens ? 0.12 : 0.05);
  if (roles.has('bearing') && slot === 'way') options.push(isMain ? -0.15 : 0);
  if (roles.has('topic')) options.push(slot === 'alone' ? (isMain ? 0 : 0.05) : 0.2);
  if (roles.has('verb') || roles.has('bearing') || ASKING.has(word))
    options.push(
      opens ? (isMain || ASKING.has(word) ? -0.03 : roles.has('bearing') ? 0 : 0.1) : 0.2,
    );
  if (opens && COMMONEST.includes(word)) options.push(-0.12);
  return Math.min(...options) + (word.length < 3 && !COMMONEST.includes(word) ? 0.1 : 0);
}

const UNOFFERED = new Set('xyzzy plugh ne nw se sw ty lol idk'.split(' '));
const COMMONEST =
  'north south east west go look take get talk use give drop open pick help hint'.split(' ');

/** "keys", "jumping" and "jumped" are words that the game knows. */
function stemOf(word: string, { entries }: Lexicon): string | undefined {
  const stems = [/s$/, /es$/, /ing$/, /ed$/].flatMap((ending) => {
    const stem = word.replace(ending, '');
    if (stem === word || stem.length < 3) return [];
    return ending.source === 's$' ? [stem] : [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1')];
  });
  return stems.find((stem) => {
    const roles = entries.get(stem)?.roles;
    return (
      roles?.has('verb') ||
      (word.endsWith('s') && (roles?.has('noun') || roles?.has('prose')) && !roles.has('topic'))
    );
  });
}

function meaningful(word: string, lexicon: Lexicon): boolean {
  const roles = lexicon.entries.get(word)?.roles;
  return roles !== undefined && (roles.size > 1 || !roles.has('prose'));
}

function isAction(word: string, lexicon: Lexicon): boolean {
  return lexicon.verbs.has(word) || GOING.has(word) || FILLER.has(word) || LINKS.has(word);
}

function isKnown(word: string, { entries, longNames }: Lexicon): boolean {
  return entries.has(word) || longNames.has(word) || RUDE.has(word) || /^\d+$/.test(word);
}

interface Guess {
  readonly text: string;
  readonly odds: number;
  readonly isIdle?: boolean;
}

function guessesFor(word: string, slot: Slot, setting: Setting): Guess[] {
  if (word.length > LONGEST_WORD) return [];
  const { lexicon } = setting;
  const typed = spelt(word);
  const singular = /...s$/.test(word) ? spelt(word.slice(0, -1)) : undefined;
  const guesses: Guess[] = [];
  for (const entry of lexicon.entries.values()) {
    if (
      entry.word === word ||
      entry.word.length < 2 ||
      UNOFFERED.has(entry.word) ||
      Math.abs(entry.word.length - word.length) > 4
    )
      continue;
    const asPlural =
      singular && entry.roles.has('noun')
        ? oddsAgainst(singular, entry) + 0.1
        : Number.POSITIVE_INFINITY;
    const odds = Math.min(oddsAgainst(typed, entry), asPlural) + handicap(entry, slot, setting);
    if (odds < WORTH_OFFERING) guesses.push({ text: entry.word, odds });
  }
  for (let cut = 2; cut < word.length - 1; cut++) {
    const [left, right] = [word.slice(0, cut), word.slice(cut)];
    if (!meaningful(left, lexicon) || !meaningful(right, lexicon)) continue;
    const isCommand =
      lexicon.entries.get(left)?.roles.has('verb') || lexicon.longNames.has(`${left} ${right}`);
    guesses.push({ text: `${left} ${right}`, odds: isCommand && word.length > 4 ? 0.35 : 0.9 });
  }
  return guesses.sort((a, b) => a.odds - b.odds);
}

/** Two words are no rivals if they would do the same thing. */
function meaningOf(text: string, { verbs }: Lexicon): string {
  return verbs.get(text) ?? BEARINGS.get(text) ?? TOPICS.get(text) ?? text.replace(/s$/, '');
}

/** Joins a word that was typed in two halves, unless both halves mean something as they are. */
function rejoined(
  words: readonly string[],
  setting: Setting,
  changes: Mending['changes'],
): string[] {
  const { lexicon } = setting;
  const joined: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const [word = '', next = ''] = words.slice(index);
    const whole = word + next;
    const standAlone =
      [word, next].every((half) => meaningful(half, lexicon) && half.length > 1) &&
      !setting.atHand.has(whole) &&
      !TOPICS.has(whole) &&
      BEARINGS.get(whole) !== 'slant';
    if (
      next === '' ||
      standAlone ||
      !meaningful(whole, lexicon) ||
      (word.length === 1 && meaningful(word, lexicon) && meaningful(next, lexicon))
    ) {
      joined.push(word);
      continue;
    }
    changes.push([`${word} ${next}`, whole]);
    joined.push(whole);
    index++;
  }
  return joined;
}

/** The likeliest readings of one word, no two of which would do the same thing. */
function readingsOf(words: readonly string[], index: number, setting: Setting): Guess[] {
  const { lexicon } = setting;
  const slot =
    words.length === 1 && !setting.wantsNoun ? 'alone' : slotAfter(words.slice(0, index), setting);
  const all = guessesFor(words[index] ?? '', slot, setting).slice(0, GUESSES_TRIED);
  // Until every other word is known, the sentence cannot be judged.
  const isLast = words.slice(index + 1).every((word) => isKnown(word, lexicon));
  const without = isLast ? setting.senseOf(words.toSpliced(index, 1)) : null;
  const fitting = all
    .flatMap((guess) => {
      const sense = isLast
        ? setting.senseOf(words.toSpliced(index, 1, ...guess.text.split(' ')))
        : undefined;
      if (sense !== without || without === null) return sense === null ? [] : [guess];
      // A word that changes nothing fits anywhere, so it must be nearly right, or lead in to a verb.
      const isLeadIn =
        FILLER.has(guess.text) &&
        words.slice(index + 1).some((word) => lexicon.verbs.has(word) || GOING.has(word));
      return guess.odds < IDLE_WITHIN || isLeadIn
        ? [{ ...guess, odds: guess.odds - (isLeadIn ? 0.3 : 0), isIdle: true }]
        : [];
    })
    .sort((a, b) => a.odds - b.odds);
  const senses = fitting.map(({ text, isIdle }) => (isIdle ? '' : meaningOf(text, lexicon)));
  return fitting.filter((_, at) => senses.indexOf(senses[at] ?? '') === at);
}

/** What else a line of known words might have been. It is only ever offered, and never acted on. */
export function secondThoughts(words: readonly string[], setting: Setting): Mending['doubt'] {
  const index =
    words.length <= 4
      ? words.findIndex((word) => words.length === 1 || !isAction(word, setting.lexicon))
      : -1;
  if (index < 0) return undefined;
  const near = readingsOf(words, index, setting).filter(
    ({ odds }) => odds < WORTH_A_SECOND_THOUGHT,
  );
  return { index, guesses: near.map(({ text }) => text) };
}

/** Mends spelling. A word that the game knows is never changed into another. */
export function mend(typed: readonly string[], setting: Setting): Mending {
  const { lexicon } = setting;
  const changes: Mending['changes'] = [];
  const words = rejoined(typed, setting, changes).map(
    (word) => (!meaningful(word, lexicon) && stemOf(word, lexicon)) || word,
  );
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    if (isKnown(word, lexicon)) continue;
    const readings = readingsOf(words, index, setting);
    const [best, rival] = readings;
    const isLikely =
      best && word.length > 2 && (COMMONEST.includes(best.text) || setting.atHand.has(best.text));
    const lead = (rival?.odds ?? WORTH_OFFERING) - (best?.odds ?? 0);
    if (
      !best ||
      best.odds > SURE_WITHIN ||
      lead < (isLikely ? LIKELY_CLEAR_BY : word.length > 3 ? CLEAR_BY : 2 * CLEAR_BY)
    ) {
      return { words, changes, doubt: { index, guesses: readings.map(({ text }) => text) } };
    }
    changes.push([word, best.text]);
    words.splice(index, 1, ...best.text.split(' '));
  }
  return { words, changes };
}
