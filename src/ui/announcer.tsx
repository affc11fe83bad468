import type { VNode } from 'preact';
import type { Span } from '../core/text/words.ts';

interface Props {
  /** Changes with each reply, so that the same words twice are spoken twice. */
  readonly number: number;
  readonly text: string;
}

/** The one lasting live region of a screen. It holds the new reply and nothing else. */
export function Announcer({ number, text }: Props): VNode {
  return (
    <div class="unseen" role="status" aria-live="polite">
      <p key={number}>{text}</p>
    </div>
  );
}

/** A reply as it is read out. A chart, or an aside about keys, means nothing to the ear. */
export function spokenOf(lines: readonly Span[] = []): string {
  return lines
    .filter(({ tone }) => tone !== 'aside' && tone !== 'chart')
    .map(({ text }) => text)
    .join(' ');
}
