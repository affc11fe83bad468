import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { followSize } from './follow-size.ts';

/** Less than this is only padding. */
const SLACK_PIXELS = 12;

function markMore(element: HTMLElement): void {
  const below = element.scrollHeight - element.clientHeight - element.scrollTop;
  const beside = element.scrollWidth - element.clientWidth - element.scrollLeft;
  element.toggleAttribute('data-above', element.scrollTop > SLACK_PIXELS);
  if (below > SLACK_PIXELS) element.dataset.more = 'below';
  else if (beside > SLACK_PIXELS) element.dataset.more = 'beside';
  else delete element.dataset.more;
}

/** For an element that scrolls, which then says so while more of it lies out of sight. */
export function useMore<Kind extends HTMLElement>(
  given?: RefObject<Kind | null>,
): RefObject<Kind | null> {
  const own = useRef<Kind>(null);
  const ref = given ?? own;
  // After every render, as any may have changed what it holds.
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const mark = (): void => markMore(element);
    const stop = followSize([element, ...element.children], mark);
    element.addEventListener('scroll', mark);
    return () => {
      stop();
      element.removeEventListener('scroll', mark);
    };
  });
  return ref;
}
