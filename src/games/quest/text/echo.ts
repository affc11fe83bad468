/** Standard spellings that are the game's own terms, and what a child is shown for each. */
const SHOWN: ReadonlyMap<string, string> = new Map([
  ['chat', ''],
  ['inventory', 'backpack'],
  ['who am i', 'who am I'],
  ['exits', 'where can I go'],
]);

/** What was understood, as it is shown above the reply. Small talk has no echo. */
export function echoOf(understood: string): string {
  return understood
    .split('. ')
    .map((command) => SHOWN.get(command) ?? command)
    .filter((command) => command !== '')
    .join('. ');
}
