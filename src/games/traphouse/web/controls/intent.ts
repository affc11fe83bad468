import type { Preferences } from '../../../../core/storage/preferences.ts';
import type { Point } from '../../rules/geometry.ts';
import type { Button } from '../../rules/input.ts';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** Who plays a seat: the keyboard, mouse and touch screen, a bot, or the gamepad at an index. */
export type Holder = Preferences['seats'][number];

/** What one device is asking for just now. */
export interface Intent {
  readonly move: Point;
  /** A stick's direction, if one is being pushed. */
  readonly aim: Point | null;
  readonly held: readonly Button[];
}

/** Where devices send what happens once, so that a tap between two ticks is not lost. */
export interface Signals {
  using(device: Device): void;
  press(button: Button): void;
  /** From 1. It chooses that potion, and drinks it. */
  drink(slot: number): void;
  turnPotion(step: number): void;
  open(menu: 'pause' | 'map'): void;
}
