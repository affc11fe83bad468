import { signal as watched } from '@preact/signals';
import { tiltOf } from '../../../../ui/gamepad.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import type { Button } from '../../rules/input.ts';
import type { Intent, Signals } from './intent.ts';

/** In CSS pixels: a full tilt, and how far the thumb goes for a sprint. */
export const STICK_REACH = 44;
const SPRINT_REACH = 84;

/** A stick is centred wherever the thumb comes down. */
export interface Stick {
  readonly pointerId: number;
  readonly centre: Point;
  readonly thumb: Point;
}

type Sticks = Readonly<Record<'move' | 'aim', Stick | null>>;

function tilt(stick: Stick | null): Point {
  if (!stick) return { x: 0, y: 0 };
  return tiltOf(
    (stick.thumb.x - stick.centre.x) / STICK_REACH,
    (stick.thumb.y - stick.centre.y) / STICK_REACH,
  );
}

/** A browser makes no click while another finger is down, and a thumb may stay on its stick under a menu. */
function clickForSecondFinger(signal: AbortSignal): void {
  const pressed = new Map<number, HTMLElement>();
  const down = ({ pointerType, isPrimary, pointerId, target }: PointerEvent): void => {
    const button = target instanceof Element && target.closest<HTMLElement>('dialog button');
    if (pointerType === 'touch' && !isPrimary && button) pressed.set(pointerId, button);
  };
  const up = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const button = pressed.get(pointerId);
    pressed.delete(pointerId);
    if (button?.contains(document.elementFromPoint(clientX, clientY))) button.click();
  };
  addEventListener('pointerdown', down, { signal });
  addEventListener('pointerup', up, { signal });
}

/** The left thumb moves. The right aims, and fires while it does. */
export class TouchControls {
  readonly sticks = watched<Sticks>({ move: null, aim: null });

  constructor(surface: HTMLElement, signals: Signals, signal: AbortSignal) {
    const placeOf = ({ clientX, clientY }: PointerEvent): Point => {
      const { left, top } = surface.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const down = (event: PointerEvent): void => {
      if (event.pointerType !== 'touch') return;
      // Or the browser would follow the touch with a click of the mouse.
      event.preventDefault();
      signals.using('touch');
      const centre = placeOf(event);
      const hand = centre.x < surface.clientWidth / 2 ? 'move' : 'aim';
      this.sticks.value = {
        ...this.sticks.value,
        [hand]: { pointerId: event.pointerId, centre, thumb: centre },
      };
    };
    const lift = ({ pointerId }: PointerEvent): void => this.change(pointerId, () => null);
    const drag = (event: PointerEvent): void =>
      this.change(event.pointerId, (stick) => ({ ...stick, thumb: placeOf(event) }));
    surface.addEventListener('pointerdown', down, { signal });
    addEventListener('pointermove', drag, { signal });
    addEventListener('pointerup', lift, { signal });
    addEventListener('pointercancel', lift, { signal });
    clickForSecondFinger(signal);
  }

  intent(): Intent {
    const { move, aim } = this.sticks.value;
    const aiming = tilt(aim);
    const isAiming = aiming.x !== 0 || aiming.y !== 0;
    const held: Button[] = isAiming ? ['fire'] : [];
    if (move && distance(move.centre, move.thumb) >= SPRINT_REACH) held.push('sprint');
    return { move: tilt(move), aim: isAiming ? aiming : null, held };
  }

  release(): void {
    this.sticks.value = { move: null, aim: null };
  }

  private change(pointerId: number, change: (stick: Stick) => Stick | null): void {
    for (const [hand, stick] of Object.entries(this.sticks.value)) {
      if (stick?.pointerId === pointerId)
        this.sticks.value = { ...this.sticks.value, [hand]: change(stick) };
    }
  }
}
