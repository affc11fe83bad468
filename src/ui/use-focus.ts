import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * When `stage` changes and the focused button has gone with it, the first button of the element
 * takes the focus, so that a keyboard is never left nowhere. `insist` takes it from anywhere.
 */
export function useFocusWithin<Kind extends HTMLElement>(
  stage: string,
  insist = false,
): RefObject<Kind | null> {
  const element = useRef<Kind>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body;
    if (isLost || insist) element.current?.querySelector('button')?.focus({ preventScroll: true });
  }, [stage, insist]);
  return element;
}
