import type { Bot } from '../../../../core/sim/bot.ts';
import type { Dice } from '../../../../core/sim/dice.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { Deep } from '../../rules/deep/view-types.ts';

/** It follows the draught, takes the first offer, and casts Fireball until it must use its staff. */
export function naive(dice: Dice): Bot<Deep> {
  return {
    next({ moves, doors, holds }): Input {
      const open = moves.filter(({ shut }) => !shut).map(({ input }) => input);
      const walks = open.filter(
        (input) =>
          input.verb === 'walk' &&
          doors.some(({ direction, hasDraught }) => direction === input.door && hasDraught),
      );
      return (
        open.find(({ verb }) => verb === 'drink') ??
        open.find((input) => input.verb === 'cast' && input.spell === 'fireball') ??
        open.find(({ verb }) => verb === 'staff') ??
        open.find((input) => input.verb === 'take' && input.spell !== 'fireball') ??
        open.find(({ verb }) => verb === 'ambush' && holds === 'stairs') ??
        dice.pick(walks.length > 0 ? walks : open)
      );
    },
  };
}
