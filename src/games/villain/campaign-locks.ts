import type { Lock, Locks, Result } from '../../core/sim/contract.ts';
import { wasWon } from '../../kit/results.ts';
import { tierLocks } from '../../kit/tiers.ts';
import { type CharacterId, ROSTER } from './content/campaign/roster.ts';
import { TIERS } from './content/campaign/tiers.ts';

const FIRST_STOP_OF_ACT = { 2: 12, 3: 23 } as const;
const LAST_STOP = 34;

/** What opens a villain. A lock asks it of past endings, and a feat of the march that it judges. */
export interface Milestone {
  /** The id of its feat. */
  readonly id: string;
  readonly text: string;
  readonly opens: CharacterId;
  isReached(result: Result): boolean;
}

function act(number: keyof typeof FIRST_STOP_OF_ACT, id: string, opens: CharacterId): Milestone {
  return {
    id,
    text: `Reach act ${number} of the campaign.`,
    opens,
    isReached: ({ depth }) => depth >= FIRST_STOP_OF_ACT[number],
  };
}

export const MILESTONES = {
  secondAct: act(2, 'out-of-the-parish', 'chandler'),
  thirdAct: act(3, 'works-outing', 'leech'),
  win: {
    id: 'lighting-down-time',
    text: 'Win the campaign.',
    opens: 'mummer',
    isReached: (result: Result): boolean => wasWon({ goal: LAST_STOP }, result),
  },
} satisfies Record<string, Milestone>;

function villainLock({ id, text, opens, isReached }: Milestone): Lock {
  const { name } = ROSTER[opens];
  return { setting: 'character', value: opens, name, how: text, isOpenedBy: isReached, feat: id };
}

export const locks: Locks = {
  game: 'villain',
  mode: 'campaign',
  all: [...Object.values(MILESTONES).map(villainLock), ...tierLocks(TIERS, 'villain', LAST_STOP)],
};
