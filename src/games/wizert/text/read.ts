import { type Reading, say } from '../../../core/text/words.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { tidied } from '../../../kit/prose.ts';
import type { Input, View, Wizert } from '../rules/types.ts';
import { help } from './help.ts';
import { type MenuItem, menuItems } from './menu.ts';
import { recap } from './tell.ts';

type Command = Input | 'again' | 'rabid' | 'classic' | 'quit' | 'help' | 'look';

const SPELLINGS: Readonly<Record<Command, readonly string[]>> = {
  north: ['n'],
  south: ['s'],
  east: ['e'],
  west: ['w'],
  attack: ['a', 'fireball', 'cast fireball'],
  heal: ['h', 'cast heal'],
  flee: ['f', 'run', 'attempt to flee'],
  ward: ['cast ward'],
  'take 1': [],
  'take 2': [],
  'take 3': [],
  rabid: ['r', 'rabid hunt'],
  classic: [],
  again: ['play again', 'yes', 'y'],
  quit: ['q', 'exit'],
  help: ['?'],
  look: ['l'],
};

const COMMANDS = new Map<string, Command>([
  ...Object.entries(SPELLINGS).flatMap(([command, others]) =>
    [command, ...others].map((spelling) => [spelling, command as Command] as const),
  ),
  ...DIRECTIONS.map((direction) => [`go ${direction}`, direction] as const),
]);

function commandFor(line: string, view: View): Command | undefined {
  const words = tidied(line);
  const isNamed = ({ key, label }: MenuItem): boolean =>
    key === words || label.toLowerCase() === words.replace(/^take (the )?/, '');
  return COMMANDS.get(words) ?? menuItems(view).find(isNamed)?.command;
}

export function read(line: string, view: View): Reading<Wizert> {
  const spelt = COMMANDS.get(line) ?? commandFor(line, view);
  // Nobody can walk west in a battle, so there the initial is Ward's.
  const command = view.hunt && view.enemy && tidied(line) === 'w' ? 'ward' : spelt;
  if (command === 'quit') return { kind: 'quit' };
  if (command === 'help') return { kind: 'answer', understood: command, lines: help(view) };
  if (command === 'look') return { kind: 'answer', understood: command, lines: recap(view) };
  if (command === 'again' && view.summary) return { kind: 'again' };
  const isMode = command === 'rabid' || command === 'classic';
  if (isMode && (view.summary || view.isFresh))
    return { kind: 'again', options: { mode: command } };
  if (tidied(line).endsWith('deep')) {
    const text = 'The Deep is a game apart. Quit, and run: catacade wizert --mode deep';
    return { kind: 'unclear', lines: [say(text, 'notice')] };
  }
  if (command === 'again' || isMode || command === undefined) {
    const text = 'That is not one of the choices. Give a number, a word or its first letter.';
    return { kind: 'unclear', lines: [say(text, 'notice')] };
  }
  return { kind: 'play', understood: command, inputs: [command] };
}
