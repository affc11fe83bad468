import { isDirection } from '../../../../kit/directions.ts';
import { ARTICLES } from '../../rules/world/names.ts';
import { has, TRAILING } from './idioms.ts';
import { stemOf } from './lexicon.ts';
import { nearIn, nounsIn, type Surroundings } from './nouns.ts';
import type { Sentence } from './sentence.ts';
import { PRETENDING } from './synonyms.ts';
import {
  ALSO_GOING,
  BEARINGS,
  CLIMBING,
  EVERYDAY_THINGS,
  FILLER,
  GOING,
  LINKS,
  PRONOUNS,
} from './words.ts';

const TELLING_VERBS = ['say', 'think', 'call', 'talk', 'sing'];
/** In "have a nap" and "give Toad a hug", the verb that matters is the second. */
const LIGHT_VERBS = ['do', 'make', 'take', 'have', 'give', 'go', 'want', 'show'];
const LONGEST_VERB = 4;

interface Found {
  /** `go` for any word for going, and `pretend` for a verb that only gets a friendly answer. */
  readonly verb: string;
  readonly worded: string;
  readonly after: readonly string[];
}

/** The verb that opens some words. Its second word may have moved to the end: "pick the key up". */
export function verbIn(words: readonly string[], here: Surroundings): Found | undefined {
  const { verbs, nounsByWord } = here.lexicon;
  const [typed = '', ...after] = words;
  // In "water the plants" a name stands where only a verb can.
  const isFree = (word: string): boolean =>
    !nounsByWord.has(word) ||
    ARTICLES.includes(after[0] ?? '') ||
    (!here.atHand.has(word) && here.atHand.has(after[0] ?? ''));
  const verbOf = (worded: string): string | undefined =>
    verbs.get(worded) ??
    (GOING.has(worded) ? 'go' : PRETENDING.has(worded) && isFree(worded) ? 'pretend' : undefined);
  const isName = nounsByWord.has(typed);
  const first =
    (!verbs.has(typed) && !isName && stemOf(typed, (stem) => Boolean(verbOf(stem)))) || typed;
  const last = after.findLastIndex((word) => !FILLER.has(word));
  const ways: [string[], readonly string[]][] = [];
  for (let end = Math.min(after.length, LONGEST_VERB - 1); end > 0; end--)
    ways.push([after.slice(0, end), after.slice(end)]);
  if (LINKS.has(after[last] ?? '')) ways.push([after.slice(last, last + 1), after.slice(0, last)]);
  ways.push([[], after]);
  for (const [more, rest] of ways) {
    const worded = [first, ...more].join(' ');
    const verb = verbOf(worded);
    if (verb) return { verb, worded, after: rest };
  }
  return undefined;
}

/** Where a verb stands that is no name or small word as well, or -1. */
export function verbAmong(
  words: readonly string[],
  here: Surroundings,
  isWanted: (found: Found) => boolean = () => true,
): number {
  return words.findIndex((word, index) => {
    const found = verbIn(words.slice(index), here);
    if (!found || !isWanted(found)) return false;
    const isOther = here.lexicon.nounsByWord.has(word) || LINKS.has(word) || FILLER.has(word);
    return !isOther || isOwn(found, here);
  });
}

export function isOwn({ verb }: Found, { lexicon }: Surroundings): boolean {
  return verb !== 'go' && verb !== 'pretend' && !lexicon.answersTo(verb);
}

/** "Eat it so I get big", "stomp him to get the spring" and "get a bun for the walrus" end early. */
function withoutTrailing(verb: string, words: readonly string[], here: Surroundings): string[] {
  const end = words.findIndex((word, index) => {
    if (here.atHand.has(word) && !LINKS.has(word)) return false;
    if (word === 'till' && words[index - 1] === 'the') return false;
    const hasObject = (): boolean =>
      words.slice(0, index).some((each) => PRONOUNS.has(each) || here.atHand.has(each));
    const givesPurpose =
      word === 'to' && verb !== 'use' && verbAmong(words.slice(index + 1), here) === 0;
    return has(TRAILING, [word]) || givesPurpose || (word === 'for' && hasObject());
  });
  return words.slice(0, end < 0 ? undefined : end);
}

function bearingIn(words: readonly string[], { lexicon }: Surroundings): string | undefined {
  const bearings = words.flatMap(
    (word) => (lexicon.hasStairs && CLIMBING.get(word)) || (BEARINGS.get(word) ?? []),
  );
  return words.find(isDirection) ?? bearings.find((way) => way !== 'onward') ?? bearings[0];
}

