import type { Bot } from '../../../core/sim/bot.ts';
import type { Tuning } from '../content/tuning.ts';
import { distance } from '../rules/geometry.ts';
import { BUTTONS, IDLE, type Input } from '../rules/input.ts';
import type { Traphouse } from '../rules/types.ts';
import type { View } from '../rules/view-types.ts';
import { aimFrom } from './aim.ts';
import { REACTION_TICKS } from './danger.ts';
import { SkilledBot } from './skilled.ts';

/** It finds its way as the skilled bot does, but in a fight it stands and shoots at what is nearest. */
export class NaiveBot implements Bot<Traphouse> {
  private readonly guide: SkilledBot;
  private readonly memory: View[] = [];

  constructor(tuning: Tuning) {
    this.guide = new SkilledBot(tuning);
  }

  next(view: View): Input {
    const guided = this.guide.next(view);
    if (view.perks.length > 0) return { ...IDLE, perk: 1 };
    this.memory.push(view);
    if (this.memory.length > REACTION_TICKS + 1) this.memory.shift();
    const { player } = view;
    const [nearest] = (this.memory[0]?.monsters ?? []).toSorted(
      (a, b) => distance(player, a) - distance(player, b),
    );
    const hasShot = (guided.buttons & BUTTONS.fire) !== 0;
    if (!nearest || !hasShot)
      return {
        ...guided,
        buttons: guided.buttons & ~(BUTTONS.dodge | BUTTONS.sprint | BUTTONS.melee),
      };
    const buttons = BUTTONS.fire | (guided.buttons & (BUTTONS.drink | BUTTONS.swap));
    return { ...IDLE, aim: aimFrom(player, nearest), buttons, potion: guided.potion };
  }
}
