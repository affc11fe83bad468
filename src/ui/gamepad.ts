/** Places in the standard mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  back: 8,
  start: 9,
  leftStick: 10,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export type PadButton = keyof typeof BUTTONS;

export interface Tilt {
  readonly x: number;
  readonly y: number;
}

/** A worn stick rests as far off centre as this. */
const DEAD_ZONE = 0.22;

/** Nothing within the dead zone, and from its edge a smooth rise to full tilt. */
export function tiltOf(x: number, y: number): Tilt {
  const size = Math.hypot(x, y);
  if (size <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = Math.min(1, (size - DEAD_ZONE) / (0.95 - DEAD_ZONE)) / size;
  return { x: x * scale, y: y * scale };
}

/** Every connected gamepad, read as one. */
export class Pad {
  move: Tilt = { x: 0, y: 0 };
  aim: Tilt = { x: 0, y: 0 };
  private held = new Set<number>();
  private before = new Set<number>();

  poll(): void {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    const stick = (axis: number): Tilt =>
      pads
        .map(({ axes }) => tiltOf(axes[axis] ?? 0, axes[axis + 1] ?? 0))
        .find(({ x, y }) => x !== 0 || y !== 0) ?? { x: 0, y: 0 };
    this.move = stick(0);
    this.aim = stick(2);
    this.before = this.held;
    this.held = new Set(
      pads.flatMap(({ buttons }) =>
        buttons.flatMap(({ pressed }, index) => (pressed ? [index] : [])),
      ),
    );
  }

  isHeld(button: PadButton): boolean {
    return this.held.has(BUTTONS[button]);
  }

  /** Whether it went down between the last two polls. */
  wasPressed(button: PadButton): boolean {
    return this.isHeld(button) && !this.before.has(BUTTONS[button]);
  }

  get isInUse(): boolean {
    return this.held.size > 0 || [this.move, this.aim].some(({ x, y }) => x !== 0 || y !== 0);
  }
}
