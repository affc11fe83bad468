import { at } from '../../../../kit/lookup.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Claim, State } from '../state.ts';
import type { TrapPhase } from '../trap-timing.ts';
import { hasStairs, stairsIn } from '../usables.ts';
import type { CampaignView, Prompt, View } from '../view-types.ts';
import { canGoTo } from './offers.ts';
import { cracksOf } from './secrets.ts';

export function phaseOfClaim({ restTicks }: Claim, { elements, traps }: Tuning): TrapPhase {
  return elements.claim.restTicks - restTicks < traps.activeTicks ? 'active' : 'idle';
}

export function elementsView(
  { pools, gadgets, shells }: State,
  { attacks }: Tuning,
): Pick<View, 'pools' | 'gadgets' | 'shells'> {
  return {
    pools: pools.map(({ x, y, kind, radius, hostile, age }) => ({
      x,
      y,
      kind,
      radius,
      hostile: hostile !== null,
      age,
    })),
    gadgets: gadgets.map(({ id, x, y, kind, hunter, aim, age, restTicks }) => ({
      id,
      x,
      y,
      kind,
      hunter,
      aim: aim / 10,
      age,
      sprung: restTicks > 0,
    })),
    shells: shells.map(({ x, y, attack, ticks }) => {
      const { radius = 0, ticks: flight = 1 } = attacks[attack].lob ?? {};
      return { x, y, radius, progress: Math.max(0, 1 - ticks / flight) };
    }),
  };
}

export function campaignView(
  state: State,
  known: readonly number[],
  offers: Prompt[],
  tuning: Tuning,
): CampaignView | null {
  const { progress, options, floor } = state;
  if (!progress || options.mode !== 'campaign') return null;
  const room = known.find((id) => hasStairs(at(floor.rooms, id)));
  const boss = state.monsters.find(({ kind }) => tuning.breeds[kind].phases);
  return {
    tier: options.tier,
    assist: options.assist,
    coins: progress.coins,
    keys: progress.keys,
    combo: progress.combo,
    comboLeft: progress.comboTicks / (tuning.descent?.combo.ticks ?? 1),
    won: progress.isWon,
    boss: boss ? { kind: boss.kind, health: boss.hp / boss.maxHp } : null,
    offers,
    reachable: known.filter((id) => canGoTo(state, id)),
    stairs:
      room === undefined
        ? []
        : stairsIn(state, at(floor.rooms, room), tuning).map(({ x, y, route = null }) => ({
            x,
            y,
            room,
            route,
          })),
    cracks: cracksOf(state),
  };
}
