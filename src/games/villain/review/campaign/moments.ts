// What the feats look for. A play can be taken back, so nothing here adds plays up or holds one against the player.

import type { Moment } from '../../../../core/sim/review.ts';
import { has } from '../../../../kit/moments.ts';
import { living } from '../../rules/battle/field.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import type { Change } from '../../rules/types.ts';

export type Now = Moment<Campaign>;

export function beats(rank: 'elite' | 'boss', now: Now): boolean {
  return now.before.plan.battle?.rank === rank && has(now, 'victory');
}

export function changesIn({ events }: Now): Change[] {
  return events.flatMap((event) => (event.kind === 'move' ? event.changes : []));
}

/** With this one, which may have ended the battle. */
export function cardsThisTurn({ before, input }: Now): number {
  return input.verb === 'play' ? (before.plan.battle?.turn.played.length ?? 0) + 1 : 0;
}

export function sparedAtHand({ view, tuning }: Now): number {
  return living(view.plan.field, 'summon').filter(
    ({ kind }) => cardOf(tuning, kind).rarity === 'spared',
  ).length;
}

/** The fallen are told straight after the move that felled them. */
export function fellsBossByGift({ events }: Now): boolean {
  const index = events.findIndex((event) => event.kind === 'fell' && event.isBoss);
  const last = events.slice(0, Math.max(0, index)).findLast(({ kind }) => kind === 'move');
  return last?.kind === 'move' && last.name === 'Last Gift';
}
