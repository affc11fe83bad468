import { type Reading, type Recall, type Span, say } from '../../../core/text/words.ts';
import { listed } from '../../../kit/prose.ts';
import type { Quest, View } from '../rules/types.ts';
import { answerIn } from './answers.ts';
import { interpret, type Moment } from './interpret.ts';
import type { Memory, Recollection } from './memory.ts';
import { choices } from './menu.ts';
import { asOffered } from './offered.ts';
import { doing, type Outcome } from './outcome.ts';
import { verbIn } from './parser/actions.ts';
import { type Clause, firstClause } from './parser/clauses.ts';
import { COMMONEST } from './parser/guesses.ts';
import { lexiconOf } from './parser/lexicon.ts';
import { type Mending, mend, type Setting, secondThoughts } from './parser/mend.ts';
import { surroundingsOf } from './parser/nouns.ts';
import { PRETENDING } from './parser/synonyms.ts';
import { plainLine, withEmojiNamed } from './parser/typed.ts';
import { BEARINGS, FILLER, TOPICS } from './parser/words.ts';
import { lineOf } from './phrases.ts';
import { aboutProp } from './props.ts';
import { numbered } from './riddles.ts';
import { MOST_SUGGESTIONS, suggestionsFrom } from './suggestions.ts';

const LONGEST_QUOTE = 30;

/** Words are compared with their letters taken apart, and are shown with them put together. */
function composed(text: string): string {
  return text.normalize('NFC');
}

function quoted(commands: readonly string[]): string {
  return listed(
    commands.map((each) => `"${each}"`),
    'or',
  );
}

function puzzled(
  suggestions: string[],
  word: string | undefined,
  view: View,
  memory: Memory,
): Reading<Quest> {
  const quote = [...composed(word ?? '')].slice(0, LONGEST_QUOTE).join('');
  const lead = word ? `I do not understand "${quote}".` : 'I do not understand that.';
  if (suggestions.length > 0) {
    memory.offered = suggestions[0];
    return {
      kind: 'unclear',
      lines: [say(`${lead} Did you mean ${quoted(suggestions)}?`, 'notice')],
      suggestions,
    };
  }
  const useful = choices(view).find(({ command }) => command.includes(' ')) ?? choices(view)[0];
  const ideas = [view.lesson ? lineOf(view.lesson) : (useful?.command ?? 'look'), 'help'];
  return {
    kind: 'unclear',
    lines: [say(`${lead} Try ${quoted(ideas)}.`, 'notice')],
    suggestions: ideas,
  };
}

function remember(outcome: Outcome, memory: Memory): void {
  memory.question = outcome.kind === 'answer' ? outcome.question : undefined;
  memory.offered =
    outcome.kind === 'answer' && outcome.suggestions?.length === 1
      ? outcome.suggestions[0]
      : undefined;
  if (outcome.kind === 'undo') memory.speech = undefined;
  if (outcome.kind !== 'moves') return;
  const { understood, moves, nouns } = outcome;
  memory.last = { understood, moves };
  if (moves[0]?.verb === 'go') memory.heading = moves[0].things[0];
  memory.verb = nouns.length > 0 ? moves[0]?.verb : undefined;
  memory.it = nouns.find(({ kind }) => kind !== 'place') ?? memory.it;
  memory.person = nouns.find(({ kind }) => kind === 'person') ?? memory.person;
}

function readingFor(
  outcome: Outcome,
  notes: Span[],
  rest: string | undefined,
  chained: boolean,
): Reading<Quest> {
  switch (outcome.kind) {
    case 'moves': {
      const inputs = outcome.moves.map((move, index) => ({
        ...move,
        chained: chained || index > 0,
      }));
      return { kind: 'play', understood: outcome.understood, inputs, lines: notes, rest };
    }
    case 'answer': {
      const { understood, suggestions, question } = outcome;
      const lines = outcome.lines.map(({ text, tone }) => say(composed(text), tone));
      return {
        kind: 'answer',
        understood: composed(understood),
        lines: [...notes, ...lines],
        suggestions,
        rest: question ? undefined : rest,
      };
    }
    case 'refused':
      return {
        kind: 'unclear',
        understood: composed(outcome.understood),
        lines: [...notes, say(composed(outcome.text), 'notice')],
      };
    case 'unclear':
      return { kind: 'unclear', lines: notes };
    default:
      return { kind: outcome.kind };
  }
}

interface Understanding extends Clause, Mending {
  readonly outcome: Outcome;
}

function understand({ words, rest }: Clause, moment: Moment): Understanding {
  const tried = new Map<string, ReturnType<typeof interpret>>();
  const reading = (some: readonly string[]): ReturnType<typeof interpret> => {
    const known = tried.get(`${some}`) ?? interpret(some, moment);
    tried.set(`${some}`, known);
    return known;
  };
  const setting: Setting = {
    here: moment.here,
    wantsNoun: moment.memory.question !== undefined,
    senseOf: (some) => reading(some).sense,
  };
  const mending = mend(words, setting);
  const asRead = reading(mending.words).outcome;
  // Anyone at all may be asked for, so the name need not be one that the game knows.
  const isStranger =
    asRead.kind === 'refused' &&
    asRead.understood.startsWith('talk to ') &&
    suggestionsFrom(mending.doubt?.lines ?? [], moment).length === 0;
  const outcome: Outcome = mending.doubt && !isStranger ? { kind: 'unclear' } : asRead;
  const { here, view, memory } = moment;
  const isSeen = here.atHand.has(`${words}`) || aboutProp('look', `${words}`, view, memory.world);
  const isLone = mending.changes.length === 0 && !isSeen;
  return {
    ...mending,
    rest,
    outcome: isLone ? rethought(outcome, words, setting, moment) : outcome,
  };
}

