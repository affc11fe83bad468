// What the march draws from its pools, and what it costs.

import type { Dice } from '../../../../core/sim/dice.ts';
import { sample, weighted } from '../../../../kit/chance.ts';
import type { Needs } from '../../content/campaign/events/event.ts';
import type { Rarity } from '../../content/campaign/ploys.ts';
import { ROAD_LAWS } from '../../content/campaign/powers.ts';
import { PLUS, type Table } from '../../content/campaign/table.ts';
import { living } from '../battle/field.ts';
import { percentOf, row } from '../scale.ts';
import { cardOf } from './board.ts';
import { actOf } from './chart.ts';
import { settingOf } from './setting.ts';
import type { Board, Event, Shut, State } from './types.ts';

/** A state while an input is played on it. */
export interface March {
  readonly state: State;
  readonly table: Table;
  readonly dice: Dice;
  readonly news: Event[];
}

export function unmet({ board }: State, needs: Needs = {}): Shut | undefined {
  const held = {
    dread: board.dread,
    mercy: board.mercy,
    summons: living(board.field, 'summon').length,
  };
  const kind = (['dread', 'mercy', 'summons'] as const).find(
    (each) => held[each] < (needs[each] ?? 0),
  );
  return kind && { kind, missing: (needs[kind] ?? 0) - held[kind] };
}

export function findCards(
  { state, table, dice }: March,
  count: number,
  weights: Partial<Record<Rarity, number>>,
): string[] {
  const { board, act } = state;
  const { improvedFinds } = settingOf(board, table).laws;
  const pool = table.pools.cards[board.character]
    .map((id) => ({ id, weight: weights[cardOf(table, id).rarity as Rarity] ?? 0 }))
    .filter(({ weight }) => weight > 0);
  return Array.from({ length: Math.min(count, pool.length) }, () => {
    const found = weighted(dice, pool);
    pool.splice(pool.indexOf(found), 1);
    const isImproved = dice.between(1, 100) <= (act - 1) * table.improvedPercent;
    return isImproved || improvedFinds ? found.id + PLUS : found.id;
  });
}

/** Fewer than were asked for, once the pool runs dry. */
export function findRelics(
  { state, table, dice }: March,
  count: number,
  isGreat = false,
): string[] {
  const shown = state.scenes.flatMap((scene) => (scene.is === 'relics' ? scene.offers : []));
  // A gain or a price on the road means nothing where no road is left.
  const isRoadOver =
    state.act === table.acts.length && state.chart.trail.length > table.rows.length;
  const pool = table.pools.relics.filter((id) => {
    const relic = row(table.relics, id);
    if (isRoadOver && ROAD_LAWS.some((law) => relic.laws?.[law])) return false;
    const isNew = !state.board.relics.includes(id) && !shown.includes(id);
    return isNew && Boolean(relic.isGreat) === isGreat && !unmet(state, relic.needs);
  });
  return sample(dice, pool, count);
}

function unseen({ state, dice }: March, pool: readonly string[]): string {
  const fresh = pool.filter((id) => !state.met.includes(id));
  const id = dice.pick(fresh.length > 0 ? fresh : pool);
  if (fresh.length > 0) state.met.push(id);
  return id;
}

export function findGroup(march: March): string {
  const { state, table } = march;
  const { early, later } = actOf(state.act, table);
  return unseen(march, state.battles++ < table.earlyBattles ? early : later);
}

/** An event that follows from the villain's own deeds comes before any other, two times in three. */
export function findEvent(march: March): string {
  const { state, table, dice } = march;
  const act = ((state.act - 1) % table.acts.length) + 1;
  const open = table.pools.events.filter((id) => {
    const { acts, needs } = row(table.events, id);
    return (
      acts.includes(act) &&
      !unmet(state, needs) &&
      (!needs?.mark || state.marks.includes(needs.mark))
    );
  });
  const sequels = open.filter((id) => row(table.events, id).needs && !state.met.includes(id));
  return unseen(march, sequels.length > 0 && dice.between(1, 3) > 1 ? sequels : open);
}

export function wareCost(board: Board, table: Table, ware: keyof Table['prices']): number {
  return percentOf(table.prices[ware], settingOf(board, table).laws.pricePercent);
}
