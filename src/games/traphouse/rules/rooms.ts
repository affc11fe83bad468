import { at } from '../../../kit/lookup.ts';
import { TILE } from '../content/units.ts';
import { summon } from './arrivals.ts';
import { layOutWares, rewardVictory } from './campaign/spoils.ts';
import { isInside } from './geometry.ts';
import { heal } from './harm.ts';
import { hunted } from './party.ts';
import { bonus } from './player.ts';
import type { Player } from './state.ts';
import { notice, roomOf, type World } from './world.ts';

/** Far enough in for the gate to shut behind the player, and not on him. */
const THRESHOLD = TILE * 0.6;
/** The next wave comes while this many are left, so that a fight has no lull. */
const STRAGGLERS = 1;

/** Notices the player entering a room, sends in its waves, and unlocks it when it is won. */
export function runRooms(world: World): void {
  const { state } = world;
  if (roomOf(state).phase === 'fighting') {
    runFight(world);
    return;
  }
  // The live room stays so while anyone is in it, unless a friend walks into a fight.
  const isKept = hunted(state).some((player) => isInside(player, roomOf(state), THRESHOLD));
  for (const player of hunted(state)) {
    const index = state.floor.rooms.findIndex((room) => isInside(player, room, THRESHOLD));
    if (index < 0 || (isKept && at(state.floor.rooms, index).phase !== 'waiting')) continue;
    if (index !== state.room) enter(world, player, index);
    if (roomOf(state).phase === 'fighting') return;
  }
}

export function enter(world: World, player: Player, index: number): void {
  const { state, events } = world;
  state.claims = [];
  state.room = index;
  state.roomTicks = 0;
  const room = roomOf(state);
  if (!room.visited && state.progress) layOutWares(world, player, room);
  room.visited = true;
  events.push({ kind: 'entered', room: index });
  if (room.phase === 'waiting') lock(world, player);
}

/** Shuts the doors, with everyone inside. */
export function lock(world: World, { x, y }: Player): void {
  const { state, scratch, events } = world;
  const room = roomOf(state);
  room.phase = 'fighting';
  if (state.progress) state.progress.isUnhurt = true;
  scratch.forgetTerrain();
  events.push({ kind: 'locked' });
  for (const player of state.players) {
    if (!isInside(player, room, THRESHOLD)) Object.assign(player, { x, y });
    notice(world, 'lock', player);
  }
}

function runFight(world: World): void {
  const { state, tuning, scratch, events } = world;
  const room = roomOf(state);
  const left = state.monsters.length + state.arrivals.length;
  const wave = left <= STRAGGLERS ? room.waves.shift() : undefined;
  if (wave) summon(world, wave, tuning.arrival.gapTicks, null);
  if (wave || left > 0 || state.killedBy) return;
  room.phase = 'clear';
  // Nothing should hurt a player who has just won.
  state.missiles.length = 0;
  state.webs.length = 0;
  scratch.forgetTerrain();
  events.push({ kind: 'cleared' });
  if (state.progress) rewardVictory(world);
  for (const player of state.players) heal(world, player, bonus(player, 'roomHeal', tuning));
}
