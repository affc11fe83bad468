import type { View } from '../rules/types.ts';
import { which } from './asking.ts';
import { isHeld, likely, nounsWhere, offersOf } from './at-hand.ts';
import { chat } from './chat.ts';
import { completed, withoutNoun } from './complete.ts';
import type { Memory } from './memory.ts';
import { answering, doing, type Outcome, refusing } from './outcome.ts';
import { commandKey, type Noun } from './parser/lexicon.ts';
import { type Mention, nearIn } from './parser/nouns.ts';
import type { Action } from './parser/sentence.ts';
import { isMashed } from './parser/spelling.ts';
import { BEARINGS, EVERYTHING, EVERYWHERE, PRONOUNS } from './parser/words.ts';
import { commandOf, lineOf } from './phrases.ts';
import { sentenceAbout, travel, unmet, wayInto, whereIs } from './places.ts';
import { pointedAt } from './pronouns.ts';
import { aboutProp, spokenProp } from './props.ts';
import { counted, movesForAll } from './several.ts';

/** These keep their standard spelling in every world, unless a button words one otherwise. */
const DOCUMENTED = ['look', 'take', 'drop', 'use', 'give', 'eat', 'talk'];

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
  const prop = aboutProp(verb, text, view, memory.world);
  if (prop) return answering(lineOf({ verb, names: [spokenProp(text)] }), prop);
  if (verb === 'free' && far.length > 0) return whereIs(mention, view);
  const seen = sentenceAbout(text, view) ?? EVERYWHERE.get(text);
  if (seen && verb !== 'look' && far.some(({ kind }) => kind === 'person'))
    return answering(understood, `You do not see ${unmet(far, text, view)} here. ${seen}`);
  if (seen)
    return answering(
      understood,
      verb === 'look'
        ? seen
        : `You do not need to ${commandOf({ verb, names: [unmet(far, text, view)] })}.`,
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
    const way = verb === 'enter' ? wayInto(mention, view) : undefined;
    if (way) return way;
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
  const prop = others.findLast((word) => aboutProp(verb, word, view, memory.world));
  if (named.length === 0 && prop && (!standsAlone || verb === 'enter'))
    return notAtHand(verb, { text: prop, near: [], far: [], link: undefined }, view, memory);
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
  const gifts = worded === 'feed' && named.length === 1 ? offersOf('give', named, view) : [];
  const gift = gifts.find((offer) => offer.worded === worded) ?? gifts[0];
  const all = gift ? nounsWhere(view, memory, ({ name }) => gift.names.includes(name)) : named;
  const outcome = completed(bent(action, all, view), all, view, memory);
  return counted(echoed(outcome, action, view, memory), action, view);
}
