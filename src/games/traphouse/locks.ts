import type { Lock, Locks, PastEnding } from '../../core/sim/contract.ts';
import { tierLocks } from '../../kit/tiers.ts';
import type { CharacterId } from './content/campaign/hunters.ts';
import { CHARACTERS } from './content/campaign/hunters.ts';
import { TIERS } from './content/campaign/tiers.ts';

const LAST_FLOOR = 10;

/** A run that goes round again after its win can only end lost. */
function wasWon({ status, depth }: PastEnding): boolean {
  return status === 'won' || depth > LAST_FLOOR;
}

function untilFloor(id: CharacterId, floor: number): Lock {
  const how = `Reach floor ${floor} of the campaign.`;
  return {
    setting: 'character',
    value: id,
    name: CHARACTERS[id].name,
    how,
    isOpenedBy: ({ depth }) => depth >= floor,
  };
}

export const locks: Locks = {
  game: 'traphouse',
  mode: 'campaign',
  all: [
    untilFloor('bodkin', 3),
    untilFloor('ladle', 5),
    untilFloor('wisp', 9),
    ...tierLocks(TIERS, 'hunter', wasWon),
  ],
};
