import type { View } from '../../rules/types.ts';
import type { Lexicon, Noun } from './lexicon.ts';
import { KINDRED_NAMES } from './synonyms.ts';
import { FILLER, LINKS } from './words.ts';

/** Words that name something, and all that they could name, best first. */
export interface Mention {
  readonly text: string;
  /** Those that are here or held, and fit equally well. */
  readonly near: readonly Noun[];
  readonly far: readonly Noun[];
  /** The small word before it, such as "to". */
  readonly link: string | undefined;
}

/** A world's words, and which of them name what is here or held. */
export interface Surroundings {
  readonly lexicon: Lexicon;
  readonly ids: ReadonlySet<string>;
  readonly atHand: ReadonlySet<string>;
  /** Whole names alone, and none of scenery. */
  readonly names: ReadonlySet<string>;
  /** The verbs that the scene invites. */
  readonly invited: readonly string[];
  /** The words for the people. */
  readonly people: ReadonlySet<string>;
}

export function surroundingsOf(view: View, lexicon: Lexicon): Surroundings {
  const nouns = view.sights.flatMap(({ id }) => lexicon.nounsById.get(id) ?? []);
  const wordsFor = (some: readonly Noun[]): Set<string> =>
    new Set(some.flatMap(({ words }) => [...words]));
  return {
    lexicon,
    ids: new Set(nouns.map(({ id }) => id)),
    atHand: wordsFor(nouns),
    invited: view.offers.map(({ verb, worded }) => worded ?? verb),
    names: new Set(nouns.flatMap(({ kind, names }) => (kind === 'scenery' ? [] : names))),
    people: wordsFor(nouns.filter(({ kind }) => kind === 'person')),
  };
}

/** A thing's own name fits best, then its other names, then a part of one. Scenery gives way. */
function fit({ names, kind }: Noun, text: string): number {
  const position = names.findIndex((name) => name === text || name === `${text}s`);
  const isPart = position < 0 && names.some((name) => name.endsWith(` ${text}`));
  const rank = position === 0 ? 0 : position > 0 || isPart ? 2 : 4;
  return rank + (kind === 'scenery' ? 1 : 0) + (names.includes(text) ? 0 : 0.5);
}

/** A word that names nothing here may be another name for something that is. */
function nounsFor(word: string, { lexicon, atHand }: Surroundings): Noun[] {
  const forms = [word, `${word}s`, word.replace(/e?s$/, ''), word.replace(/s$/, '')];
  const named = (words: readonly string[]): Noun[] => [
    ...new Set(words.flatMap((each) => lexicon.nounsByWord.get(each) ?? [])),
  ];
  const nouns = named(forms);
  const isTaken = nouns.some(
    ({ kind, names }) => /^(item|person)$/.test(kind) && names[0] === word,
  );
  if (isTaken || forms.some((form) => atHand.has(form))) return nouns;
  const kindred = KINDRED_NAMES.filter((names) =>
    forms.some((form) => names.includes(form)),
  ).flat();
  // "Big Tree" is a place, and there may be a tree in sight as well.
  const head = nouns.every(({ kind }) => kind === 'place') ? word.split(' ').slice(-1) : [];
  return [...nouns, ...named([...kindred, ...head].filter((name) => atHand.has(name)))];
}

export interface Nouns {
  readonly mentions: readonly Mention[];
  /** Words that are neither names nor grammar. */
  readonly others: readonly string[];
}

export function nounsIn(words: readonly string[], here: Surroundings): Nouns {
  const isNear = ({ id, kind }: Noun): boolean => kind !== 'place' && here.ids.has(id);
  const mentions: Mention[] = [];
  const others: string[] = [];
  let link: string | undefined;
  for (let index = 0; index < words.length; ) {
    const first = words[index++] ?? '';
    let nouns = nounsFor(first, here);
    const isSmall = FILLER.has(first) || LINKS.has(first);
    if (
      nouns.length === 0 ||
      (isSmall && !nouns.some((noun) => isNear(noun) && noun.names.includes(first)))
    ) {
      if (LINKS.has(first)) link = first;
      else if (!FILLER.has(first)) others.push(first);
      continue;
    }
    // In "Gran's note" the owner is not meant, nor some red thing elsewhere in "the red roof".
    const describes = nouns.every(({ names }) => !names.some((name) => name.endsWith(first)));
    const isOwner =
      /s$/.test(first) &&
      !here.lexicon.nounsByWord.has(first) &&
      nouns.every(({ kind }) => kind !== 'item');
    const isBeforeName = !nouns.some(isNear) && here.atHand.has(words[index] ?? '');
    const isOneName = nounsFor(words[index] ?? '', here).some((noun) => nouns.includes(noun));
    if (isBeforeName && (isOwner || (describes && !isOneName))) continue;
    let text = first;
    for (let next = words[index]; next !== undefined && !LINKS.has(next); next = words[++index]) {
      const shared = nounsFor(next, here).filter((noun) => nouns.includes(noun));
      // "Give Yoshi egg" names two things that are here, even if some other is "Yoshi's egg".
      const wouldLose =
        nouns.some(isNear) && !shared.some(isNear) && nounsFor(next, here).some(isNear);
      if (shared.length === 0 || wouldLose) break;
      nouns = shared;
      text += ` ${next}`;
    }
    const ranked = nouns.toSorted((a, b) => fit(a, text) - fit(b, text));
    const near = ranked.filter(isNear);
    const best = near[0] && fit(near[0], text);
    mentions.push({
      text,
      near: near.filter((noun) => fit(noun, text) === best),
      far: ranked.filter((noun) => !isNear(noun)),
      link,
    });
    link = undefined;
  }
  return { mentions, others };
}

export function nearIn({ mentions }: Nouns): Noun[] {
  return mentions.flatMap(({ near }) => near[0] ?? []);
}
