import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly class: string;
  readonly label: string;
  /** Changes with each reply. */
  readonly newest: number | undefined;
  /** Which end of a reply that is too long to fit is kept in sight. */
  readonly shows: 'start' | 'end';
  /** One element for each reply, oldest first. */
  readonly children: ComponentChildren;
}

/** The replies so far, with the newest in sight even when an on-screen keyboard shrinks the page. */
export function Log({ class: kind, label, newest, shows, children }: Props): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const log = element.current;
    if (!log || newest === undefined) return undefined;
    const show = (): void => {
      const last = log.lastElementChild as HTMLElement | null;
      log.scrollTo(0, shows === 'start' && last ? last.offsetTop : log.scrollHeight);
    };
    const observer = new ResizeObserver(show);
    observer.observe(log);
    show();
    return () => observer.disconnect();
  }, [newest, shows]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class={`${kind} reading`} ref={element} tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
