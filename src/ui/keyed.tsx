import type { ComponentChildren, VNode } from 'preact';

/**
 * Controls that have keys of their own. Outside it, a screen reader takes letters, numbers and arrows
 * for moving about the page. Put no prose inside, which would then be hard to read through.
 */
export function Keyed({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <div style={{ display: 'contents' }} role="application" aria-label="Game keys">
      {children}
    </div>
  );
}

/** For a Help that names keys. */
export function KeyedHelp(): VNode {
  return (
    <p class="unseen">
      With a screen reader, Tab and Enter do everything. The game's own keys need its focus mode.
    </p>
  );
}
