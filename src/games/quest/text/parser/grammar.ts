import { action, going, isOwn, verbAmong, verbIn } from './actions.ts';
import { isKnown } from './guesses.ts';
import { has, meaningOf, reworded, SPEECH, STATEMENT } from './idioms.ts';
import { commandKey, type Noun } from './lexicon.ts';
import { nearIn, nounsIn, type Surroundings } from './nouns.ts';
import type { Sentence } from './sentence.ts';
import {
  ASKING,
  BEARINGS,
  CRIES,
  FILLER,
  PRONOUNS,
  RUDE,
  TOPICS,
  type Topic,
  UPSET,
} from './words.ts';

/** No world can take these words, or a player could be left with no way out. */
const KEPT_TOPICS = ['help', 'hint', 'undo', 'quit', 'map', 'restart'];
const REMARK: Sentence = { form: 'topic', topic: 'remark' };

function topicOf(words: readonly string[]): Topic | undefined {
  const isSmall = (word: string): boolean =>
    FILLER.has(word) || /^(to|in|at|show|check|see)$/.test(word);
  const telling = words.filter((word) => !isSmall(word) || /^(me|you|again)$/.test(word));
  const forms = [words, telling, words.filter((word) => !isSmall(word))];
  // A question word asks something else once it has company.
  const phrases = forms.map((form) => form.join(' ')).filter((phrase) => !ASKING.has(phrase));
  return phrases.map((phrase) => TOPICS.get(phrase)).find(Boolean);
}

/** A line that is one of the world's own commands, or only a name, is taken at its word. */
function literal(words: readonly string[], here: Surroundings): Sentence | undefined {
  const { lexicon } = here;
  const line = words.join(' ');
  if (KEPT_TOPICS.includes(line)) return undefined;
  const found = verbIn(words, here);
  if (found) {
    const nouns = nounsIn(found.after, here);
    const near = nearIn(nouns);
    const isExact = nouns.others.length === 0 && near.length === nouns.mentions.length;
    const isTheirs = isOwn(found, here) || lexicon.commands.has(commandKey(found.verb, near));
    if (isExact && isTheirs && !found.after.some((word) => /^(me|you|his)$/.test(word)))
      return { form: 'action', ...found, words: found.after, ...nouns };
  }
  const nouns = nounsIn(words, here);
  const isName = nearIn(nouns).some(({ names }) => names.includes(line));
  return isName && lexicon.verbs.get(line) !== line ? { form: 'bare', words, ...nouns } : undefined;
}

function personIn(words: readonly string[], here: Surroundings): Noun | undefined {
  return nearIn(nounsIn(words, here)).find(({ kind }) => kind === 'person');
}

function question(words: readonly string[], here: Surroundings): Sentence {
  const [opening = '', ...after] = words;
  const nouns = nounsIn(after, here);
  const near = nearIn(nouns);
  const says = (pattern: RegExp): boolean => after.some((word) => pattern.test(word));
  const isNamed = nouns.mentions.length > 0;
  const isAboutMe = says(/^(i|we|should|next|first|answer)$/);
  if (opening === 'find' || (opening === 'where' && !isAboutMe && !says(/^(to|now|else)$/)))
    return { form: 'where', words, ...nouns };
  if (isAboutMe && says(/^(did|was|were)$/)) return { form: 'topic', topic: 'recap' };
  if (isAboutMe || (opening === 'how' && says(/^(to|you|do)$/)))
    return { form: 'topic', topic: 'hint' };
  const person = near.find(({ kind }) => kind === 'person');
  if (says(/^(say|saying|said|want|wants|need|know)$/) && (person || says(/^(he|she)$/)))
    return { form: 'speech', to: person };
  const isPointed = says(/^(he|she|him|her|his|it|that|this)$/);
  const asksWhat = opening === 'what' || opening === 'who';
  if (opening === 'why' && says(/^(he|she)$/)) return { form: 'speech', to: person };
  if (
    near.length > 0 ||
    (asksWhat && (isNamed || isPointed || after.some((word) => here.lexicon.playerWords.has(word))))
  ) {
    const pointing = after.map((word) => ({ he: 'him', she: 'her' })[word] ?? word);
    return { form: 'action', verb: 'look', words: isNamed ? [] : pointing, ...nouns };
  }
  if (isNamed && opening === 'is') return { form: 'where', words, ...nouns };
  if (after.length === 0) return { form: 'bare', words, ...nounsIn(words, here) };
  if (opening === 'where' || (opening === 'what' && says(/^(do|now|to)$/)))
    return { form: 'topic', topic: 'hint' };
  // A real question deserves better than small talk, even if that is only "I do not understand".
  const isIdle = !ASKING.has(opening) && after.every((word) => isKnown(word, here.lexicon));
  return isIdle || opening === 'why' ? REMARK : { form: 'unclear' };
}

