import { counted } from '../../../../kit/prose.ts';
import type { Refusal } from '../../rules/deep/types.ts';
import { STATS } from './describe.ts';

const REASONS: Readonly<Record<Exclude<Refusal['kind'], 'short'>, string>> = {
  over: 'This run is over. Choose "again" for another',
  'not-now': 'That cannot be done just now',
  'in-fight': 'Not in the middle of a fight',
  'no-fight': 'That is for a fight',
  wall: 'There is no door that way',
  locked: 'It is locked, and you have no key',
  'no-way-out': 'There is no getting away',
  swallowed: 'Swallowed: cast another spell first',
  'one-quick': 'Only one quick spell a turn',
  'one-potion': 'Only one potion a turn',
  'walled-up': 'That foe is walled up',
  'no-use': 'It would do nothing here',
  owned: 'You have that already',
  honed: 'Honed already',
  'pack-full': 'Your pack is full',
  'boss-below': "A boss's floor is too thick",
};

export function reasonOf(refusal: Refusal): string {
  if (refusal.kind !== 'short') return REASONS[refusal.kind];
  const { of, needs } = refusal;
  return `You need ${of === 'keys' || of === 'potions' ? counted(needs, of.slice(0, -1)) : `${needs} ${STATS[of]}`}`;
}
