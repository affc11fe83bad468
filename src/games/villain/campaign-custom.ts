import type { Custom } from '../../core/sim/contract.ts';
import { ROSTER } from './content/campaign/roster.ts';
import { TIERS } from './content/campaign/tiers.ts';
import { TWISTS } from './content/campaign/twists.ts';

export const custom: Custom = {
  choices: [
    {
      setting: 'character',
      label: 'Villain',
      values: Object.entries(ROSTER).map(([value, { name }]) => ({ value, name })),
    },
    {
      setting: 'tier',
      label: 'Tier',
      values: TIERS.map(({ name }, value) => ({ value, name: `Tier ${value} (${name})` })),
    },
  ],
  twists: TWISTS,
};
