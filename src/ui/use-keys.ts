import { useLayoutEffect } from 'preact/hooks';
import type { Direction } from '../kit/directions.ts';

export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowRight: 'east',
  ArrowLeft: 'west',
};

/** Chords belong to the browser, typing to its text box, and everything to a dialog or a replay. */
export function isForTheGame(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const typing =
    event.target instanceof Element && event.target.matches('input, textarea, select, .editor');
  return !typing && !document.querySelector('dialog[open], [inert]');
}

/** The digit on a key of the number row or pad, whatever the keyboard's layout types there. */
export function digitOf(event: KeyboardEvent): string | undefined {
  return /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
}

/** Hears keys anywhere on the page. `onKey` gives true for a key that it used. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (isForTheGame(event) && !event.repeat && onKey(event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [onKey]);
}

/** Whether an input method has the key. Safari says so only by the code, for the Enter that ends a word. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
