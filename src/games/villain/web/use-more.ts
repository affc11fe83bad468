import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Marks a frame with `data-above` and `data-below` while its one child has more to scroll to. */
export function useMore(frame: RefObject<HTMLElement | null>, content: unknown): void {
  useLayoutEffect(() => {
    const outer = frame.current;
    const inner = outer?.firstElementChild;
    if (!outer || !inner || content === undefined) return undefined;
    const mark = (): void => {
      const { scrollTop, scrollHeight, clientHeight } = inner;
      outer.toggleAttribute('data-above', scrollTop > 4);
      outer.toggleAttribute('data-below', scrollHeight - clientHeight - scrollTop > 4);
    };
    const observer = new ResizeObserver(mark);
    for (const each of [inner, ...inner.children]) observer.observe(each);
    inner.addEventListener('scroll', mark);
    return () => {
      observer.disconnect();
      inner.removeEventListener('scroll', mark);
    };
  }, [frame, content]);
}
