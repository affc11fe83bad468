export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 room", "2 rooms". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a Goblin", "an Orc". */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "north, south and east". */
export function listed(items: readonly string[], joiner = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** A typed line in plain lower case, whatever keyboard made it, with no closing punctuation. */
export function tidied(line: string): string {
  return line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\u0307/gu, '')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\s+/g, ' ')
    .replace(/(?<=\w)[.!\u3002]+ ?$/, '')
    .trim();
}

/** A file's name as it must be typed in a command. Double quotes suit every shell, where they will do. */
export function asArgument(path: string): string {
  if (/^[\p{L}\p{N}_./:@+-]+$/u.test(path)) return path;
  return /["$`!]|\\(\\|$)/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}
