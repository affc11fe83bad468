import { type Reading, type Recall, say } from '../../../core/text/words.ts';
import { isDirection } from '../../../kit/directions.ts';
import { tidied } from '../../../kit/prose.ts';
import { advise } from '../rules/advice.ts';
import { chartOf, walks } from '../rules/chart.ts';
import { commandOf } from '../rules/format.ts';
import { cellAt } from '../rules/maze.ts';
import type { Input, Labyrinth, View } from '../rules/types.ts';
import { help } from './help.ts';
import { hintInWords } from './hints.ts';
import { mapInWords } from './map-words.ts';
import { answersOf } from './menu.ts';
import { directionOf, verbsOf } from './typed.ts';

type Memory = Labyrinth['memory'];
type Past = Recall<Labyrinth>;

const VERBS = verbsOf({
  move: ['m', 'go', 'walk'],
  pick: ['p', 'pickup', 'take', 'get'],
  shoot: ['s', 'fire'],
  quit: ['q', 'exit'],
  help: ['?', 'h'],
  look: ['l'],
  again: ['yes', 'y'],
});

function play(input: Input): Reading<Labyrinth> {
  return { kind: 'play', understood: commandOf(input), inputs: [input] };
}

function unclear(text: string, suggestions: string[] = []): Reading<Labyrinth> {
  return { kind: 'unclear', lines: [say(text, 'notice')], suggestions };
}

/** Half a command is asked about, and the next line may finish it. */
function ask(
  memory: Memory,
  words: string[],
  question: string,
  endings: string[],
): Reading<Labyrinth> {
  memory.unfinished = words;
  return unclear(
    question,
    endings.map((ending) => `${words.join(' ')} ${ending}`),
  );
}

function readWalk(row: number, col: number, view: View): Reading<Labyrinth> {
  const inside = row < view.rows && col < view.cols;
  const moves = inside ? walks(chartOf(view)).get(cellAt(view, [row, col])) : undefined;
  if (!moves) return unclear(`You know no safe way to row ${row}, column ${col}.`);
  if (moves.length === 0) return unclear('You are there already.');
  const inputs = moves.map((direction): Input => ({ kind: 'move', direction }));
  return { kind: 'play', understood: `go ${row} ${col}`, inputs };
}

function readMove(words: string[], view: View, memory: Memory, recall: Past): Reading<Labyrinth> {
  if (words.length === 0) return ask(memory, ['move'], 'Which way?', view.exits);
  if (/^\d+ \d+$/.test(words.join(' ')))
    return readWalk(Number(words[0]), Number(words[1]), recall.view());
  const direction = words.length === 1 ? directionOf(words[0]) : undefined;
  if (direction) return play({ kind: 'move', direction });
  return unclear(
    'Move north, south, east or west.',
    view.exits.map((exit) => `move ${exit}`),
  );
}

function readShot(words: string[], view: View, memory: Memory): Reading<Labyrinth> {
  const [way, count] = /^\d/.test(words[0] ?? '') ? words.toReversed() : words;
  const direction = directionOf(way);
  if (words.length === 0) {
    memory.unfinished = ['shoot'];
    return unclear(
      'Shoot which way?',
      view.exits.map((exit) => `shoot ${exit} 1`),
    );
  }
  if (!direction || words.length > 2) {
    return unclear(`Give a direction and a number of caves, as in "shoot ${view.exits[0]} 1".`);
  }
  if (count === undefined) {
    const question = `How many caves, from 1 to ${view.farthestShot}?`;
    return ask(memory, ['shoot', direction], question, ['1', '2'].slice(0, view.farthestShot));
  }
  if (!/^\d{1,9}$/.test(count)) return unclear(`An arrow flies 1 to ${view.farthestShot} caves.`);
  return play({ kind: 'shoot', direction, distance: Number(count) });
}

function readPick(words: string[]): Reading<Labyrinth> {
  const what = words.filter((word) => word !== 'up' && word !== 'the').join(' ');
  if (/^(all|everything|)$/.test(what)) return play({ kind: 'pick', loot: 'all' });
  if (/^(g|gems?|treasure)$/.test(what)) return play({ kind: 'pick', loot: 'gems' });
  if (/^(a|arrows?)$/.test(what)) return play({ kind: 'pick', loot: 'arrows' });
  return unclear('You can pick gems, pick arrows, or just pick, for both.');
}

/** The rules charge for every hint played, so one that still stands is only said again. */
function readHint(view: View, recall: Past): Reading<Labyrinth> {
  if (view.summary || recall.lastInput?.kind !== 'hint') return play({ kind: 'hint' });
  const advice = advise(recall.view());
  return {
    kind: 'answer',
    understood: 'hint',
    lines: [hintInWords(advice)],
    suggestions: [commandOf(advice.input)],
  };
}

function readLoneWord(word: string, view: View, recall: Past): Reading<Labyrinth> | undefined {
  const answer = answersOf(view).find(
    ({ key, command }) => word === command || (view.fight && word === key),
  );
  if (answer) return play({ kind: answer.command });
  if (isDirection(word)) return play({ kind: 'move', direction: word });
  if (word === 'reveal') return play({ kind: word });
  if (word === 'quit' || word === 'reset' || word === 'restart') return { kind: word };
  if (word === 'again' && view.summary) return { kind: word };
  if (word === 'help') return { kind: 'answer', understood: word, lines: help(view) };
  if (word === 'map') return { kind: 'answer', understood: word, lines: mapInWords(recall.view()) };
  if (word === 'look')
    return { kind: 'answer', understood: word, lines: [say('You look around.')] };
  return undefined;
}

export function read(
  line: string,
  view: View,
  memory: Memory,
  _chained: boolean,
  recall: Past = { lastInput: undefined, view: () => view },
): Reading<Labyrinth> {
  const typed = tidied(line).split(/[ ,]+/);
  const finishes =
    memory.unfinished.length === 2 ? /^\d+$/.test(typed[0] ?? '') : directionOf(typed[0]);
  // `s east 1` is a shot, even when `s` alone would answer "Which way?".
  const isOwnCommand = typed[0] === 's' && directionOf(typed[1]);
  const [first = '', ...rest] =
    finishes && !isOwnCommand ? [...memory.unfinished, ...typed] : typed;
  memory.unfinished = [];
  const verb = VERBS.get(first) ?? first;
  if (verb === 'move') return readMove(rest, view, memory, recall);
  if (verb === 'shoot') return readShot(rest, view, memory);
  if (verb === 'pick') return readPick(rest);
  if (verb === 'hint' && rest.length === 0) return readHint(view, recall);
  const reading = rest.length === 0 ? readLoneWord(verb, view, recall) : undefined;
  if (reading) return reading;
  // A lone `s` means shoot, so no initial moves by itself.
  const meant = rest.length === 0 ? directionOf(verb) : undefined;
  if (meant) return unclear(`To move, type "m ${verb}" or "${meant}".`, [`move ${meant}`]);
  return unclear('That is not a command. Type "help" for the list.');
}
