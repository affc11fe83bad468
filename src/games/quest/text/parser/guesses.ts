import { ARTICLES } from '../../rules/world/names.ts';
import { type Entry, type Lexicon, stemOf } from './lexicon.ts';
import type { Surroundings } from './nouns.ts';
import { isFarFrom, oddsAgainst, spelt } from './spelling.ts';
import { ASKING, BEARINGS, CRIES, FILLER, GOING, LINKS, RUDE, set, TOPICS } from './words.ts';

export const WORTH_OFFERING = 2;
const LONGEST_WORD = 30;
const HOMOPHONE = 0.15;

const UNOFFERED = set('xyzzy plugh ne nw se sw ty thx lol idk gtg yo');
export const COMMONEST = set(
  'north south east west go look take get talk use give drop open pick help hint',
);

/** Real words that are written for one another, beyond those that the rules of sound make alike. */
const CONFUSED = `no know now, wear were where,  to too two, of off, poor pour,
  flour flower, here hear, right write, by buy bye,  one won, for four, red read reed, want wont`
  .split(',')
  .map(set);

/** Spellings by ear that are too far from the word to be slips: "tork", "wawk" and "baf". */
const BY_EAR: readonly (readonly [RegExp, string])[] = [
  [/(or|aw|au)c?k/, 'alk'],
  [/r?f+$/, 'th'],
];
const HEARD = 0.35;

export interface Guess {
  readonly text: string;
  readonly odds: number;
}

export type Slot = 'alone' | 'opening' | 'way' | 'object';

export function slotAfter(earlier: readonly string[], lexicon: Lexicon, wantsNoun: boolean): Slot {
  if (ARTICLES.includes(earlier.at(-1) ?? '')) return 'object';
  const first = earlier.find((word) => !FILLER.has(word) && !LINKS.has(word) && !CRIES.has(word));
  if (first === undefined) return wantsNoun ? 'object' : 'opening';
  if (GOING.has(first)) return 'way';
  return lexicon.playerWords.has(first) ? 'opening' : 'object';
}

/** What is likely in this part of a sentence counts for as much as a small slip. */
function handicap(
  { word, roles }: Entry,
  slot: Slot,
  { lexicon, atHand, invited }: Surroundings,
): number {
  const isMain = [lexicon.verbs, BEARINGS, TOPICS].some((words) => words.get(word) === word);
  const opens = slot === 'opening' || slot === 'alone';
  const options = [slot === 'alone' ? 0.4 : 0.25];
  if (atHand.has(word)) options.push(slot === 'object' ? -0.15 : 0.05);
  if (roles.has('noun'))
    options.push(slot !== 'opening' && lexicon.nounsByWord.has(word) ? 0.08 : 0.3);
  if (roles.has('small')) options.push(slot === 'alone' ? -0.05 : opens ? 0.12 : 0.05);
  if (roles.has('bearing') && slot === 'way') options.push(isMain ? -0.15 : 0);
  if (roles.has('topic')) options.push(slot === 'alone' ? (isMain ? 0 : 0.05) : 0.2);
  if (roles.has('verb') || roles.has('bearing') || ASKING.has(word))
    options.push(
      opens ? (isMain || ASKING.has(word) ? -0.03 : roles.has('bearing') ? 0 : 0.1) : 0.2,
    );
  if (opens && COMMONEST.has(word)) options.push(-0.08);
  if (invited.includes(word)) options.push(-0.25);
  return Math.min(...options) + (word.length < 3 && !COMMONEST.has(word) ? 0.1 : 0);
}

/** It is part of some command, and not only of the story. */
export function meaningful(word: string, { entries }: Lexicon): boolean {
  const roles = entries.get(word)?.roles;
  return roles !== undefined && (roles.size > 1 || !roles.has('prose'));
}

export function isKnown(word: string, lexicon: Lexicon): boolean {
  const { entries, longNames } = lexicon;
  const isStem = (stem: string): boolean => {
    const roles = entries.get(stem)?.roles;
    const isPlural = word === `${stem}s` || word === `${stem}es`;
    return Boolean(
      roles?.has('verb') || roles?.has('rare verb') || (isPlural && roles?.has('noun')),
    );
  };
  return (
    entries.has(word) ||
    longNames.has(word) ||
    RUDE.has(word) ||
    /^\d+$/.test(word) ||
    stemOf(word, isStem) !== undefined
  );
}

/** The known words that an unknown one may be a slip for, likeliest first. */
export function guessesFor(word: string, slot: Slot, here: Surroundings): Guess[] {
  if (word.length > LONGEST_WORD) return [];
  const { lexicon } = here;
  const typed = spelt(word);
  const singular = /...s$/.test(word) ? spelt(word.slice(0, -1)) : undefined;
  const gerund = /...ing?$/.test(word) ? spelt(word.replace(/ing?$/, '')) : undefined;
  const guesses: Guess[] = [];
  for (const entry of lexicon.entries.values()) {
    if (entry.word === word || entry.word.length < 2 || UNOFFERED.has(entry.word)) continue;
    const stem = entry.roles.has('noun') ? singular : entry.roles.has('verb') ? gerund : undefined;
    if (isFarFrom(stem ?? typed, entry) && isFarFrom(typed, entry)) continue;
    const whole = oddsAgainst(typed, entry);
    const slip = Math.min(whole, stem ? oddsAgainst(stem, entry) + 0.2 : whole);
    const odds = slip + handicap(entry, slot, here);
    const isPlural = stem === singular && slip < whole && !here.atHand.has(entry.word);
    const text = isPlural ? entry.word.replace(/s?$/, 's') : entry.word;
    if (odds < WORTH_OFFERING) guesses.push({ text, odds });
  }
  for (const [sound, spelling] of BY_EAR) {
    const entry = lexicon.entries.get(word.replace(sound, spelling));
    if (entry && entry.word !== word)
      guesses.push({ text: entry.word, odds: HEARD + handicap(entry, slot, here) });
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

/** What a known word may have been written for: a word that is said just the same. */
export function homophonesOf(word: string, { lexicon, atHand }: Surroundings): Guess[] {
  const { entries } = lexicon;
  if (atHand.has(word) || word.includes(' ')) return [];
  const { spoken } = entries.get(word) ?? spelt(word);
  const alike = [...atHand].filter((each) => entries.get(each)?.spoken === spoken);
  return [...(CONFUSED.find((words) => words.has(word)) ?? []), ...alike]
    .filter((text) => text !== word)
    .map((text) => ({ text, odds: HOMOPHONE }));
}
