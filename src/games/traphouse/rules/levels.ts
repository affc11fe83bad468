import { sample } from '../../../kit/chance.ts';
import type { PerkId } from '../content/perks.ts';
import { generateFloor } from './floors.ts';
import { centreOf } from './geometry.ts';
import { heal } from './harm.ts';
import { copyOf, maxHp } from './player.ts';
import { roomOf, type World } from './world.ts';

export const PERKS_OFFERED = 3;

export function offerPerks({ state, tuning, dice, events }: World): void {
  const open = tuning.pools.perks.filter(
    (id) => (state.player.perks[id] ?? 0) < (tuning.perks[id].most ?? Number.POSITIVE_INFINITY),
  );
  state.offer = sample(dice, open, PERKS_OFFERED);
  events.push({ kind: 'perks-offered' });
}

export function takePerkAndDescend(world: World, perk: PerkId): void {
  const { state, tuning, events } = world;
  const { player } = state;
  const before = maxHp(player, tuning);
  player.perks[perk] = (player.perks[perk] ?? 0) + 1;
  state.offer = [];
  events.push({ kind: 'perk-taken', perk });
  heal(world, maxHp(player, tuning) - before + tuning.floors.healOnStairs);
  state.level++;
  rebuildFloor(world);
}

/** On Easy: back to the top of the floor, with what he had there and with full health. */
export function retryFloor(world: World): void {
  const { state, tuning } = world;
  if (!state.checkpoint) return;
  const { player, score, kills } = state.checkpoint;
  Object.assign(state, { player: copyOf(player), score, kills, killedBy: null });
  state.player.hp = maxHp(player, tuning);
  state.retries++;
  rebuildFloor(world);
}

function rebuildFloor(world: World): void {
  const { state, tuning, scratch, events } = world;
  state.floor = generateFloor(state.houseSeed, state.level, tuning);
  for (const things of [
    state.monsters,
    state.arrivals,
    state.bullets,
    state.missiles,
    state.webs,
    state.fuses,
    state.items,
  ]) {
    things.length = 0;
  }
  scratch.forgetTerrain();
  standInSpawnRoom(world);
  events.push({ kind: 'arrived', level: state.level });
}

export function standInSpawnRoom({ state }: World): void {
  state.room = 0;
  state.roomTicks = 0;
  Object.assign(state.player, centreOf(roomOf(state)), { vx: 0, vy: 0, dodgeTicks: 0 });
  if (state.options.mode !== 'easy') return;
  state.checkpoint = { player: copyOf(state.player), score: state.score, kills: state.kills };
}
