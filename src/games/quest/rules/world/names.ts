/** The words of a text in the one form that is compared: no case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’`]/g, '')
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => word !== '');
}

export function keyOf(text: string): string {
  return wordsOf(text).join(' ');
}

/** In words. */
export const LONGEST_NAME = 12;

export const ARTICLES: readonly string[] = ['the', 'a', 'an', 'my', 'your', 'some'];

/** What a name is known by, so that "the Key" and "key" are one thing. */
export function idOf(name: string): string {
  const words = wordsOf(name);
  return (words.length > 1 && ARTICLES.includes(words[0] ?? '') ? words.slice(1) : words).join(' ');
}

function editsBetween(one: string, other: string): number {
  let older: number[] = [];
  let above = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let row = 1; row <= one.length; row++) {
    const here = [row];
    for (let col = 1; col <= other.length; col++) {
      const swapped = one[row - 1] === other[col - 2] && one[row - 2] === other[col - 1];
      here[col] = Math.min(
        (above[col] ?? 0) + 1,
        (here[col - 1] ?? 0) + 1,
        (above[col - 1] ?? 0) + (one[row - 1] === other[col - 1] ? 0 : 1),
        swapped ? (older[col - 2] ?? 0) + 1 : row + col,
      );
    }
    older = above;
    above = here;
  }
  return above[other.length] ?? 0;
}

/** The name that was most likely meant, if any is near. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Math.max(1, Math.floor(name.length / 3)) + 1;
  for (const other of known) {
    if (Math.abs(other.length - name.length) >= fewest) continue;
    const edits = editsBetween(name, other);
    if (edits < fewest) [best, fewest] = [other, edits];
  }
  return best ?? [...known].find((other) => other.split(' ').includes(name));
}
