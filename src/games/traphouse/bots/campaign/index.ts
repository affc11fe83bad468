import type { Bots } from '../../../../core/sim/bot.ts';
import type { Traphouse } from '../../rules/types.ts';
import { bots as endless, flailing } from '../index.ts';
import { partyOf } from '../party.ts';
import type { Skills } from './skilled.ts';
import { CampaignBot, SKILLS } from './skilled.ts';

/** It finds its way, takes what comes first, and in a fight stands, shoots and throws its traps. */
const NAIVE: Skills = {
  ...SKILLS,
  taste: {
    perk: () => 1,
    offer: ({ denial, kind }) => Number(!denial && kind !== 'stairs'),
    route: () => 0,
  },
  dodges: false,
  steps: false,
};

export const bots: Bots<Traphouse> = {
  ...endless,
  create: (strategy, dice, _orders, tuning) =>
    partyOf(() =>
      strategy === 'random'
        ? flailing(dice)
        : new CampaignBot(tuning, strategy === 'naive' ? NAIVE : SKILLS),
    ),
};
