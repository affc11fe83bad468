import { controlsIn, nearest, scrollerOf } from './focus-geometry.ts';
import { connectedPads, Pad, type PadButton, type Tilt } from './gamepad.ts';
import { beginPress, endPress } from './presses/press.ts';
import { speaker } from './sound/speaker.ts';

const FLICK = 0.6;
const SCROLL_PIXELS = 14;

/** Each way, with its button on the d-pad. */
const WAYS = {
  north: { button: 'up', x: 0, y: -1 },
  south: { button: 'down', x: 0, y: 1 },
  west: { button: 'left', x: -1, y: 0 },
  east: { button: 'right', x: 1, y: 0 },
} as const;

type Way = keyof typeof WAYS;

/** A control whose `data-pad` is one of these, or a way of the stick, is pressed by it. */
const SHORTCUTS: readonly PadButton[] = ['x', 'y', 'start', 'back'];

/** The d-pad is here so that a move of the focus parts two presses of A. */
const GUARDED: readonly PadButton[] = [
  'a',
  'b',
  ...SHORTCUTS,
  'up',
  'down',
  'left',
  'right',
  'leftBumper',
  'rightBumper',
];

function leanOf({ x, y }: Tilt): Way | undefined {
  if (Math.max(Math.abs(x), Math.abs(y)) < FLICK) return undefined;
  if (Math.abs(y) >= Math.abs(x)) return y < 0 ? 'north' : 'south';
  return x < 0 ? 'west' : 'east';
}

/** What one gamepad is asking of the menus on this frame. */
class Steering {
  readonly index: number;
  readonly pad: Pad;
  flick: Way | undefined;
  /** What it has just pressed or flicked. */
  source: Way | PadButton | undefined;
  button: PadButton | undefined;
  private leaning: Way | undefined;

  constructor(index: number) {
    this.index = index;
    this.pad = new Pad(index);
  }

  poll(): void {
    this.pad.poll();
    const lean = leanOf(this.pad.move);
    this.flick = lean === this.leaning ? undefined : lean;
    this.leaning = lean;
    this.button = GUARDED.find((button) => this.pad.wasPressed(button));
    this.source = this.flick ?? this.button;
  }
}

/** Hears first of a gamepad that has been pressed or flicked, and gives true to keep that press from the menus. */
type Usher = (index: number, button: PadButton | undefined) => boolean;

let usher: Usher | undefined;
let inHand: number | undefined;

/** For a screen on which it matters whose gamepad is whose. It gives the way to stop. */
export function usherPads(given: Usher): () => void {
  usher = given;
  return () => {
    if (usher === given) usher = undefined;
  };
}

/** The gamepad whose press is being acted on. */
export function padInHand(): number | undefined {
  return inHand;
}

/** Lets a gamepad move the focus and press things, except while a game is reading it itself. */
export function steerMenusByGamepad(): void {
  const all = new Map<number, Steering>();
  let lastScope: Element | null = null;
  const frame = (): void => {
    requestAnimationFrame(frame);
    for (const index of connectedPads()) if (!all.has(index)) all.set(index, new Steering(index));
    const pads = [...all.values()];
    for (const each of pads) each.poll();
    if (pads.some(({ pad }) => pad.wasPressed('a'))) speaker.wake();
    const pressed = pads.filter(({ source, index, button }) => source && !usher?.(index, button));
    // Only one acts on a frame, since a driver may show one gamepad as two.
    const acting = pressed[0] ?? pads.find(({ source, pad }) => !source && pad.aim.y !== 0);
    const source = acting?.source;
    // Noted even while a game reads the pad, since its presses may run on into a menu.
    if (source) beginPress(`pad ${source}`, performance.now());
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const scope = dialog ?? (document.querySelector('[data-reads-gamepad]') ? null : document.body);
    inHand = acting?.index;
    // The press that opened a menu must not also act in it.
    if (acting && scope && scope === lastScope) steer(acting.pad, scope, acting.flick);
    inHand = undefined;
    if (source) endPress(`pad ${source}`);
    lastScope = scope;
  };
  addEventListener('gamepadconnected', frame, { once: true });
}

/** False if there is no such control. */
function pressMarked(scope: Element, mark: string): boolean {
  const control = controlsIn(scope).find(({ dataset }) => dataset.pad === mark);
  control?.click();
  return control !== undefined;
}

function steer(pad: Pad, scope: Element, flick: Way | undefined): void {
  const focused = controlsIn(scope).find((control) => control === document.activeElement);
  const pressed = Object.values(WAYS).find(({ button }) => pad.wasPressed(button));
  const way = pressed ?? (flick && !pressMarked(scope, flick) ? WAYS[flick] : undefined);
  if (way && !(way.x !== 0 && adjust(focused, way.x))) {
    focus(
      (focused && nearest(focused, controlsIn(scope), way)) ??
        following(scope, focused, way.x + way.y),
    );
  }
  // The bumpers go through every control in turn, so that no layout can hide one.
  const step = Number(pad.wasPressed('rightBumper')) - Number(pad.wasPressed('leftBumper'));
  if (step !== 0) focus(following(scope, focused, step));
  if (pad.aim.y !== 0) scrollerOf(focused, scope)?.scrollBy(0, pad.aim.y * SCROLL_PIXELS);

  if (pad.wasPressed('a')) {
    if (!focused) focus(following(scope, focused, 1));
    else if (focused instanceof HTMLSelectElement) adjust(focused, 1);
    else focused.click();
  }
  const shortcut = SHORTCUTS.find((button) => pad.wasPressed(button));
  const isUnused = shortcut !== undefined && !pressMarked(scope, shortcut);
  if (pad.wasPressed('b') || (isUnused && (shortcut === 'start' || shortcut === 'back'))) {
    const target = focused ?? scope;
    if (!pressMarked(scope, 'b'))
      target.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
  }
}

function following(
  scope: Element,
  focused: HTMLElement | undefined,
  step: number,
): HTMLElement | undefined {
  const controls = controlsIn(scope);
  if (focused) return controls.at((controls.indexOf(focused) + step) % controls.length);
  return controls.find((control) => !control.closest('header')) ?? controls[0];
}

function focus(control: HTMLElement | undefined): void {
  // A browser shows the focus ring only after a key, and does not count a gamepad's.
  document.documentElement.classList.add('by-gamepad');
  control?.focus();
}

/** False if the control has no value to step. */
function adjust(control: HTMLElement | undefined, step: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (!(control instanceof HTMLInputElement)) return false;
  else if (control.type === 'range') {
    // A long seek bar is crossed in fifty presses.
    control.stepUp(step * Math.ceil(Number(control.max) / Number(control.step || 1) / 50));
  } else if (control.inputMode === 'numeric') {
    control.value = String(Math.max(0, (Number(control.value) || 0) + step));
  } else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
