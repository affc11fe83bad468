import type { Bot } from '../../../core/sim/bot.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import type { Input, Wizert } from '../rules/types.ts';

/** It always attacks, and walks at the draught, or anywhere if there is none. */
export function naive(dice: Dice): Bot<Wizert> {
  return {
    next({ enemy, mp, fireball, exits, hunt }): Input {
      if (hunt?.offers.length) return 'take 1';
      if (enemy) return mp >= fireball.cost ? 'attack' : 'flee';
      return dice.pick(hunt?.senses?.draught ?? exits);
    },
  };
}
