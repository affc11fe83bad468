import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Question } from '../../core/text/words.ts';
import { bind, isReserved, type Keymap, keyOf, resetKeys } from '../keymap.ts';
import { QuestionDialog } from '../question.tsx';

const RESET: Question = {
  text: 'Put every key of this game back where it began?',
  yes: 'Put them back',
  no: 'Keep mine',
};

interface Props {
  readonly title: string;
  readonly keymap: Keymap;
}

export function KeyBindings({ title, keymap }: Props): VNode {
  const [waiting, setWaiting] = useState<string | null>(null);
  const [wasRefused, setRefused] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const answer = (agrees: boolean): void => {
    setAsking(false);
    if (agrees) resetKeys(keymap);
  };
  const hear = (event: KeyboardEvent): void => {
    if (waiting === null || event.key === 'Tab' || event.repeat) return;
    event.preventDefault();
    event.stopPropagation();
    const isRefused = event.key !== 'Escape' && isReserved(event);
    setRefused(isRefused);
    if (isRefused) return;
    if (event.key !== 'Escape') bind(keymap, waiting, event);
    setWaiting(null);
  };
  return (
    <fieldset class="keys">
      <legend>{title}</legend>
      {Object.entries(keymap.actions).map(([action, { label }]) => (
        <button
          type="button"
          class={waiting === action ? 'button main' : 'button'}
          key={action}
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked.
            currentTarget.focus();
            setWaiting(waiting === action ? null : action);
          }}
          onBlur={() => waiting === action && setWaiting(null)}
          onKeyDown={hear}
          // Firefox would press the button again as Space comes up.
          onKeyUp={(event) =>
            event.code === 'Space' &&
            keyOf(keymap, action).code === 'Space' &&
            event.preventDefault()
          }
        >
          {label} <kbd>{waiting === action ? 'press a key' : keyOf(keymap, action).name}</kbd>
        </button>
      ))}
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Reset keys
      </button>
      {isAsking && <QuestionDialog question={RESET} onAnswer={answer} />}
      <p aria-live="polite">
        {wasRefused && waiting !== null
          ? 'That key has another job. Press another, or Esc.'
          : keymap.fixed}
      </p>
    </fieldset>
  );
}
