import type { Bot } from '../../../../core/sim/bot.ts';
import type { Input } from '../../rules/campaign/types.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';

/** It plays whatever it can at the first hero, and takes the first of whatever is offered. */
export const NAIVE: Bot<Campaign> = {
  next({ options }): Input {
    const open = options.find(({ input, shut }) => !shut && input.verb !== 'sacrifice');
    return open?.input ?? { verb: 'end' };
  },
};
