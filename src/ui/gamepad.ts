import { optional } from './optional.ts';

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

/** A stick comes back to the middle and stays there, which a trigger or a throttle does not. */
const SETTLING_MS = 1000;

interface Reading {
  readonly move: Tilt;
  readonly aim: Tilt;
  readonly held: readonly number[];
}

/** Learns a pad with no standard mapping, on which anything may rest at an end or be switched on. */
class UnmappedPad {
  /** The axes that were off centre when the pad was first seen, each with when it last was. */
  private readonly offCentre = new Map<number, number>();
  private stuck: readonly number[];

  constructor(pad: Gamepad, now: number) {
    for (const [axis, value] of pad.axes.entries())
      if (Math.abs(value) > DEAD_ZONE) this.offCentre.set(axis, now);
    this.stuck = heldOn(pad);
  }

  read(pad: Gamepad, now: number): Reading {
    const { axes } = pad;
    for (const [axis, since] of this.offCentre) {
      if (Math.abs(axes[axis] ?? 0) > DEAD_ZONE) this.offCentre.set(axis, now);
      else if (now - since >= SETTLING_MS) this.offCentre.delete(axis);
    }
    const held = heldOn(pad);
    this.stuck = this.stuck.filter((button) => held.includes(button));
    const [x = 0, y = 0] = axes.map((value, axis) => (this.offCentre.has(axis) ? 0 : value));
    // Many such pads put a trigger between their sticks.
    const [aimX = 0, aimY = 0] = axes.filter((_, axis) => axis > 1 && !this.offCentre.has(axis));
    return {
      move: tiltOf(x, y),
      aim: tiltOf(aimX, aimY),
      held: held.filter((button) => !this.stuck.includes(button)),
    };
  }
}

/** Shared by every reader, since a new one may first look while a stick is pushed. */
const unmapped = new Map<string, UnmappedPad>();

function heldOn({ buttons }: Gamepad): number[] {
  return buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
}

function read(pad: Gamepad, now: number): Reading {
  if (pad.mapping === 'standard') {
    const [x = 0, y = 0, aimX = 0, aimY = 0] = pad.axes;
    return { move: tiltOf(x, y), aim: tiltOf(aimX, aimY), held: heldOn(pad) };
  }
  const name = `${pad.index} ${pad.id}`;
  const known = unmapped.get(name) ?? new UnmappedPad(pad, now);
  unmapped.set(name, known);
  return known.read(pad, now);
}

function isTilted({ x, y }: Tilt): boolean {
  return x !== 0 || y !== 0;
}

/** By index, with gaps where one has been unplugged. */
function gamepads(): readonly (Gamepad | null)[] {
  return optional(() => [...navigator.getGamepads()]) ?? [];
}

/** The index of each gamepad that is there. A browser hides them all until one is pressed. */
export function connectedPads(): number[] {
  return gamepads().flatMap((pad, index) => (pad ? index : []));
}

export class Pad {
  move: Tilt = { x: 0, y: 0 };
  aim: Tilt = { x: 0, y: 0 };
  private held = new Set<number>();
  private before = new Set<number>();
  private readonly only: number | undefined;

  /** The gamepad at an index, or with none every gamepad read as one. */
  constructor(only?: number) {
    this.only = only;
  }

  poll(now = performance.now()): void {
    const readings = gamepads().flatMap((pad, index) =>
      pad && index === (this.only ?? index) ? read(pad, now) : [],
    );
    this.move = readings.map(({ move }) => move).find(isTilted) ?? { x: 0, y: 0 };
    this.aim = readings.map(({ aim }) => aim).find(isTilted) ?? { x: 0, y: 0 };
    this.before = this.held;
    this.held = new Set(readings.flatMap(({ held }) => held));
  }

  isHeld(button: PadButton): boolean {
    return this.held.has(BUTTONS[button]);
  }

  /** Whether it went down between the last two polls. */
  wasPressed(button: PadButton): boolean {
    return this.isHeld(button) && !this.before.has(BUTTONS[button]);
  }

  get isInUse(): boolean {
    return this.held.size > 0 || [this.move, this.aim].some(isTilted);
  }
}
