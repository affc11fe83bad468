import type { VNode } from 'preact';

export function Practice(): VNode {
  return (
    <p class="practice" data-outcome>
      <b>This try is practice, so it sets no score.</b> A daily counts once, on its own day.
    </p>
  );
}
