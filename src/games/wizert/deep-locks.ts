import type { Locks } from '../../core/sim/contract.ts';
import { tierLocks } from '../../kit/tiers.ts';
import { TIERS } from './content/deep/tiers.ts';

export const locks: Locks = {
  game: 'wizert',
  mode: 'deep',
  all: tierLocks(TIERS, null, ({ status }) => status === 'won'),
};
