import stringWidth from 'fast-string-width';
import { type Span, say } from '../core/text/words.ts';

/** The terminal cells that a text takes: two for Korean or an emoji, and none for an accent. */
export function cellsOf(text: string): number {
  return stringWidth(text.normalize().replace(/(?!\u200d)\p{Cf}/gu, ''));
}

/** After a space; or between two letters of a script that is written without spaces. */
const BREAKS = /(?<= )|(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}]\p{M}*)(?=\p{L})/u;

/** Breaks at the ends of words. A word wider than the screen is left for the terminal to fold. */
export function wrap(text: string, columns: number): string[] {
  if (cellsOf(text) <= columns) return [text];
  const rows: string[] = [];
  let row = '';
  for (const word of text.split(BREAKS)) {
    if (row.trim() !== '' && cellsOf((row + word).trimEnd()) > columns) {
      rows.push(row.trimEnd());
      row = '';
    }
    row += word;
  }
  return [...rows, row];
}

/** Paragraphs as rows that fit. A row of a chart is kept whole. */
export function wrapped(paragraphs: readonly Span[], columns: number): Span[][] {
  return paragraphs.flatMap(({ text, tone }) =>
    (tone === 'chart' ? [text] : wrap(text, columns)).map((row) => [say(row, tone)]),
  );
}

export function widthOf(row: readonly Span[]): number {
  return row.reduce((sum, { text }) => sum + cellsOf(text), 0);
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
