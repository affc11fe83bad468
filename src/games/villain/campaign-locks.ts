import type { Lock, Locks, PastEnding } from '../../core/sim/contract.ts';
import { tierLocks } from '../../kit/tiers.ts';
import { type CharacterId, ROSTER } from './content/campaign/roster.ts';
import { TIERS } from './content/campaign/tiers.ts';

const FIRST_STOP_OF_ACT = { 2: 12, 3: 23 } as const;
const LAST_STOP = 34;

/** A march that goes on after its win can only end lost. */
function wasWon({ status, depth }: PastEnding): boolean {
  return status === 'won' || depth > LAST_STOP;
}

function villainLock(id: CharacterId, how: string, isOpenedBy: Lock['isOpenedBy']): Lock {
  return { setting: 'character', value: id, name: ROSTER[id].name, how, isOpenedBy };
}

function untilAct(id: CharacterId, act: keyof typeof FIRST_STOP_OF_ACT): Lock {
  const how = `Reach act ${act} of the campaign.`;
  return villainLock(id, how, ({ depth }) => depth >= FIRST_STOP_OF_ACT[act]);
}

export const locks: Locks = {
  game: 'villain',
  mode: 'campaign',
  all: [
    untilAct('chandler', 2),
    untilAct('leech', 3),
    villainLock('mummer', 'Win the campaign.', wasWon),
    ...tierLocks(TIERS, 'villain', wasWon),
  ],
};
