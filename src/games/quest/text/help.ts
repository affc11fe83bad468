import { type Span, say } from '../../../core/text/words.ts';

export const HELP: readonly (readonly [command: string, meaning: string])[] = [
  ['north, south, east, west', 'walk'],
  ['look', 'look around, or at a thing'],
  ['take, drop, use, give', 'do that with a thing'],
  ['talk', 'talk to a friend'],
  ['hint', 'get a clue'],
  ['undo', 'go back a turn'],
  ['map, backpack, quit', ''],
];

export function help(): Span[] {
  const lines = HELP.map(([command, meaning]) =>
    say(meaning ? `${command}: ${meaning}` : command, 'key'),
  );
  return [say('Type what you want to do. Try these:'), ...lines];
}
