import { type Span, say } from '../core/text/words.ts';

/** Breaks at the ends of words. A word wider than the screen is left for the terminal to fold. */
export function wrap(text: string, columns: number): string[] {
  const rows: string[] = [];
  let rest = text;
  while (rest.length > columns) {
    const within = rest.lastIndexOf(' ', columns);
    const gap = within > 0 ? within : rest.indexOf(' ', columns);
    if (gap < 0) break;
    rows.push(rest.slice(0, gap));
    rest = rest.slice(gap + 1);
  }
  return [...rows, rest];
}

/** Paragraphs as rows that fit. A row of a chart is kept whole. */
export function wrapped(paragraphs: readonly Span[], columns: number): Span[][] {
  return paragraphs.flatMap(({ text, tone }) =>
    (tone === 'chart' ? [text] : wrap(text, columns)).map((row) => [say(row, tone)]),
  );
}

export function widthOf(row: readonly Span[]): number {
  return row.reduce((sum, { text }) => sum + text.length, 0);
}

/** Two blocks of rows, the second beginning at `column`. */
export function sideBySide(
  left: readonly Span[][],
  right: readonly Span[][],
  column: number,
): Span[][] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) => {
    const first = left[index] ?? [];
    const second = right[index] ?? [];
    if (second.length === 0) return first;
    return [...first, say(' '.repeat(Math.max(1, column - widthOf(first)))), ...second];
  });
}
