import type { Lock, Locks } from '../../core/sim/contract.ts';
import { tierLocks } from '../../kit/tiers.ts';
import { KITS } from './content/deep/kits.ts';
import { TIERS } from './content/deep/tiers.ts';

const kitLocks = KITS.flatMap(({ id, name, openedBy }): Lock | [] =>
  openedBy
    ? {
        setting: 'kit',
        value: id,
        name: `The ${name}'s kit`,
        how: `Earn the feat ${openedBy.name}.`,
        feat: openedBy.id,
        isOpenedBy: () => false,
      }
    : [],
);

export const locks: Locks = {
  game: 'wizert',
  mode: 'deep',
  all: [...tierLocks(TIERS), ...kitLocks],
};
