import { type Reading, say } from '../../../core/words.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { tidied } from '../../../kit/prose.ts';
import type { Input, View, Wizert } from '../rules/types.ts';
import { menuItems } from './menu.ts';
import { help, recap } from './tell.ts';

type Command = Input | 'again' | 'quit' | 'help' | 'look';

const SPELLINGS: Readonly<Record<Command, readonly string[]>> = {
  north: ['n'],
  south: ['s'],
  east: ['e'],
  west: ['w'],
  attack: ['a', 'fireball', 'cast fireball'],
  heal: ['h', 'cast heal'],
  flee: ['f', 'run', 'attempt to flee'],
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
  return COMMANDS.get(words) ?? menuItems(view).find((item) => item.key === words)?.command;
}

export function read(line: string, view: View): Reading<Wizert> {
  const command = COMMANDS.get(line) ?? commandFor(line, view);
  if (command === 'quit') return { kind: 'quit' };
  if (command === 'help') return { kind: 'answer', understood: command, lines: help(view) };
  if (command === 'look') return { kind: 'answer', understood: command, lines: recap(view) };
  if (command === 'again' && view.summary) return { kind: 'again' };
  if (command === 'again' || command === undefined) {
    const text = 'That is not one of the choices. Give a number, a word or its first letter.';
    return { kind: 'unclear', lines: [say(text, 'notice')] };
  }
  return { kind: 'play', understood: command, inputs: [command] };
}