/** A command with its polite or eager opening taken off: "can I please go and get it". */
function withoutLeadIn(words: readonly string[], here: Surroundings): readonly string[] {
  const start = words.findIndex((word, index) => {
    const rest = words.slice(index);
    if (word === 'want') return rest[1] !== 'to';
    if (/^(do|have)$/.test(word) && action(rest, here)) return true;
    const isAddress = here.lexicon.playerWords.has(word) && rest.length > 1;
    return verbIn(rest, here) !== undefined || !(FILLER.has(word) || word === 'to' || isAddress);
  });
  return start < 0 ? [] : words.slice(start);
}

function command(all: readonly string[], here: Surroundings): Sentence | undefined {
  const words = withoutLeadIn(all, here);
  const [opening = ''] = words;
  const led = action(words, here);
  if (led || !BEARINGS.has(opening)) return led;
  const nouns = nounsIn(words.slice(1), here);
  const isItem = nearIn(nouns).some(({ kind }) => kind === 'item');
  if (isItem && (opening === 'leave' || opening === 'return'))
    return { form: 'action', verb: opening === 'leave' ? 'drop' : 'give', words, ...nouns };
  return going(words, here);
}

/** A line that is not opened by someone's name. `all` has the cries that `words` lacks. */
function plain(all: readonly string[], words: readonly string[], here: Surroundings): Sentence {
  const { lexicon, names, people } = here;
  const whole = nounsIn(words, here);
  const isNamed = words.some((word) => here.atHand.has(word) && !FILLER.has(word));
  const exact = TOPICS.get(all.join(' ')) ?? TOPICS.get(words.join(' '));
  const topic = exact ?? meaningOf(words, names) ?? (isNamed ? undefined : topicOf(words));
  const isChat = topic === undefined || /^(remark|denied|leaving)$/.test(topic);
  if (!isChat) return { form: 'topic', topic };
  // Someone is being told where a thing is.
  if (people.size > 0 && /^(it is|they are|there) (in|under) /.test(words.join(' ')))
    return { form: 'speech', to: undefined };
  const isAsked = /^(am|is|are|was|does|did|has|will|can|do|have)$/.test(words[0] ?? '');
  const isStated = /^(it|that|this|there|you)$/.test(words[0] ?? '') && has(STATEMENT, words);
  // "Can the moon get hiccups" asks about it, and orders nothing.
  const isQuery = /^(is|are) |^(can|does|did|will) (the|a) /.test(`${words.join(' ')} `);
  const order = topic || isStated || isQuery ? undefined : command(words, here);
  const hasTarget = nearIn(whole).length > 0 || words.some((word) => PRONOUNS.has(word));
  const isRude = words.some((word) => RUDE.has(word) && !lexicon.entries.has(word));
  if ((isRude && !(order && hasTarget)) || words.join(' ') === 'shut up')
    return { form: 'topic', topic: 'rude' };
  // However the answer to a riddle is put, it is an answer.
  const isGuess = words.some((word) => /^(think|know|bet)$/.test(word));
  const isAwaited = (verb: string): boolean =>
    isGuess || here.invited.some((word) => (lexicon.verbs.get(word) ?? word) === verb);
  const own = verbAmong(words, here, (found) => isOwn(found, here) && isAwaited(found.verb));
  const isAboutMe = topic !== undefined && !isGuess;
  const isOpen = ASKING.has(words[0] ?? '') && words[1] !== 'about';
  const answer = own >= 0 && !order && !isAboutMe && !isOpen && action(words.slice(own), here);
  if (answer) return answer;
  const to = personIn(words, here);
  const isGreeted = to && all.some((word) => /^(thanks|thank|sorry|bye|goodbye)$/.test(word));
  // "Can you open it" asks the game, but "can I borrow your boat" asks its owner.
  const isRequest =
    order &&
    /^((can|could|will|would) )?you (?!.*\byour?\b)|^(hi|hello|hey) /.test(`${all.join(' ')}`);
  const isGift = order?.form === 'action' && order.verb === 'give' && !words.includes('me');
  if ((has(SPEECH, all) || has(SPEECH, words) || isGreeted) && !isRequest && !isGift) {
    // In "why did you take Peach" she is spoken of, and not to.
    const isOf =
      to && to === personIn(words.slice(-1), here) && verbAmong(words.slice(-2), here) === 0;
    if (people.size > 0) return { form: 'speech', to: isOf ? undefined : to };
    if (!order && !isOpen && !words.includes('where')) return REMARK;
  }
  if (order) return order;
  if (words.some((word) => UPSET.has(word)) && !isOpen && !to)
    return { form: 'topic', topic: 'upset' };
  if (topic) return { form: 'topic', topic };
  if (words.indexOf('where') > 0 && whole.mentions[0]) return { form: 'where', words, ...whole };
  const asked = withoutLeadIn(words, here);
  if (ASKING.has(asked[0] ?? '')) return question(asked, here);
  if (isQuery || (isAsked && !/^(can|have|do)$/.test(words[0] ?? ''))) return question(words, here);
  if (words.length > 1 && has(STATEMENT, words) && !isAsked) return REMARK;
  const later = verbAmong(words, here);
  const isPlain = words
    .slice(0, later)
    .every((word) => lexicon.entries.has(word) || names.has(word));
  const turned =
    later > 0 && isPlain && action([...words.slice(later), ...words.slice(0, later)], here);
  // In "bed, stop hopping" a thing is given an order that the player could not do to it.
  if (turned && turned.form === 'action' && /^(wait|sleep)$/.test(turned.verb) && isNamed)
    return { ...turned, verb: 'talk', worded: undefined };
  if (turned) return turned;
  const isIdle = whole.mentions.length === 0 && words.every((word) => lexicon.entries.has(word));
  const isRemark =
    all.length > 1 && (/^(i|we|it|that|this)$/.test(words[0] ?? '') || all !== words);
  return isIdle && isRemark ? REMARK : { form: 'bare', words, ...whole };
}

export function parse(typed: readonly string[], here: Surroundings): Sentence {
  const direct = literal(typed, here);
  if (direct) return direct;
  const all = reworded(typed, here.names);
  const start = all.findIndex(
    (word) => !CRIES.has(word) || here.atHand.has(word) || here.lexicon.ownWords.has(word),
  );
  if (start < 0 && all.length > 0)
    return { form: 'topic', topic: topicOf(all) ?? topicOf(all.slice(-1)) ?? 'remark' };
  const words = start > 0 ? reworded(all.slice(start), here.names) : all;
  const named = words.findIndex((word) => !here.people.has(word) || FILLER.has(word));
  const said = words.slice(named < 0 ? words.length : named);
  const to = personIn(words.slice(0, words.length - said.length), here);
  // "Toad is small" is about Toad, and in "fly to the moon" a person called Fly is not meant.
  const isAbout = said.length > 0 && said[0] !== 'are' && has(STATEMENT, said.slice(0, 1));
  if (
    !to ||
    isAbout ||
    (said.length === 0 && start === 0) ||
    here.lexicon.verbs.has(words[0] ?? '')
  )
    return literal(words, here) ?? plain(all, words, here);
  return { form: 'speech', to, order: said.length > 0 ? parse(said, here) : undefined };
}
