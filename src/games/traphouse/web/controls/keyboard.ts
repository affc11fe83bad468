import { actionOf } from '../../../../ui/keymap.ts';
import { ARROWS, digitOf, isForTheGame } from '../../../../ui/use-keys.ts';
import type { Point } from '../../rules/geometry.ts';
import { KEYMAP } from '../keymap.ts';
import type { Intent, Signals } from './intent.ts';

type Action = keyof typeof KEYMAP.actions;

const HELD = ['fire', 'melee', 'sprint'] as const;
const PRESSED = ['fire', 'melee', 'swap', 'drink', 'use', 'reload', 'dodge'] as const;

/** A touchpad sends a stream of wheel events for one flick. */
const WHEEL_GAP_MS = 120;

export class KeyboardAndMouse {
  /** In CSS pixels from the corner of the stage, once the mouse has moved. */
  pointer: Point | null = null;
  /** What each key that is down stands for, by its place. */
  private readonly keys = new Map<string, Action>();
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
    const down = new Set(this.keys.values());
    if (this.mouseButtons & 1) down.add('fire');
    if (this.mouseButtons & 2) down.add('melee');
    const tilt = (to: Action, from: Action): number =>
      Number(down.has(to)) - Number(down.has(from));
    const move = { x: tilt('east', 'west'), y: tilt('south', 'north') };
    return { move, aim: null, held: HELD.filter((button) => down.has(button)) };
  }

  release(): void {
    this.keys.clear();
    this.mouseButtons = 0;
  }

  private keyDown(event: KeyboardEvent): void {
    if (!isForTheGame(event)) return;
    const { signals } = this;
    const action =
      event.key === 'Escape' ? 'pause' : (actionOf(KEYMAP, event) ?? ARROWS[event.code]);
    const slot = Number(digitOf(event));
    if (!action && !(slot >= 1 && slot <= 5)) return;
    if (action) this.keys.set(event.code, action);
    event.preventDefault();
    signals.using('keyboard');
    if (event.repeat) return;
    const button = PRESSED.find((each) => each === action);
    if (button) signals.press(button);
    else if (action === 'pause' || action === 'map') signals.open(action);
    else if (!action) signals.drink(slot);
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
