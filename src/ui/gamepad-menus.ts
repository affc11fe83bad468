import { Pad } from './gamepad.ts';

const CONTROLS = 'a[href], button:not(:disabled), input, select';
const FLICK = 0.6;

/** Lets a gamepad move the focus and press things, except while a game is reading it itself. */
export function steerMenusByGamepad(): void {
  const pad = new Pad();
  let leaning = '';
  let lastScope: Element | null = null;
  const frame = (): void => {
    requestAnimationFrame(frame);
    pad.poll();
    const { x, y } = pad.move;
    const lean =
      Math.abs(y) > FLICK ? `y${Math.sign(y)}` : Math.abs(x) > FLICK ? `x${Math.sign(x)}` : '';
    const flick = lean === leaning ? '' : lean;
    leaning = lean;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const scope = dialog ?? (document.querySelector('[data-reads-gamepad]') ? null : document.body);
    // The press that opened a menu must not also act in it.
    if (scope && scope === lastScope) steer(pad, scope, flick);
    lastScope = scope;
  };
  addEventListener('gamepadconnected', frame, { once: true });
}

function steer(pad: Pad, scope: Element, flick: string): void {
  const focused = document.activeElement;
  const down =
    Number(pad.wasPressed('down') || flick === 'y1') -
    Number(pad.wasPressed('up') || flick === 'y-1');
  const right =
    Number(pad.wasPressed('right') || flick === 'x1') -
    Number(pad.wasPressed('left') || flick === 'x-1');
  if (down !== 0 || (right !== 0 && !adjust(focused, right))) moveFocus(scope, down || right);
  if (pad.wasPressed('a') && focused instanceof HTMLElement) focused.click();
  if (pad.wasPressed('b') || pad.wasPressed('start') || pad.wasPressed('back')) {
    scope.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
  }
}

function moveFocus(scope: Element, step: number): void {
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.offsetParent,
  );
  const index = controls.indexOf(document.activeElement as HTMLElement);
  const next = controls.at(index < 0 ? 0 : (index + step) % controls.length);
  // A browser shows the focus ring only after a key, and does not count a gamepad's.
  document.documentElement.classList.add('by-gamepad');
  next?.focus();
}

/** False if the control has no value to step. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(step);
  else if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
