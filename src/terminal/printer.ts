import picocolors from 'picocolors';
import type { Span, Tone } from '../core/text/words.ts';
import { wrapped } from '../kit/layout.ts';
import { printable } from './text.ts';

const WIDEST = 100;

/** Writes to standard output, in colour where that is wanted and possible. */
export class Printer {
  /** Whether the player has asked for no pictures at all. */
  readonly plain: boolean;
  /** Whether there may be panels, bars and cursor movement. */
  readonly rich: boolean;
  private readonly paints: Readonly<Record<Tone, (text: string) => string>>;

  constructor(plain: boolean) {
    this.plain = plain;
    this.rich = !plain && process.stdout.isTTY === true && process.env.TERM !== 'dumb';
    const colours = picocolors.createColors(this.rich && !process.env.NO_COLOR);
    this.paints = {
      plain: String,
      title: (text) => colours.bold(colours.yellow(text)),
      quiet: colours.dim,
      aside: colours.dim,
      good: colours.green,
      bad: colours.red,
      magic: colours.cyan,
      notice: colours.yellow,
      key: colours.bold,
      chart: colours.cyan,
      caption: String,
    };
  }

  /** Read afresh each time, as the window may have been resized. A pipe has no edge. */
  get columns(): number {
    if (!process.stdout.isTTY) return Number.POSITIVE_INFINITY;
    return Math.min(WIDEST, (process.stdout.columns || 80) - 1);
  }

  get height(): number {
    return process.stdout.rows || 24;
  }

  /** Each span is a paragraph, wrapped to fit. */
  prose(lines: readonly Span[]): void {
    this.rows(wrapped(lines, this.columns));
  }

  /** Each row is written as it is. */
  rows(rows: readonly (readonly Span[])[]): void {
    const paint = ({ text, tone }: Span): string => text && this.paints[tone](printable(text));
    process.stdout.write(rows.map((row) => `${row.map(paint).join('')}\n`).join(''));
  }

  gap(): void {
    process.stdout.write('\n');
  }
}
