import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { followSize } from './follow-size.ts';
import { useMore } from './use-more.ts';

interface Props {
  readonly class: string;
  readonly label: string;
  /** Changes with each reply. */
  readonly newest: number | undefined;
  /** Which end of a reply that is too long to fit is kept in sight, besides its `data-outcome`. */
  readonly shows: 'start' | 'end';
  /** One element for each reply, oldest first. */
  readonly children: ComponentChildren;
}

/** The replies so far, with the newest in sight even when an on-screen keyboard shrinks the page. */
export function Log({ class: kind, label, newest, shows, children }: Props): VNode {
  const element = useMore<HTMLElement>();
  useLayoutEffect(() => {
    const log = element.current;
    if (!log || newest === undefined) return undefined;
    const show = (): void => {
      const last = log.lastElementChild as HTMLElement | null;
      log.scrollTo(0, shows === 'start' && last ? last.offsetTop : log.scrollHeight);
      const outcome = [...log.querySelectorAll('[data-outcome]')].at(-1)?.getBoundingClientRect();
      const hidden = (outcome?.bottom ?? 0) - log.getBoundingClientRect().top - log.clientHeight;
      if (hidden > 0) log.scrollBy(0, hidden);
    };
    show();
    // Its words change size with the settings, and when a font arrives.
    return followSize([log, log.lastElementChild ?? log], show);
  }, [newest, shows, element]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class={`${kind} reading`} ref={element} tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