export function going(typed: readonly string[], here: Surroundings): Sentence {
  const after = withoutTrailing('go', typed, here).flatMap((word) =>
    word === 'upstairs' && here.atHand.has('stairs') ? ['up', 'stairs'] : word,
  );
  const bearing = bearingIn(after, here);
  const words = after.filter((word) => !BEARINGS.has(word));
  const nouns = nounsIn(words, here);
  const isSideways = after.some((word) => isDirection(word) || /^(left|right)$/.test(word));
  if (CLIMBING.has(bearing ?? '') && !nouns.mentions.some(({ far }) => far[0]?.kind === 'place'))
    return { form: 'bearing', bearing: bearing ?? '', onlyLooks: false };
  if (bearing && (nouns.mentions.length === 0 || isSideways || bearing.startsWith('out')))
    return { form: 'bearing', bearing, onlyLooks: false };
  const [first] = nouns.mentions;
  const climbs = bearing && isDirection(bearing) && first?.near[0] && !first.link;
  if (climbs) return { form: 'action', verb: 'climb', words, ...nouns };
  return { form: 'going', words, ...nouns };
}

/** The words with the verb that matters in front, if that is not the first. */
function innerCommand(words: readonly string[], here: Surroundings): string[] | undefined {
  const [opening = '', ...after] = words;
  const { verbs, playerWords } = here.lexicon;
  if (opening === 'make' && playerWords.has(after[0] ?? '')) return after.slice(1);
  if (TELLING_VERBS.includes(verbs.get(opening) ?? '')) {
    const own = verbAmong(after, here, (found) => isOwn(found, here));
    const isTopic = after.slice(0, own).some((word) => /^(about|for|where|how|why)$/.test(word));
    return own < 0 || isTopic ? undefined : after.slice(own);
  }
  if (!LIGHT_VERBS.includes(opening)) return undefined;
  const article = after.findIndex((word) => /^(a|an|some|my)$/.test(word));
  const at = verbAmong(
    after,
    here,
    ({ worded, after: rest }) =>
      !EVERYDAY_THINGS.has(worded) &&
      nounsIn([worded], here).mentions.length === 0 &&
      after.length - rest.length > article + 1,
  );
  const between = nounsIn(after.slice(article + 1, at), here);
  if (article < 0 || at < 0 || nearIn(between).length > 0) return undefined;
  return [after[at] ?? '', ...after.slice(0, article), ...after.slice(at + 1)];
}

/** "Climb up" and "use the stairs", in a world that has stairs and no event for those words. */
function onStairs({ verb, worded, after }: Found, here: Surroundings): Sentence | undefined {
  if (!here.lexicon.hasStairs || !/^(climb|use|take|enter)$/.test(verb)) return undefined;
  const near = nearIn(nounsIn(after, here));
  if (here.invited.includes(worded) || near.some(({ kind }) => kind !== 'scenery'))
    return undefined;
  const [climb] = [...worded.split(' '), ...after].flatMap((word) => CLIMBING.get(word) ?? []);
  const isNamed = after.some((word) => /^(stairs?|staircase|steps|ladder)$/.test(word));
  const isBare = verb === 'climb' && after.every((word) => CLIMBING.has(word) || FILLER.has(word));
  return isNamed || isBare
    ? { form: 'bearing', bearing: climb ?? 'stairs', onlyLooks: false }
    : undefined;
}

/** Undefined if the words do not open with a verb. */
export function action(words: readonly string[], here: Surroundings): Sentence | undefined {
  const found = verbIn(words, here);
  const inner =
    found && here.lexicon.ownWords.has(found.worded) ? undefined : innerCommand(words, here);
  if (inner) return action(inner, here);
  if (!found) return undefined;
  const { verb, worded } = found;
  const stairs = onStairs(found, here);
  if (stairs) return stairs;
  if (verb === 'pretend') return { form: 'pretence', verb: worded };
  if (verb === 'go') {
    const after = found.after.slice(found.after[0] === 'to' ? 1 : 0);
    const isErrand = verbAmong(after, here, ({ worded }) => !GOING.has(worded)) === 0;
    return (isErrand && action(after, here)) || going(found.after, here);
  }
  const rest = withoutTrailing(verb, found.after, here);
  const nouns = nounsIn(rest, here);
  const bearing = nearIn(nouns).length > 0 ? undefined : bearingIn(rest, here);
  const isCompass = rest.some((word) => BEARINGS.has(word) && !LINKS.has(word));
  const isPersonal = rest.some((word) => PRONOUNS.has(word));
  if (bearing && isCompass && !isPersonal && (verb === 'look' || ALSO_GOING.has(worded)))
    return { form: 'bearing', bearing, onlyLooks: verb === 'look' };
  if (worded === 'move' && nouns.mentions.length === 0 && !isPersonal) return going(rest, here);
  if (worded === 'get' && rest[0] === 'to') return going(rest, here);
  return { form: 'action', verb, worded, words: rest, ...nouns };
}
