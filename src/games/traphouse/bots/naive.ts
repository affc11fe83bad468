import type { Tuning } from '../content/tuning.ts';
import { distance } from '../rules/geometry.ts';
import { BUTTONS, IDLE, type Intent } from '../rules/input.ts';
import type { View } from '../rules/view-types.ts';
import { aimFrom } from './aim.ts';
import { REACTION_TICKS } from './danger.ts';
import type { Duty, HunterBot } from './party.ts';
import { SkilledBot } from './skilled.ts';

/** It finds its way as the skilled bot does, but in a fight it stands and shoots at what is nearest. */
export class NaiveBot implements HunterBot {
  private readonly guide: SkilledBot;
  private readonly memory: View[] = [];

  constructor(tuning: Tuning) {
    this.guide = new SkilledBot(tuning);
  }

  get isBusy(): boolean {
    return this.guide.isBusy;
  }

  play(view: View, duty?: Duty): Intent {
    const guided = this.guide.play(view, duty);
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
