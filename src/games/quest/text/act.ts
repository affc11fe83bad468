import type { Offer, View } from '../rules/types.ts';
import { asking, spoken, which } from './asking.ts';
import { chat } from './chat.ts';
import type { Memory } from './memory.ts';
import { answering, doing, type Outcome, refusing } from './outcome.ts';
import { commandKey, type Noun } from './parser/lexicon.ts';
import { type Mention, nearIn } from './parser/nouns.ts';
import type { Action } from './parser/sentence.ts';
import { isMashed } from './parser/spelling.ts';
import { BEARINGS, EVERYTHING, EVERYWHERE, IMPERSONAL, PRONOUNS } from './parser/words.ts';
import { lineOf } from './phrases.ts';
import { sentenceAbout, travel, unmet, whereIs } from './places.ts';
import { counted, movesForAll } from './several.ts';

/** These keep their standard spelling in every world, unless a button words one otherwise. */
const DOCUMENTED = ['look', 'take', 'drop', 'use', 'give', 'eat', 'talk'];

export function nounsWhere(
  view: View,
  memory: Memory,
  isWanted: (sight: View['sights'][number]) => boolean,
): Noun[] {
  const ids = new Set(view.sights.filter(isWanted).map(({ id }) => id));
  return [...ids].flatMap((id) => memory.lexicon.nounsById.get(id) ?? []);
}

/** The offers of a verb that name all of some nouns. */
export function offersOf(verb: string, nouns: readonly Noun[], view: View): Offer[] {
  return [...view.offers, ...view.sights.flatMap(({ offers }) => offers)].filter(
    (offer) => offer.verb === verb && nouns.every(({ name }) => offer.names.includes(name)),
  );
}

export function isHeld(noun: Noun | undefined, view: View): boolean {
  return view.sights.some(({ id, held }) => held && id === noun?.id);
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
function notAtHand(verb: string, mention: Mention, view: View, memory: Memory): Outcome {
  const { text, far } = mention;
  const understood = lineOf({ verb, names: [text] });
  if (far.some(({ kind, name }) => kind === 'place' && name === view.place) && verb === 'look')
    return doing('look');
  if (memory.lexicon.playerWords.has(text)) {
    return verb === 'look'
      ? chat({ form: 'topic', topic: 'self' }, view, memory)
      : answering(understood, 'That is you!');
  }
  if (verb === 'free' && far.length > 0) return whereIs(mention, view);
  const seen = sentenceAbout(text, view) ?? EVERYWHERE.get(text);
  if (seen)
    return answering(
      understood,
      verb === 'look' ? seen : `You do not need to ${verb} ${unmet(far, text, view)}.`,
    );
  if (isMashed(text)) return { kind: 'unclear' };
  return refusing(understood, `You do not see ${unmet(far, text, view)} here.`);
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
    moves: nouns.flatMap((noun) => movesForAll(verb, noun, view)),
    nouns,
  };
}

function withoutNoun(verb: string, view: View, memory: Memory): Outcome {
  const options = likely(verb, view, memory);
  if (verb === 'talk' || verb === 'enter') {
    // After "knock on the door", "go in" means the doorway that has taken the door's place.
    const known = options.filter(({ names }) => names.includes(memory.it?.id ?? ''));
    const [only, another] = verb === 'enter' && known.length > 0 ? known : options;
    if (only && !another) return doing(verb, [only]);
    if (only && verb === 'enter') return which({ verb, nouns: [null] }, options);
  }
  if (verb === 'talk' && options.length === 0)
    return answering(verb, 'There is no one here to talk to.');
  const known = memory.lexicon.answersTo(verb);
  const needsNoun = known && verb !== 'look' && !known.alone;
  if (!needsNoun || view.offers.some((offer) => offer.verb === verb)) return doing(verb);
  const targets =
    verb === 'hit' ? nounsWhere(view, memory, ({ kind }) => kind === 'person') : options;
  if (targets.length === 1 && /^(hit|open|ride)$/.test(verb)) return doing(verb, targets);
  if (verb === 'free') return chat({ form: 'topic', topic: 'hint' }, view, memory);
  const text = verb === 'talk' ? 'Who do you want to talk to?' : `What do you want to ${verb}?`;
  return asking(text, { verb, nouns: [null] }, options);
}

