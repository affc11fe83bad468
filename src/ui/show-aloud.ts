// Opening a modal so that a screen reader reads it.

import { optional } from './optional.ts';

/** Long enough for the browser to report the focus, and too short for a person to act in. */
const NOTICED_MS = 120;

/** Orca misses a dialog whose button takes the focus at once, so the dialog holds it for a moment. */
function holdFocus(dialog: HTMLDialogElement): () => void {
  const first = document.activeElement;
  const stop = (): void => {
    clearTimeout(timer);
    dialog.removeEventListener('keydown', onKeyDown, true);
  };
  const handOn = (): void => {
    stop();
    if (document.activeElement === dialog && first instanceof HTMLElement)
      first.focus({ preventScroll: true });
    dialog.removeAttribute('tabindex');
    dialog.style.outline = '';
  };
  const onKeyDown = ({ repeat }: KeyboardEvent): void => {
    if (!repeat) handOn();
  };
  const timer = setTimeout(handOn, NOTICED_MS);
  dialog.addEventListener('keydown', onKeyDown, true);
  dialog.tabIndex = -1;
  dialog.style.outline = 'none';
  dialog.focus({ preventScroll: true });
  return stop;
}

/** Gives what must be called as it closes. */
export function showAloud(dialog: HTMLDialogElement): () => void {
  // A live region that comes back from behind a modal is taken for news, and its old reply told again.
  document.querySelector('[data-spoken]')?.setAttribute('aria-hidden', 'true');
  dialog.showModal();
  // A gamepad presses whatever has the focus, with no key to hand it on first.
  const hasGamepad = optional(() => navigator.getGamepads().some(Boolean));
  return hasGamepad ? () => undefined : holdFocus(dialog);
}
