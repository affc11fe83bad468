import { TILE } from '../content/units.ts';
import { summon } from './arrivals.ts';
import { isInside } from './geometry.ts';
import { heal } from './harm.ts';
import { bonus } from './player.ts';
import { roomOf, type World } from './world.ts';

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
  const index = state.floor.rooms.findIndex((room) => isInside(state.player, room, THRESHOLD));
  if (index >= 0 && index !== state.room) enter(world, index);
}

function enter({ state, scratch, events }: World, index: number): void {
  state.room = index;
  state.roomTicks = 0;
  const room = roomOf(state);
  room.visited = true;
  events.push({ kind: 'entered', room: index });
  if (room.phase !== 'waiting') return;
  room.phase = 'fighting';
  scratch.forgetTerrain();
  events.push({ kind: 'locked' });
}

function runFight(world: World): void {
  const { state, tuning, scratch, events } = world;
  const room = roomOf(state);
  const left = state.monsters.length + state.arrivals.length;
  const wave = left <= STRAGGLERS ? room.waves.shift() : undefined;
  if (wave) summon(world, wave, tuning.arrival.gapTicks, null);
  if (wave || left > 0 || state.player.hp === 0) return;
  room.phase = 'clear';
  // Nothing should hurt a player who has just won.
  state.missiles.length = 0;
  state.webs.length = 0;
  scratch.forgetTerrain();
  events.push({ kind: 'cleared' });
  heal(world, bonus(state.player, 'field-medic', tuning));
}