/** What is in hand is thrown at the other, but the other is hit with what is in hand. */
function inOrder(verb: string, nouns: readonly Noun[], view: View): Noun[] {
  const rank = (noun: Noun): number =>
    verb === 'take'
      ? Number(noun.kind === 'person')
      : Number(isHeld(noun, view) !== /^(use|throw|put|pour|tie)$/.test(verb));
  return nouns.toSorted((a, b) => rank(a) - rank(b));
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
  if (verb === 'put' && distinct.length === 1 && offersOf(verb, distinct, view).length === 0)
    return doing('drop', distinct);
  if (verb === 'talk')
    return doing(verb, [distinct.find(({ kind }) => kind === 'person') ?? first]);
  if (verb === 'look' || verb === 'drop' || verb === 'travel') return doing(verb, [first]);
  if (verb === 'take' && first.kind === 'item') return doing(verb, [first]);
  if (verb !== 'give') return doing(verb, inOrder(verb, distinct, view));
  const people = nounsWhere(view, memory, ({ kind }) => kind === 'person');
  if (distinct.length === 1 && first.kind === 'person') {
    if (offersOf(verb, distinct, view).some(({ names }) => names.length === 1))
      return doing(verb, distinct);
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
  if (!IMPERSONAL.has(pronoun)) {
    const other = /^(her|lady|girl)$/.test(pronoun) ? 'him' : 'her';
    const people = nounsWhere(view, memory, ({ kind }) => kind === 'person');
    const fitting = people.length > 1 ? people.filter((each) => each.pronoun !== other) : people;
    return fitting.length > 1 ? fitting.find((each) => each === memory.person) : fitting[0];
  }
  const { it } = memory;
  const last = view.sights.some(({ id }) => id === it?.id) ? it : undefined;
  if (last && memory.last?.moves[0]?.things.includes(last.id)) return last;
  const invited = nounsWhere(
    view,
    memory,
    ({ kind, offers }) =>
      (verb !== 'give' || kind === 'item') &&
      kind !== 'scenery' &&
      offers.some((offer) => offer.verb === verb),
  );
  const here = nounsWhere(view, memory, ({ kind, held }) => !held && kind !== 'scenery');
  const isForHeld = /^(use|give|throw|put|drop|eat|drink)$/.test(verb);
  const items = here.filter(({ kind }) => kind === 'item');
  const sole = (nouns: readonly Noun[]): Noun | undefined => (nouns[1] ? undefined : nouns[0]);
  return (
    sole(invited) ??
    (isForHeld
      ? (last ?? sole(items) ?? (verb === 'drink' ? undefined : sole(here)))
      : (sole(here) ?? (isHeld(last, view) && verb === 'break' ? undefined : last)))
  );
}

/** What the pronouns stand for. In "look under his hat" there is no need to know. */
function pointedAt({ verb, words, mentions }: Action, view: View, memory: Memory): Noun[] {
  const isNear = (word = ''): boolean =>
    mentions.some(({ text, near }) => near.length > 0 && text.startsWith(word || ' '));
  return words.flatMap((word, index) => {
    const owns = word === 'his' || (word === 'her' && verb !== 'give' && verb !== 'free');
    const isIdle =
      (owns &&
        mentions.some(
          ({ text, near, far }) =>
            text === words[index + 1] && [...near, ...far].some(({ kind }) => kind === 'item'),
        )) ||
      (owns && isNear(words[index + 1])) ||
      isNear(word) ||
      (word.startsWith('th') && mentions.length > 0);
    return (PRONOUNS.has(word) && !isIdle && antecedent(word, verb, view, memory)) || [];
  });
}

/** The verb that is meant, where the things named show that it is not quite the one typed. */
function bent({ verb, worded, words, others }: Action, nouns: readonly Noun[], view: View): string {
  const [first, second] = nouns;
  const person = nouns.find(({ kind }) => kind === 'person');
  if (offersOf(verb, nouns, view).length > 0) return verb;
  if (verb === 'say' && first) return 'talk';
  if (worded === 'climb on' && person) return 'ride';
  if (worded === 'get on' && first?.kind === 'scenery') return 'climb';
  // A thing that is in hand, and that the scene calls for, is being used.
  const isCalledFor = view.sights.some(
    ({ id, held, offers }) =>
      held && id === first?.id && offers.some(({ names }) => names.length > 1),
  );
  if (
    isCalledFor &&
    !second &&
    /^(hold|wave|turn|point|stick|insert|put on|lift)/.test(worded ?? '')
  )
    return 'use';
  if (verb === 'buy' && worded !== 'sell' && first?.kind === 'item') return 'take';
  if (worded === 'take off' && !isHeld(first, view)) return 'take';
  if (verb === 'take' && person && nouns.some((noun) => isHeld(noun, view))) return 'give';
  if (
    verb === 'put' &&
    !second &&
    (words.at(-1) === 'in' || others.some((word) => !PRONOUNS.has(word) && !BEARINGS.has(word)))
  )
    return 'use';
  if (verb === 'light' && second && isHeld(first, view)) return 'use';
  return verb;
}

/** A world's own word for a verb is echoed as it was typed. */
function echoed(outcome: Outcome, { verb, worded }: Action, view: View, memory: Memory): Outcome {
  if (outcome.kind !== 'moves' || outcome.moves[0]?.verb !== verb) return outcome;
  const isOwn = DOCUMENTED.includes(verb)
    ? offersOf(verb, outcome.nouns, view).some((offer) => offer.worded === worded)
    : memory.lexicon.ownWords.has(worded ?? '');
  return isOwn && worded && outcome.moves.length === 1
    ? doing(verb, outcome.nouns, worded)
    : outcome;
}

export function act(action: Action, view: View, memory: Memory): Outcome {
  const { verb, worded, words, mentions, others } = action;
  const { lexicon } = memory;
  if (mentions.length === 0 && words.some((word) => EVERYTHING.has(word)))
    return everything(verb, view, memory);
  const known = lexicon.answersTo(verb);
  // "Say rain to the frog" is what the scene invites, whatever else is named.
  const isInvited = view.offers.some((offer) => offer.verb === verb);
  const near = nearIn(action);
  if (isInvited && !known && (near.length === 0 || !lexicon.commands.has(commandKey(verb, near))))
    return echoed(doing(verb), action, view, memory);
  const isSaid = verb === 'say' || verb === 'think';
  const pointed = isSaid ? [] : pointedAt(action, view, memory);
  const nouns: (Noun | null)[] = [...pointed];
  let doubt: readonly Noun[] | undefined;
  for (const mention of mentions) {
    const fitting = mention.near.filter((noun) => likely(verb, view, memory).includes(noun));
    const near = fitting.length > 0 ? fitting : mention.near;
    const isAside = nouns.length > 0 && ['talk', 'look', 'take', 'drop'].includes(verb);
    // In "let her go, Bowser" he is only spoken to.
    if (pointed[0]?.kind === 'person' && near[0]?.kind === 'person' && !mention.link) continue;
    if (isSaid && near[0]?.kind !== 'person' && !(near[0] && mention.link === 'to')) continue;
    if (near.length === 0) {
      if (verb === 'enter' && mention.far.some(({ kind }) => kind === 'place'))
        return travel(mention, view);
      const isHere = mention.far.some(({ kind, name }) => kind === 'place' && name === view.place);
      const isMovable = mention.far.some(({ kind }) => kind === 'item' || kind === 'person');
      const isDescriptive =
        (!isMovable || mention.link === 'from') &&
        (pointed.length > 0 || mentions.some((other) => other.near.length > 0));
      const isTopic = verb === 'talk' && (mention.link ?? (isMovable ? 'to' : '')) !== 'to';
      if (isAside || isDescriptive || isTopic || (isHere && verb !== 'look')) continue;
      if (worded !== 'want') return notAtHand(verb, mention, view, memory);
      return view.people.length > 0 ? withoutNoun('talk', view, memory) : whereIs(mention, view);
    }
    if (verb === 'talk' && /^(about|for)$/.test(mention.link ?? '') && view.people.length === 1)
      continue;
    const isDoubtful = near.length > 1 && !doubt && !isAside;
    if (isDoubtful) doubt = near;
    nouns.push(isDoubtful ? null : (near[0] ?? null));
  }
  if (doubt) return which({ verb, nouns }, doubt);
  const named = [...new Set(nouns.filter((noun) => noun !== null))];
  const text = others.findLast((word) => !PRONOUNS.has(word) && !BEARINGS.has(word));
  const standsAlone =
    verb === 'talk' ? !/ to$/.test(worded ?? '') : verb !== 'look' && (!known || known.alone);
  if (named.length === 0 && text && !standsAlone) {
    // Only a word that stands where a name would is taken for one.
    const isName = others.length < 3 && !/..(ed|ing|ly)$/.test(text);
    const roles = lexicon.entries.get(text)?.roles;
    const isNoName = !isName || (roles !== undefined && !roles.has('prose')) || text === 'thing';
    if (isNoName && !sentenceAbout(text, view) && (!roles?.has('noun') || text === 'thing'))
      return { kind: 'unclear' };
    return notAtHand(verb, { text, near: [], far: [], link: undefined }, view, memory);
  }
  if (worded === 'make' && others.length > 0 && named.length === 1)
    return chat({ form: 'topic', topic: 'hint' }, view, memory);
  const [gift] = worded === 'feed' && named.length === 1 ? offersOf('give', named, view) : [];
  const all = gift ? nounsWhere(view, memory, ({ name }) => gift.names.includes(name)) : named;
  const outcome = completed(bent(action, all, view), all, view, memory);
  return counted(echoed(outcome, action, view, memory), action, view);
}
