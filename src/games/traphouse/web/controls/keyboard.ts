import { actionOf } from '../../../../ui/keymap.ts';
import { ARROWS, digitOf, isForTheGame } from '../../../../ui/use-keys.ts';
import type { Point } from '../../rules/geometry.ts';
import { KEYMAP } from '../keymap.ts';
import type { Intent, Signals } from './intent.ts';
import { MouseLock } from './mouse-lock.ts';

type Action = keyof typeof KEYMAP.actions;

const HELD = ['fire', 'melee', 'sprint'] as const;
const PRESSED = [
  'fire',
  'melee',
  'swap',
  'drink',
  'use',
  'reload',
  'dodge',
  'trap',
  'skill',
] as const;

/** A touchpad sends a stream of wheel events for one flick. */
const WHEEL_GAP_MS = 120;

/** A swing may land on the HUD, or on a dialog that has just come up. Only text has a use for the menu. */
function forbidMenu(event: MouseEvent): void {
  const isOnText = event.target instanceof Element && event.target.matches('input, textarea');
  if (!isOnText) event.preventDefault();
}

function isInPlay(): boolean {
  return !document.querySelector('dialog[open]');
}

export class KeyboardAndMouse {
  /** In CSS pixels from the corner of the stage, once the mouse has moved. */
  pointer: Point | null = null;
  readonly lock: MouseLock;
  /** What each key that is down stands for, by its place. */
  private readonly keys = new Map<string, Action>();
  private mouseButtons = 0;
  private wheeledAt = 0;
  private readonly surface: HTMLElement;
  private readonly signals: Signals;

  constructor(surface: HTMLElement, signals: Signals, signal: AbortSignal) {
    this.surface = surface;
    this.signals = signals;
    this.lock = new MouseLock(surface, () => signals.open('pause'), signal);
    const follow = (event: PointerEvent): void => {
      if (event.pointerType === 'touch') return;
      this.pointer = this.placeOf(event);
      this.mouseButtons &= event.buttons;
      signals.using('keyboard');
    };
    addEventListener('keydown', (event) => this.keyDown(event), { signal });
    addEventListener('keyup', (event) => this.keyUp(event), { signal });
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerdown', follow, { signal });
    // Pointer events report only the first of two buttons.
    addEventListener('mousedown', (event) => this.mouseDown(event), { signal });
    addEventListener(
      'mouseup',
      (event) => {
        this.mouseButtons &= event.buttons;
      },
      { signal },
    );
    addEventListener('wheel', (event) => this.wheel(event), { signal, passive: true });
    addEventListener('contextmenu', forbidMenu, { signal });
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

  /** A mouse that is held stays where it is, and tells only how far it was pushed. */
  private placeOf({ clientX, clientY, movementX, movementY }: MouseEvent): Point {
    const { left, top, width, height } = this.surface.getBoundingClientRect();
    if (!this.lock.isHeld || !this.pointer) return { x: clientX - left, y: clientY - top };
    return {
      x: Math.max(0, Math.min(width, this.pointer.x + movementX)),
      y: Math.max(0, Math.min(height, this.pointer.y + movementY)),
    };
  }

  /** The browser sends every click of a held mouse to the stage. */
  private buttonUnderHeldMouse(): HTMLElement | null {
    if (!this.lock.isHeld || !this.pointer) return null;
    const { left, top } = this.surface.getBoundingClientRect();
    const under = document.elementFromPoint(left + this.pointer.x, top + this.pointer.y);
    return under?.closest('button') ?? null;
  }

  private mouseDown(event: MouseEvent): void {
    const isOnStage = event.target instanceof Node && this.surface.contains(event.target);
    // A left click on a button is that button's. A right click swings wherever it lands.
    if (!isInPlay() || (event.button !== 2 && !isOnStage)) return;
    const button = event.button === 0 ? this.buttonUnderHeldMouse() : null;
    if (button) {
      button.click();
      return;
    }
    this.mouseButtons = event.buttons;
    if (event.button === 0) this.signals.press('fire');
    if (event.button === 1) this.signals.press('trap');
    if (event.button === 2) this.signals.press('melee');
  }

  private wheel({ deltaX, deltaY, timeStamp, ctrlKey }: WheelEvent): void {
    if (ctrlKey || !isInPlay() || timeStamp - this.wheeledAt < WHEEL_GAP_MS) return;
    this.wheeledAt = timeStamp;
    // Shift, held for a sprint, turns the wheel sideways.
    this.signals.turnPotion(Math.sign(deltaY || deltaX));
  }
}
