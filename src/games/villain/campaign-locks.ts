import type { Lock, Locks } from '../../core/sim/contract.ts';
import { tierLocks } from '../../kit/tiers.ts';
import { MILESTONES, type Milestone, wasWon } from './campaign-milestones.ts';
import { ROSTER } from './content/campaign/roster.ts';
import { TIERS } from './content/campaign/tiers.ts';

function villainLock({ id, text, opens, isReached }: Milestone): Lock {
  const { name } = ROSTER[opens];
  return { setting: 'character', value: opens, name, how: text, isOpenedBy: isReached, feat: id };
}

export const locks: Locks = {
  game: 'villain',
  mode: 'campaign',
  all: [...Object.values(MILESTONES).map(villainLock), ...tierLocks(TIERS, 'villain', wasWon)],
};
