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

export class GamepadControls {
  private readonly pad = new Pad();
  private readonly signals: Signals;

  constructor(signals: Signals) {
    this.signals = signals;
  }

  /** Called on every frame, even under a menu, so that the press which closes one does nothing more. */
  poll(isLive: boolean): void {
    const { pad, signals } = this;
    pad.poll();
    if (pad.isInUse) signals.using('gamepad');
    if (!isLive) return;
    if (pad.wasPressed('a')) {
      // The menus may look at the pad only after this press has brought one up, and take it for their own.
      beginPress('pad a', performance.now());
      endPress('pad a');
    }
    for (const [padButton, button] of PRESSES) if (pad.wasPressed(padButton)) signals.press(button);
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
      held: HELD.filter(([padButton]) => pad.isHeld(padButton)).map(([, button]) => button),
    };
  }
}
