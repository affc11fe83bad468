import { at } from '../../../kit/lookup.ts';
import type { MonsterKind } from '../content/kinds.ts';
import { TILE } from '../content/units.ts';
import { summon } from './arrivals.ts';
import { layOutWares, rewardVictory } from './campaign/spoils.ts';
import { drawIn, leadersOf } from './gathering.ts';
import { isInside } from './geometry.ts';
import { heal } from './harm.ts';
import { oddsOf } from './party.ts';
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
  for (const player of leadersOf(state)) {
    const index = state.floor.rooms.findIndex((room) => isInside(player, room, THRESHOLD));
    if (index < 0 || index === state.room) continue;
    enter(world, player, index);
    return;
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
  else drawIn(world, player);
}

/** Shuts the doors, with everyone inside. */
export function lock(world: World, leader: Player): void {
  const { state, scratch, events } = world;
  const room = roomOf(state);
  room.phase = 'fighting';
  if (state.progress) state.progress.isUnhurt = true;
  scratch.forgetTerrain();
  events.push({ kind: 'locked' });
  drawIn(world, leader);
  for (const player of state.players) notice(world, 'lock', player);
}

/** A party meets more of the same, but never two of a boss. */
function swollen({ state, tuning }: World, wave: readonly MonsterKind[]): MonsterKind[] {
  const common = wave.filter((kind) => !tuning.breeds[kind].phases);
  const length = Math.round(common.length * (oddsOf(state, tuning).crowd - 1));
  return [...wave, ...Array.from({ length }, (_, index) => at(common, index % common.length))];
}

function runFight(world: World): void {
  const { state, tuning, scratch, events } = world;
  const room = roomOf(state);
  const left = state.monsters.length + state.arrivals.length;
  const wave = left <= STRAGGLERS ? room.waves.shift() : undefined;
  if (wave) summon(world, swollen(world, wave), tuning.arrival.gapTicks, null);
  if (wave || left > 0 || state.killedBy) return;
  room.phase = 'clear';
  // Nothing should hurt a player who has just won.
  state.missiles.length = 0;
  state.webs.length = 0;
  scratch.forgetTerrain();
  events.push({ kind: 'cleared' });
  for (const { ghost } of state.players) if (ghost) ghost.ticks = 0;
  if (state.progress) rewardVictory(world);
  for (const player of state.players) heal(world, player, bonus(player, 'roomHeal', tuning));
}
