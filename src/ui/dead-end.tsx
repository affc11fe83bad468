import type { VNode } from 'preact';
import { HOME } from './address.ts';

export function DeadEnd({ message }: { readonly message: string }): VNode {
  return (
    <main class="interlude">
      <h1>A dead end</h1>
      <p role="alert">{message}</p>
      <a class="button main" href={HOME}>
        Back to the arcade
      </a>
    </main>
  );
}
