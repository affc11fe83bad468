/** Each typed word begins a word of the command, in order, so "fire far" is "cast firebolt at farmer". */
export function abbreviates(typed: readonly string[], command: readonly string[]): boolean {
  let from = 0;
  return typed.every((word) => {
    const found = command.findIndex(
      (each, index) =>
        index >= from &&
        (word.length > 2 || typed.length > 1 ? each.startsWith(word) : each === word),
    );
    from = found + 1;
    return found >= 0;
  });
}
