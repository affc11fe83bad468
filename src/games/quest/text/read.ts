import { type Reading, type Span, say } from '../../../core/text/words.ts';
import { listed } from '../../../kit/prose.ts';
import type { Quest, View } from '../rules/types.ts';
import type { Memory } from './memory.ts';
import { choices } from './menu.ts';
import { doing, type Outcome } from './outcome.ts';
import { firstClause, withNamesWhole } from './parser/clauses.ts';
import { parse, type Sentence } from './parser/grammar.ts';
import { type Mending, mend, type Setting, secondThoughts } from './parser/mend.ts';
import { wordsAtHand } from './parser/nouns.ts';
import { EVERYDAY_THINGS, FILLER, TOPICS } from './parser/words.ts';
import { lineOf } from './phrases.ts';
import { completed, resolve } from './resolve.ts';

/** A bare answer finishes the question that was left open, or goes on with the verb before it. */
function continued(
  sentence: Sentence,
  words: readonly string[],
  view: View,
  memory: Memory,
  chained: boolean,
): Outcome | undefined {
  if (sentence.form !== 'bare') return undefined;
  const { question } = memory;
  const verb = question?.verb ?? (chained ? memory.verb : undefined);
  if (verb === undefined || verb === 'go') return undefined;
  const said = words.filter((word) => !FILLER.has(word));
  const offered = question?.among ?? sentence.mentions[0]?.near ?? [];
  const fitting = offered.filter(
    (noun) => !question?.among || said.every((word) => noun.words.has(word)),
  );
  const [answer] = fitting;
  if (question && answer && fitting.length === 1) {
    return completed(
      verb,
      question.nouns.map((noun) => noun ?? answer),
      view,
      memory,
    );
  }
  if (verb === 'travel') return resolve({ ...sentence, form: 'going' }, words, view, memory);
  return resolve({ ...sentence, form: 'action', verb, words }, words, view, memory);
}

function interpret(
  mended: readonly string[],
  view: View,
  memory: Memory,
  chained: boolean,
): Outcome {
  const words = withNamesWhole(mended, memory.lexicon);
  const sentence = parse(words, view, memory.lexicon);
  return (
    continued(sentence, words, view, memory, chained) ?? resolve(sentence, words, view, memory)
  );
}

/** Up to three whole commands that a doubtful word could have been part of. Each of them works. */
function suggestionsFor(
  words: readonly string[],
  doubt: Mending['doubt'],
  view: View,
  memory: Memory,
): string[] {
  const commands = (doubt?.guesses ?? []).flatMap((guess) => {
    const line = words
      .toSpliced(doubt?.index ?? 0, 1, ...guess.split(' '))
      .filter((word) => memory.lexicon.entries.has(word) || word.includes(' '));
    const { kind } = interpret(line, view, memory, false);
    if (kind !== 'unclear' && kind !== 'refused') return [line.join(' ')];
    if (memory.lexicon.nounsByWord.has(guess)) return [`where is ${guess}`];
    return EVERYDAY_THINGS.has(guess) ? [guess] : [];
  });
  return [...new Set(commands)].slice(0, 3);
}

function puzzled(
  suggestions: string[],
  word: string | undefined,
  view: View,
  memory: Memory,
): Reading<Quest> {
  const lead = word ? `I do not understand "${word.slice(0, 30)}".` : 'I do not understand that.';
  const quoted = (commands: readonly string[]): string =>
    listed(
      commands.map((each) => `"${each}"`),
      'or',
    );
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
  if (outcome.kind !== 'moves') return;
  const { understood, moves, nouns } = outcome;
  memory.last = { understood, moves };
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
      const { understood, lines, suggestions, question } = outcome;
      return {
        kind: 'answer',
        understood,
        lines: [...notes, ...lines],
        suggestions,
        rest: question ? undefined : rest,
      };
    }
    case 'refused':
      return {
        kind: 'unclear',
        understood: outcome.understood,
        lines: [...notes, say(outcome.text, 'notice')],
      };
    case 'unclear':
      return { kind: 'unclear', lines: notes };
    default:
      return { kind: outcome.kind };
  }
}

export function read(line: string, view: View, memory: Memory, chained: boolean): Reading<Quest> {
  const { lexicon, question, offered } = memory;
  const numbered = /^\s*\d{1,2}\s*$/.test(line)
    ? choices(view)[Number(line) - 1]?.command
    : undefined;
  const { words, rest } = firstClause(numbered ?? (line.trim() === '?' ? 'help' : line), lexicon);
  if (offered && TOPICS.get(words.join(' ')) === 'yes') {
    memory.offered = undefined;
    return read(offered, view, memory, chained);
  }
  // "Please, go north" has a first part that says nothing.
  if (
    rest &&
    words.every(
      (word) =>
        (FILLER.has(word) || lexicon.playerWords.has(word)) && word !== 'i' && word !== 'again',
    )
  ) {
    return read(rest, view, memory, chained);
  }
  const setting: Setting = {
    lexicon,
    atHand: wordsAtHand(view, lexicon),
    wantsNoun: question !== undefined,
    senseOf(tried): string | null {
      const outcome = interpret(tried, view, memory, chained);
      if (outcome.kind === 'unclear') return null;
      const isAboutNothing =
        outcome.kind === 'refused' &&
        !tried.some((word) => lexicon.entries.get(word)?.roles.has('noun'));
      return 'understood' in outcome ? (isAboutNothing ? null : outcome.understood) : outcome.kind;
    },
  };
  const mending = mend(words, setting);
  const { changes } = mending;
  const outcome: Outcome = mending.doubt
    ? { kind: 'unclear' }
    : line.trim() === ''
      ? doing('look')
      : interpret(mending.words, view, memory, chained);
  if (outcome.kind === 'unclear') {
    const doubt = mending.doubt ?? secondThoughts(mending.words, setting);
    const word = mending.words[doubt?.index ?? -1];
    return puzzled(suggestionsFor(mending.words, doubt, view, memory), word, view, memory);
  }
  remember(outcome, memory);
  const notes = changes.map(([typed, taken]) =>
    say(`(I think "${typed}" means "${taken}".)`, 'quiet'),
  );
  // Leaving or starting over is too much to do on a guess.
  if (changes.length > 0 && (outcome.kind === 'quit' || outcome.kind === 'restart')) {
    return puzzled([mending.words.join(' ')], changes[0]?.[0], view, memory);
  }
  return readingFor(outcome, notes, rest, chained);
}
