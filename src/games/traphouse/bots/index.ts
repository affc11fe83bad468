import type { Bots } from '../../../core/sim/bot.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import { census } from '../review/census.ts';
import { FULL_TURN } from '../rules/geometry.ts';
import { BUTTONS, FULL_TILT, IDLE, type Intent } from '../rules/input.ts';
import type { Traphouse } from '../rules/types.ts';
import { REACTION_TICKS } from './danger.ts';
import { NaiveBot } from './naive.ts';
import { type HunterBot, partyOf } from './party.ts';
import { SkilledBot } from './skilled.ts';

/** It holds the controls any way at all, and changes its grip no faster than a player could. */
export function flailing(dice: Dice): HunterBot {
  let held = IDLE;
  return {
    play({ tick, perks }): Intent {
      if (perks.length > 0) return { ...IDLE, perk: dice.between(1, perks.length) };
      const tilt = (): number => dice.between(-1, 1) * FULL_TILT || 0;
      if (tick % (2 * REACTION_TICKS) === 0) {
        held = {
          ...IDLE,
          moveX: tilt(),
          moveY: tilt(),
          aim: dice.between(0, FULL_TURN - 1),
          buttons: dice.between(0, BUTTONS.retry - 1),
        };
      }
      return held;
    },
  };
}

export const bots: Bots<Traphouse> = {
  // An hour of play.
  mostTurns: 60 * 60 * 60,
  census,
  create: (strategy, dice, _orders, tuning) =>
    partyOf(() =>
      strategy === 'skilled'
        ? new SkilledBot(tuning)
        : strategy === 'naive'
          ? new NaiveBot(tuning)
          : flailing(dice),
    ),
};
