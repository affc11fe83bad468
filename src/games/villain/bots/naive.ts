import type { Bot } from '../../../core/sim/bot.ts';
import { at } from '../../../kit/lookup.ts';
import type { Input } from '../rules/types.ts';
import type { Revenge } from '../rules/view-types.ts';

/** It raids at once, casts its first spell while it can, and otherwise takes the first choice. */
export const NAIVE: Bot<Revenge> = {
  next({ screen, options, shortcuts, depth }): Input {
    if (depth === 0) return { verb: 'raid' };
    if (screen !== 'battle')
      return at(
        options.filter(({ shut }) => !shut),
        0,
      ).input;
    const spell = shortcuts.find(({ input }) => input.verb === 'cast');
    return spell && !spell.shut ? spell.input : { verb: 'strike' };
  },
};
