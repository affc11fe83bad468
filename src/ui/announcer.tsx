import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Span } from '../core/text/words.ts';

interface Props {
  /** Changes with each reply, so that the same words twice are spoken twice. */
  readonly number: number;
  readonly text: string;
}

/**
 * The one lasting live region of a screen. It holds the new reply and nothing else. A voice would
 * read the stroke in "5/8" by its name.
 */
export function Announcer({ number, text }: Props): VNode {
  return (
    <div class="unseen" role="status" aria-live="polite">
      <p key={number}>
        <span key={text} data-spoken>
          {text.replace(/(\d)\/(?=\d)/g, '$1 of ')}
          {/* Orca drops a message that is the same as the last. */}
          {text && number % 2 === 1 && '\u00a0'}
        </span>
      </p>
    </div>
  );
}

/** Words for the ear alone, such as what a press has picked up. They last until the next reply. */
export function useAside(
  number: number,
): [words: string | undefined, say: (words?: string) => void] {
  const [aside, setAside] = useState<{ readonly after: number; readonly words?: string }>();
  return [
    aside?.after === number ? aside.words : undefined,
    (words) => setAside({ after: number, words }),
  ];
}

/** A reply as it is read out. A chart, or an aside about keys, means nothing to the ear. */
export function spokenOf(lines: readonly Span[] = []): string {
  return lines
    .filter(({ tone }) => tone !== 'aside' && tone !== 'chart')
    .map(({ text, tone }) => (tone === 'title' ? stopped(text) : text))
    .join(' ');
}

/** Without a full stop, a voice runs a heading into the line after it. */
export function stopped(text: string): string {
  return text.replace(/[\p{L}\d)]$/u, '$&.');
}
