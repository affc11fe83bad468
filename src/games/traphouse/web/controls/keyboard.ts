import { digitOf, isForTheGame } from '../../../../ui/use-keys.ts';
import type { Point } from '../../rules/geometry.ts';
import type { Button } from '../../rules/input.ts';
import type { Intent, Signals } from './intent.ts';

/** By position on the keyboard, so that the layout does not matter. */
const NORTH = ['KeyW', 'ArrowUp'];
const SOUTH = ['KeyS', 'ArrowDown'];
const WEST = ['KeyA', 'ArrowLeft'];
const EAST = ['KeyD', 'ArrowRight'];
const SPRINT = ['ShiftLeft', 'ShiftRight'];
const HELD_KEYS = [...NORTH, ...SOUTH, ...WEST, ...EAST, ...SPRINT];
const PRESSES: Readonly<Record<string, Button>> = {
  KeyQ: 'swap',
  KeyE: 'drink',
  KeyF: 'use',
  KeyR: 'reload',
  Space: 'dodge',
};

/** A touchpad sends a stream of wheel events for one flick. */
const WHEEL_GAP_MS = 120;

export function isMapKey({ code, key }: KeyboardEvent): boolean {
  return code === 'KeyM' || key.toLowerCase() === 'm';
}

export class KeyboardAndMouse {
  /** In CSS pixels from the corner of the stage, once the mouse has moved. */
  pointer: Point | null = null;
  private readonly keys = new Set<string>();
  private mouseButtons = 0;
  private wheeledAt = 0;
  private readonly signals: Signals;

  constructor(surface: HTMLElement, signals: Signals, signal: AbortSignal) {
    this.signals = signals;
    const follow = (event: PointerEvent): void => {
      if (event.pointerType === 'touch') return;
      const { left, top } = surface.getBoundingClientRect();
      this.pointer = { x: event.clientX - left, y: event.clientY - top };
      this.mouseButtons &= event.buttons;
      signals.using('keyboard');
    };
    addEventListener('keydown', (event) => this.keyDown(event), { signal });
    addEventListener('keyup', (event) => this.keyUp(event), { signal });
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerdown', follow, { signal });
    // Pointer events report only the first of two buttons.
    surface.addEventListener('mousedown', (event) => this.mouseDown(event), { signal });
    addEventListener(
      'mouseup',
      (event) => {
        this.mouseButtons &= event.buttons;
      },
      { signal },
    );
    surface.addEventListener('wheel', (event) => this.wheel(event), { signal, passive: true });
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  intent(): Intent {
    const tilt = (codes: readonly string[]): number =>
      Number(codes.some((code) => this.keys.has(code)));
    const held: Button[] = [];
    if (this.mouseButtons & 1) held.push('fire');
    if (this.mouseButtons & 2) held.push('melee');
    if (tilt(SPRINT)) held.push('sprint');
    return { move: { x: tilt(EAST) - tilt(WEST), y: tilt(SOUTH) - tilt(NORTH) }, aim: null, held };
  }

  release(): void {
    this.keys.clear();
    this.mouseButtons = 0;
  }

  private keyDown(event: KeyboardEvent): void {
    if (!isForTheGame(event)) return;
    const isHeldKey = HELD_KEYS.includes(event.code);
    if (isHeldKey) this.keys.add(event.code);
    const action = this.actionFor(event);
    if (!isHeldKey && !action) return;
    event.preventDefault();
    this.signals.using('keyboard');
    if (!event.repeat) action?.();
  }

  private actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { signals } = this;
    const button = PRESSES[event.code];
    const slot = Number(digitOf(event));
    if (button) return () => signals.press(button);
    if (slot >= 1 && slot <= 5) return () => signals.drink(slot);
    if (event.key === 'Escape' || event.code === 'KeyP') return () => signals.open('pause');
    return isMapKey(event) ? () => signals.open('map') : undefined;
  }

  private keyUp({ code, key }: KeyboardEvent): void {
    // A Mac sends no key-up for keys that were let go while Command was down.
    if (key === 'Meta') this.keys.clear();
    this.keys.delete(code);
  }

  private mouseDown(event: MouseEvent): void {
    this.mouseButtons = event.buttons;
    if (event.button === 0) this.signals.press('fire');
    if (event.button === 2) this.signals.press('melee');
  }

  private wheel({ deltaX, deltaY, timeStamp, ctrlKey }: WheelEvent): void {
    if (ctrlKey || timeStamp - this.wheeledAt < WHEEL_GAP_MS) return;
    this.wheeledAt = timeStamp;
    // Shift, held for a sprint, turns the wheel sideways.
    this.signals.turnPotion(Math.sign(deltaY || deltaX));
  }
}
