import { controlAt, meaningOf } from './controls.ts';
import { guardPointers } from './pointer.ts';
import { beginPress, endPress, pressCounts } from './press.ts';

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onKeyDown(event: KeyboardEvent): void {
  const { code, key, target, repeat, timeStamp } = event;
  const press = beginPress(code, timeStamp);
  if (key === 'Tab') return;
  if (target instanceof HTMLInputElement) press.allow('typing');
  else if (press.isLeftOver) swallow(event);
  // A held Enter would press every button that the focus came to.
  else if (repeat && (key === 'Enter' || key === ' ') && controlAt(target)) swallow(event);
}

/** A key or a gamepad clicks the control that has the focus, which may have just changed. */
function onClick(event: MouseEvent): void {
  const control = controlAt(event.target);
  if (event.detail === 0 && control && !pressCounts(meaningOf(control))) swallow(event);
}

/** Applies the rule of `press.ts` to every control of the page. */
export function guardPresses(): void {
  guardPointers();
  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('keyup', ({ code }) => endPress(code), { capture: true });
  addEventListener('click', onClick, { capture: true });
}