/** A word that did nothing may be a slip: "pot" for "put" where there is no pot, "lift" for "left". */
function rethought(
  outcome: Outcome,
  words: readonly string[],
  setting: Setting,
  moment: Moment,
): Outcome {
  if (outcome.kind !== 'answer') return outcome;
  const { understood, question } = outcome;
  const isAbsent = /^(look at|where is|where are) /.test(understood) && !outcome.suggestions;
  const isIdle = PRETENDING.has(understood) || (question && !COMMONEST.has(`${words}`));
  if (!isAbsent && !isIdle) return outcome;
  const thoughts = secondThoughts(words, setting);
  const suggestions = suggestionsFrom(
    isAbsent ? thoughts : thoughts.slice(0, MOST_SUGGESTIONS).filter((line) => BEARINGS.has(line)),
    moment,
  );
  if (suggestions.length === 0) return outcome;
  const lines = [...outcome.lines, say(`Did you mean ${quoted(suggestions)}?`, 'notice')];
  return { ...outcome, lines, suggestions: [...suggestions, ...(outcome.suggestions ?? [])] };
}

function isAside(outcome: Outcome): boolean {
  return 'isAside' in outcome;
}

/** The first command of a line, with the chatter on either side of it passed over. */
function firstCommand(line: string, moment: Moment): Understanding {
  const { lexicon, people } = moment.here;
  const clauseOf = (text: string): Clause => firstClause(text, lexicon, people);
  let first = understand(clauseOf(line), moment);
  while (first.rest !== undefined) {
    const { words, outcome } = first;
    const next = clauseOf(first.rest);
    const isEmpty = words.every(
      (word) => (FILLER.has(word) || lexicon.playerWords.has(word)) && !/^(i|again)$/.test(word),
    );
    if (isEmpty) first = understand(next, moment);
    // In "go... north" the mark was only a pause.
    else if (outcome.kind === 'answer' && outcome.question && /^[. ]{5}/.test(first.rest))
      first = understand({ ...next, words: [...words, ...next.words] }, moment);
    else if (isAside(outcome)) {
      const after = understand(next, moment);
      const isTalk = outcome.kind === 'moves';
      const addsNothing =
        after.outcome.kind === 'unclear' ||
        // "I went on a plane and saw clouds" is all one remark.
        (first.rest.startsWith('and ') && !verbIn(after.words, moment.here) && !isTalk) ||
        (after.outcome.kind !== 'moves' && after.changes.length > 0) ||
        (isAside(after.outcome) && (isTalk || after.outcome.kind === 'answer'));
      if (isTalk && !addsNothing) break;
      first = addsNothing ? { ...first, rest: next.rest } : after;
    } else {
      // What follows is played in another scene, so only what is chatter in any scene is dropped.
      const after = interpret(next.words, moment).outcome;
      const isChatter = after.kind === 'answer' && after.understood !== 'hello' && isAside(after);
      if (!isChatter || outcome.kind === 'unclear') break;
      first = { ...first, rest: next.rest };
    }
  }
  return first;
}

export function read(
  typed: string,
  view: View,
  recollection: Recollection,
  chained: boolean,
  recall?: Recall<Quest>,
): Reading<Quest> {
  const memory = Object.assign(recollection, { lexicon: lexiconOf(recollection.world) });
  const offered = asOffered(typed, view, memory);
  const [, opening = '', more] = /^[. ]*([^.]*)(?:\.(.*\S.*))?/s.exec(typed) ?? [];
  const whole = offered ? undefined : answerIn(typed, view);
  const answer = whole ?? (more === undefined ? undefined : answerIn(opening, view));
  const choice = answer ? doing(answer.verb) : offered;
  if (!choice) return parsed(typed, recall?.view() ?? view, memory, chained);
  memory.hasNews = true;
  remember(choice, memory);
  return readingFor(choice, [], answer && !whole ? more : undefined, chained);
}

function parsed(typed: string, view: View, memory: Memory, chained: boolean): Reading<Quest> {
  const { lexicon, offered } = memory;
  const plain = plainLine(typed);
  const line = numbered(plain, view, memory) ?? withEmojiNamed(plain, lexicon);
  const moment = { view, memory, chained, here: surroundingsOf(view, lexicon) };
  const isBlank = /^[\s\p{Cf}]*$/u.test(plain);
  const isFace = /^\P{L}*$/u.test(line) && /\p{Extended_Pictographic}|[:;]-?[()]/u.test(plain);
  const { words, rest, changes, doubt, outcome } = firstCommand(
    isBlank ? 'look' : isFace ? 'ooh' : /^\s*\?+\s*$/.test(line) ? 'help' : line,
    moment,
  );
  const agrees = TOPICS.get(words.join(' ').replace(/ please$/, '')) === 'yes';
  if (offered && agrees) {
    memory.offered = undefined;
    return read(offered, view, memory, chained);
  }
  const isIdle = outcome.kind === 'unclear' || (outcome.kind === 'answer' && outcome.isAside);
  if (!isIdle) memory.hasNews = true;
  if (outcome.kind === 'unclear')
    return puzzled(suggestionsFrom(doubt?.lines ?? [], moment), doubt?.word, view, memory);
  remember(outcome, memory);
  // Leaving or starting over is too much to do on a guess.
  if (changes.length > 0 && (outcome.kind === 'quit' || outcome.kind === 'restart'))
    return puzzled([words.join(' ')], changes[0]?.[0], view, memory);
  const notes = changes.map(([from, to]) =>
    say(composed(`(I think "${from}" means "${to}".)`), 'quiet'),
  );
  return readingFor(outcome, notes, rest, chained);
}
