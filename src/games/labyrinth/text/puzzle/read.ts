import { type Reading, type Span, say } from '../../../../core/text/words.ts';
import { isDirection } from '../../../../kit/directions.ts';
import { tidied } from '../../../../kit/prose.ts';
import { LESSONS } from '../../content/puzzle/lessons.ts';
import { GRADES } from '../../content/puzzle/table.ts';
import type { Position } from '../../rules/maze.ts';
import { commandOf } from '../../rules/puzzle/format.ts';
import { optionsAfter } from '../../rules/puzzle/options.ts';
import { type Input, PENCILS } from '../../rules/puzzle/types.ts';
import type { Puzzle, View } from '../../rules/puzzle/view-types.ts';
import { directionOf, verbsOf } from '../typed.ts';
import { help } from './help.ts';
import { cellWords, passagesWords, shotsWords, surveyWords } from './survey.ts';
import { explain } from './tell.ts';

const VERBS = verbsOf({
  explore: ['x', 'step', 'enter', 'open'],
  go: ['m', 'move', 'walk'],
  shoot: ['s', 'fire', 'kill'],
  look: ['l', 'clue', 'covers', 'cell'],
  clues: ['c'],
  shots: ['shot', 'aim'],
  continue: ['practice', 'practise', 'undo'],
  quit: ['q', 'exit'],
  help: ['?', 'h'],
});

/** Words that may stand round a cell, as in "shoot at row 2, column 5". */
const FILLERS = new Set(['', 'at', 'to', 'into', 'in', 'as', 'row', 'col', 'column', 'a', 'an']);

function play(input: Input): Reading<Puzzle> {
  return { kind: 'play', understood: commandOf(input), inputs: [input] };
}

function unclear(text: string, suggestions: string[] = []): Reading<Puzzle> {
  return { kind: 'unclear', lines: [say(text, 'notice')], suggestions };
}

function answer(understood: string, lines: readonly Span[]): Reading<Puzzle> {
  return { kind: 'answer', understood, lines };
}

function readAtPlace(
  verb: string,
  place: Position,
  words: string[],
  view: View,
): Reading<Puzzle> | undefined {
  const { rows, cols } = view;
  if (place[0] >= rows || place[1] >= cols)
    return { kind: 'unclear', lines: explain({ kind: 'off-map', rows, cols }) };
  const said = words.join(' ');
  if (verb === 'mark') {
    const mark = PENCILS.find((each) => said === each || said === each[0]);
    if (mark || said === 'none') return play({ kind: verb, place, mark: mark ?? null });
    return unclear(
      'Mark it safe, otyugh, pit or none.',
      PENCILS.map((each) => `mark ${place.join(' ')} ${each}`),
    );
  }
  if (said !== '') return undefined;
  if (verb === 'unmark') return play({ kind: 'mark', place, mark: null });
  if (verb === 'go' || verb === 'explore') return play({ kind: verb, place });
  if (verb === 'shoot') return play({ kind: 'kill', place });
  if (verb === 'shots') return answer(`shots ${place.join(' ')}`, shotsWords(view, place));
  if (verb !== 'look' && verb !== 'clues') return undefined;
  return answer(
    `look ${place.join(' ')}`,
    cellWords(view, place).map(({ text }) => say(text)),
  );
}

function readLoneWord(verb: string, view: View): Reading<Puzzle> | undefined {
  const grade = GRADES.find((each) => each === verb);
  if (grade) return { kind: 'restart', options: { mode: 'puzzle', grade, lesson: null } };
  if (isDirection(verb)) return play({ kind: 'move', direction: verb });
  if (verb === 'explore') return play({ kind: verb, place: null });
  if (verb === 'hint' || verb === 'continue' || verb === 'reveal') return play({ kind: verb });
  if (verb === 'quit' || verb === 'reset' || verb === 'restart') return { kind: verb };
  if ((verb === 'again' || verb === 'next') && !view.loss && !view.summary)
    return unclear(
      'This puzzle is not over. To leave it, type "restart", a grade, or "lesson" and a number.',
    );
  if (verb === 'again') return { kind: verb };
  if (verb === 'next') return { kind: 'again', options: optionsAfter(view) };
  if (verb === 'help') return answer(verb, help(view));
  if (verb === 'clues' || verb === 'look') return answer('clues', surveyWords(view));
  return verb === 'map' ? answer(verb, passagesWords(view)) : undefined;
}

function readLesson([lesson]: number[]): Reading<Puzzle> {
  return lesson && lesson <= LESSONS.length
    ? { kind: 'restart', options: { mode: 'puzzle', grade: null, lesson } }
    : unclear(`The lessons are 1 to ${LESSONS.length}.`, ['lesson 1']);
}

export function read(line: string, view: View): Reading<Puzzle> {
  const [first = '', ...rest] = tidied(line)
    .split(/[ ,()]+/)
    .filter((word) => !FILLERS.has(word));
  const verb = VERBS.get(first) ?? first;
  const numbers = rest.filter((word) => /^\d{1,9}$/.test(word)).map(Number);
  const words = rest.filter((word) => !/^\d{1,9}$/.test(word));
  const [one, other] = numbers;
  const direction = words.length === 1 ? directionOf(words[0]) : undefined;
  if (verb === 'lesson' || verb === 'lessons') return readLesson(numbers);
  if (direction && verb === 'go' && one === undefined) return play({ kind: 'move', direction });
  if (direction && verb === 'shoot' && one !== undefined && other === undefined)
    return play({ kind: verb, direction, distance: one });
  const reading =
    one !== undefined && other !== undefined && numbers.length === 2
      ? readAtPlace(verb, [one, other], words, view)
      : rest.length === 0 && readLoneWord(verb, view);
  if (reading) return reading;
  return ['go', 'explore', 'shoot', 'shots', 'look', 'mark', 'unmark'].includes(verb)
    ? unclear(`Give a row and then a column, as in "${verb} 2 3${verb === 'mark' ? ' pit' : ''}".`)
    : unclear('That is not a command. Type "help" for the list.');
}
