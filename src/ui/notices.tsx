import { signal } from '@preact/signals';
import type { VNode } from 'preact';

const notices = signal<readonly string[]>([]);

/** Tells the player of trouble outside the game itself. It stays until it is dismissed. */
export function notify(text: string): void {
  if (!notices.value.includes(text)) notices.value = [...notices.value.slice(-2), text];
}

export function Notices(): VNode {
  const dismiss = (text: string): void => {
    notices.value = notices.value.filter((other) => other !== text);
  };
  return (
    <div class="notices" role="alert">
      {notices.value.map((text) => (
        <div key={text}>
          <p>{text}</p>
          <button type="button" class="button" onClick={() => dismiss(text)}>
            Dismiss
          </button>
        </div>
      ))}
    </div>
  );
}
