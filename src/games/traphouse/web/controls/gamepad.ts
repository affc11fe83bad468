import { Pad, type PadButton } from '../../../../ui/gamepad.ts';
import { beginPress, endPress } from '../../../../ui/presses/press.ts';
import type { Button } from '../../rules/input.ts';
import type { Intent, Signals } from './intent.ts';

const HELD: readonly (readonly [PadButton, Button])[] = [
  ['rightTrigger', 'fire'],
  ['rightBumper', 'melee'],
  ['leftTrigger', 'sprint'],
  ['leftStick', 'sprint'],
];

const PRESSES: readonly (readonly [PadButton, Button])[] = [
  ['a', 'use'],
  ['b', 'dodge'],
  ['leftBumper', 'dodge'],
  ['x', 'reload'],
  ['y', 'swap'],
  ['up', 'drink'],
];

/** Where there is a kit, it takes two buttons that each had a twin. */
const KIT: readonly (readonly [PadButton, Button])[] = [
  ['leftTrigger', 'trap'],
  ['b', 'skill'],
];

export class GamepadControls {
  private readonly pad: Pad;
  private readonly signals: Signals;

  private readonly held: typeof HELD;
  private readonly presses: typeof PRESSES;
  private wasLive = false;

  /** With no `index`, it reads every gamepad. */
  constructor(signals: Signals, hasKit: boolean, index?: number) {
    this.pad = new Pad(index);
    const kit = hasKit ? KIT : [];
    const isFree = ([padButton]: (typeof HELD)[number]): boolean =>
      kit.every(([taken]) => taken !== padButton);
    this.held = HELD.filter(isFree);
    this.presses = [...PRESSES.filter(isFree), ...kit];
    this.signals = signals;
  }

  /** Called on every frame, even under a menu, so that the press which closes one does nothing more. */
  poll(isLive: boolean): void {
    const { pad, signals } = this;
    pad.poll();
    if (pad.isInUse) signals.using('gamepad');
    // The menus may have had this frame's press first, and closed on it.
    const acts = isLive && this.wasLive;
    this.wasLive = isLive;
    if (!acts) return;
    if (pad.wasPressed('a')) {
      // The menus may look at the pad only after this press has brought one up, and take it for their own.
      beginPress('pad a', performance.now());
      endPress('pad a');
    }
    for (const [padButton, button] of this.presses)
      if (pad.wasPressed(padButton)) signals.press(button);
    if (pad.wasPressed('left')) signals.turnPotion(-1);
    if (pad.wasPressed('right')) signals.turnPotion(1);
    if (pad.wasPressed('start')) signals.open('pause');
    if (pad.wasPressed('back')) signals.open('map');
  }

  intent(): Intent {
    const { pad } = this;
    return {
      move: pad.move,
      aim: pad.aim.x === 0 && pad.aim.y === 0 ? null : pad.aim,
      held: this.held.filter(([padButton]) => pad.isHeld(padButton)).map(([, button]) => button),
    };
  }
}
