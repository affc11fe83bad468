import { DECIDING_MS } from '../../../../ui/presses/press.ts';
import type { Tuning } from '../../content/tuning.ts';
import { seconds, TICKS_A_SECOND } from '../../content/units.ts';
import { BUTTONS, type Input, isHeld } from '../../rules/input.ts';
import type { View } from '../../rules/view-types.ts';
import { isSpare, potionTicks } from '../../text/loot.ts';
import { lootName } from '../../text/names.ts';

const DECIDING_TICKS = seconds(DECIDING_MS / 1000);
/** How long a warning stands, for a second press to overrule it. */
const WARNING_TICKS = seconds(2.2);

type Spending = 'drink' | 'use';

interface Checked {
  readonly input: Input;
  readonly warning?: string | undefined;
}

/** A fight has no time for a question, so a wasteful press is held back once, with a warning. */
export class Thrift {
  private readonly tuning: Tuning;
  private warned = { of: '', at: 0 };
  /** When the use button last took or opened something. */
  private usedAt = Number.NEGATIVE_INFINITY;

  constructor(tuning: Tuning) {
    this.tuning = tuning;
  }

  check(view: View, asked: Input): Checked {
    let input = asked;
    let warning: string | undefined;
    const holdBack = (button: Spending): void => {
      input = { ...input, buttons: input.buttons & ~BUTTONS[button] };
    };
    if (isHeld(asked, 'use') && this.stumblesDown(view)) holdBack('use');
    for (const button of ['drink', 'use'] as const) {
      const waste = isHeld(asked, button) ? this.wasteOf(button, view, asked) : undefined;
      if (!waste || this.insists(waste.of, view.tick)) continue;
      holdBack(button);
      warning = waste.warning;
    }
    return { input, warning };
  }

  /** The second half of a double press, which finds the stairs where the loot was. */
  private stumblesDown({ prompt, tick }: View): boolean {
    const stumbles = prompt?.kind === 'stairs' && tick - this.usedAt < DECIDING_TICKS;
    if (stumbles || (prompt && prompt.kind !== 'stairs')) this.usedAt = tick;
    return stumbles;
  }

  private wasteOf(
    button: Spending,
    { player, prompt }: View,
    input: Input,
  ): { readonly of: string; readonly warning: string } | undefined {
    const { tuning } = this;
    if (button === 'use') {
      if (!prompt?.loot || !isSpare(prompt.loot, player, tuning)) return undefined;
      const warning = `Your ${lootName(prompt.loot, tuning)} is full. Press again to use this one up`;
      return { of: prompt.loot, warning };
    }
    const potion = player.potions[input.potion > 0 ? input.potion - 1 : player.potionSlot];
    const left = player.effects.find((effect) => effect.potion === potion)?.ticks ?? 0;
    // Another of a kind only restarts the time. Late on, that is a fair thing to want.
    if (!potion || left <= potionTicks(potion, tuning, player.perks) / 2) return undefined;
    const time = `${Math.ceil(left / TICKS_A_SECOND)} s`;
    const warning = `${lootName(potion, tuning)} has ${time} left. Press again to drink another`;
    return { of: potion, warning };
  }

  /** Whether the warning has been up for long enough to be read. */
  private insists(on: string, tick: number): boolean {
    const since = tick - this.warned.at;
    const insists = this.warned.of === on && since >= DECIDING_TICKS && since <= WARNING_TICKS;
    this.warned = { of: insists ? '' : on, at: tick };
    return insists;
  }
}
