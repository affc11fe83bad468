import type { Lock, Locks } from '../../core/sim/contract.ts';
import { tierLocks } from '../../kit/tiers.ts';
import type { CharacterId } from './content/campaign/hunters.ts';
import { CHARACTERS } from './content/campaign/hunters.ts';
import { TIERS } from './content/campaign/tiers.ts';

const LAST_FLOOR = 10;

/** A hunter's lock, which a feat is made from. */
export interface FloorLock extends Lock {
  readonly floor: number;
  readonly feat: string;
}

function untilFloor(id: CharacterId, floor: number, feat: string): FloorLock {
  const how = `Reach floor ${floor} of the campaign.`;
  return {
    setting: 'character',
    value: id,
    name: CHARACTERS[id].name,
    how,
    floor,
    feat,
    isOpenedBy: ({ depth }) => depth >= floor,
  };
}

export const HUNTER_LOCKS = {
  bodkin: untilFloor('bodkin', 3, 'below-stairs'),
  ladle: untilFloor('ladle', 5, 'wet-feet'),
  wisp: untilFloor('wisp', 9, 'behind-the-scenes'),
};

export const locks: Locks = {
  game: 'traphouse',
  mode: 'campaign',
  all: [...Object.values(HUNTER_LOCKS), ...tierLocks(TIERS, 'hunter', LAST_FLOOR)],
};
