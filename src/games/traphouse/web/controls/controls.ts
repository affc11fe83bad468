import { type Signal, signal } from '@preact/signals';
import { optional } from '../../../../ui/optional.ts';
import { preferences } from '../../../../ui/preferences.ts';
import type { Tuning } from '../../content/tuning.ts';
import { type Point, toward, wrapAngle } from '../../rules/geometry.ts';
import { BUTTONS, type Button, FULL_TILT, type Intent } from '../../rules/input.ts';
import type { View } from '../../rules/view-types.ts';
import { ANY_WAY, assisted, NEAR_THE_AIM } from './assist.ts';
import { GamepadControls } from './gamepad.ts';
import type { Device, Holder, Signals } from './intent.ts';
import { KeyboardAndMouse } from './keyboard.ts';
import { Thrift } from './thrift.ts';
import { TouchControls } from './touch.ts';

/** Whichever of the keyboard and the touch screen was last used. */
export const keysDevice = signal<Device>(
  optional(() => matchMedia('(pointer: coarse)').matches) ? 'touch' : 'keyboard',
);

/** The device last used, which decides what the tips and buttons say. It outlasts a run. */
export const device = signal(keysDevice.value);

export function deviceOf(holder: Exclude<Holder, 'bot'>): Device {
  return holder === 'keys' ? keysDevice.peek() : 'gamepad';
}

const SWING_ASSIST_REACH = 150;

/** What a person's controls need of the game round them. */
export interface Setting {
  readonly surface: HTMLElement;
  readonly tuning: Tuning;
  open: Signals['open'];
  /** The place under a point of the surface. */
  toWorld(pointer: Point): Point;
  warn(warning: string, view: View): void;
}

/** Gathers one person's keyboard, mouse, gamepad and touch into one intent a tick. */
export class Controls implements Signals {
  readonly touch: TouchControls | undefined;
  readonly open: Signals['open'];
  readonly device: Signal<Device>;
  private readonly gamepad: GamepadControls | undefined;
  private readonly keyboard: KeyboardAndMouse | undefined;
  private readonly setting: Setting;
  private readonly thrift: Thrift;
  private presses: Button[] = [];
  private potionSlot = 0;
  private potionTurn = 0;

  /** If he `isAlone`, with no other person playing, every device is his. */
  constructor(
    setting: Setting,
    until: AbortSignal,
    holder: Exclude<Holder, 'bot'>,
    isAlone: boolean,
  ) {
    const { surface, tuning } = setting;
    this.setting = setting;
    this.open = setting.open;
    this.thrift = new Thrift(tuning);
    if (isAlone) this.gamepad = new GamepadControls(this, tuning.hasElements);
    else if (holder !== 'keys')
      this.gamepad = new GamepadControls(this, tuning.hasElements, holder);
    if (isAlone || holder === 'keys') {
      this.keyboard = new KeyboardAndMouse(surface, this, until);
      this.touch = new TouchControls(surface, this, until);
    }
    this.device = isAlone ? device : signal(deviceOf(holder));
  }

  /** The mouse, if that is what aims. */
  get pointer(): Point | null {
    return (this.device.value === 'keyboard' && this.keyboard?.pointer) || null;
  }

  /** Called on every frame, with whether the game is being played or a menu is up. */
  follow(isLive: boolean): void {
    this.gamepad?.poll(isLive);
    this.keyboard?.lock.allow(isLive);
  }

  using(used: Device): void {
    this.device.value = used;
    if (used !== 'gamepad') keysDevice.value = used;
  }

  press(button: Button): void {
    const needsKit = button === 'trap' || button === 'skill';
    if (!needsKit || this.setting.tuning.hasElements) this.presses.push(button);
  }

  drink(slot: number): void {
    this.potionSlot = slot;
    this.press('drink');
  }

  turnPotion(step: number): void {
    this.potionTurn = step;
  }

  /** Lets go of everything, since no key-up comes while another window has the focus. */
  release(): void {
    this.keyboard?.release();
    this.touch?.release();
    this.presses = [];
    this.potionSlot = 0;
    this.potionTurn = 0;
  }

  next(view: View): Intent {
    const { input, warning } = this.thrift.check(view, this.sample(view));
    if (warning) this.setting.warn(warning, view);
    return input;
  }

  private sample(view: View): Intent {
    const target = this.pointer && this.setting.toWorld(this.pointer);
    const intents = [this.keyboard, this.gamepad, this.touch].flatMap(
      (each) => each?.intent() ?? [],
    );
    const move = intents.map((intent) => intent.move).find(({ x, y }) => x !== 0 || y !== 0);
    const buttons = new Set([...intents.flatMap(({ held }) => held), ...this.presses]);
    // A button pressed twice since the last tick acts again on the next.
    this.presses = this.presses.filter((button, index) => this.presses.indexOf(button) < index);
    const stick = intents.find((intent) => intent.aim)?.aim ?? undefined;
    const aim = target ? toward(view.player, target) : stickAim(view, stick, move, buttons);
    const potion = this.potionSlot || nextPotion(view, this.potionTurn);
    this.potionSlot = 0;
    this.potionTurn = 0;
    return {
      moveX: Math.round((move?.x ?? 0) * FULL_TILT) | 0,
      moveY: Math.round((move?.y ?? 0) * FULL_TILT) | 0,
      aim: wrapAngle(aim ? (Math.atan2(aim.y, aim.x) * 1800) / Math.PI : view.player.aim * 10),
      buttons: [...buttons].reduce((bits, button) => bits | BUTTONS[button], 0),
      potion,
      perk: 0,
    };
  }
}

/** With the aiming stick at rest he faces the way he walks, unless he is still firing. */
function stickAim(
  view: View,
  stick: Point | undefined,
  move: Point | undefined,
  buttons: ReadonlySet<Button>,
): Point | undefined {
  const { aimAssist } = preferences.peek();
  if (stick) return aimAssist ? assisted(stick, view, NEAR_THE_AIM) : stick;
  const angle = (view.player.aim * Math.PI) / 180;
  const facing = { x: Math.cos(angle), y: Math.sin(angle) };
  // One thumb cannot both aim and press the swing button.
  if (buttons.has('melee') && aimAssist) return assisted(facing, view, ANY_WAY, SWING_ASSIST_REACH);
  if (buttons.has('trap') && aimAssist) return assisted(facing, view, ANY_WAY);
  return buttons.has('fire') ? undefined : move;
}

/** The next slot that holds a potion, from 1, or 0 for no change. */
function nextPotion({ player: { potions, potionSlot } }: View, step: number): number {
  for (let turn = 1; step !== 0 && turn < potions.length; turn++) {
    const slot = (potionSlot + turn * step + potions.length) % potions.length;
    if (potions[slot]) return slot + 1;
  }
  return 0;
}
