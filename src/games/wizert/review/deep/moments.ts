// Questions that the Deep's feats ask of a moment.

import type { Moment } from '../../../../core/sim/review.ts';
import { has } from '../../../../kit/moments.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { Deep } from '../../rules/deep/view-types.ts';

export type Now = Moment<Deep>;

export function isBoss({ tuning }: Now, foe: FoeId): boolean {
  return tuning.pools.bosses.includes(foe);
}

export function beginsFight(now: Now): boolean {
  return has(now, 'met');
}

/** The last foe of a boss's fight has fallen, and he has not. That foe may be the boss's helper. */
export function winsBossFight({ before, view, input, tuning }: Now): boolean {
  const isAtBoss = before.scene === 'stairs' && tuning.floors[before.floor - 1]?.boss !== undefined;
  const isOver = before.fight !== null && view.fight === null && input.verb !== 'flee';
  return isAtBoss && isOver && view.hp > 0;
}

/** To a blow or as a price, whatever is healed in the same turn. */
export function losesHp({ events }: Now): boolean {
  return events.some(
    (event) =>
      (event.kind === 'struck' && event.damage > 0) ||
      (event.kind === 'changed' && event.stat === 'hp' && event.by < 0),
  );
}
