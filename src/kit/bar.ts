import { type Span, say, type Tone } from '../core/text/words.ts';

/** A gauge of text. It is never empty while anything is left, nor full while anything is lost. */
export function bar(value: number, most: number, width: number, tone: Tone): Span[] {
  const share = Math.round((value / most) * width);
  const filled = Math.min(value < most ? width - 1 : width, Math.max(value > 0 ? 1 : 0, share));
  return [say('█'.repeat(filled), tone), say('░'.repeat(width - filled), 'quiet')];
}
