import type { Context } from '../../../core/sim/contract.ts';
import { markArrivals } from './arrivals.ts';
import { burnFuses } from './barrels.ts';
import { flyBullets } from './bullets.ts';
import type { Event } from './events.ts';
import { generateFloor } from './floors.ts';
import { type Input, isHeld } from './input.ts';
import { retryFloor, standInSpawnRoom, takePerkAndDescend } from './levels.ts';
import { handleBlade } from './melee.ts';
import { flyMissiles } from './missiles.ts';
import { moveMonsters } from './monsters.ts';
import { movePlayer } from './moving.ts';
import { gatherAmmo, handlePotions } from './pack.ts';
import { newPlayer } from './player.ts';
import { rangeFloor, setUpRange } from './range.ts';
import { runRooms } from './rooms.ts';
import { handleGuns } from './shooting.ts';
import type { Monster, Options, State } from './state.ts';
import { runTraps } from './traps.ts';
import type { Traphouse } from './types.ts';
import { use } from './using.ts';
import { retain, type World } from './world.ts';

export function start(options: Options, context: Context<Traphouse>): State {
  const { dice, tuning } = context;
  const houseSeed = dice.between(0, 0xffff_ffff);
  const state: State = {
    options,
    houseSeed,
    tick: 0,
    level: 1,
    score: 0,
    kills: 0,
    retries: 0,
    nextId: 1,
    floor: options.mode === 'range' ? rangeFloor(options) : generateFloor(houseSeed, 1, tuning),
    room: 0,
    roomTicks: 0,
    player: newPlayer(tuning),
    monsters: [],
    arrivals: [],
    bullets: [],
    missiles: [],
    webs: [],
    fuses: [],
    items: [],
    offer: [],
    checkpoint: null,
    killedBy: null,
  };
  const world = { ...context, state, events: [] };
  standInSpawnRoom(world);
  if (options.mode === 'range') setUpRange(world, options);
  return state;
}

export function step(
  state: State,
  input: Input,
  { dice, tuning, scratch }: Context<Traphouse>,
): Event[] {
  const world: World = { state, tuning, dice, scratch, events: [] };
  const perk = state.offer[input.perk - 1];
  state.tick++;
  if (isHeld(input, 'retry')) retryFloor(world);
  else if (perk) takePerkAndDescend(world, perk);
  else advance(world, input);
  return world.events;
}

/** The player goes first, so that a shot and a dodge both take effect on the tick they are asked for. */
function advance(world: World, input: Input): void {
  const { state, tuning, scratch } = world;
  const { player } = state;
  const radiusOf = ({ kind }: Monster): number => tuning.breeds[kind].radius;
  player.aim = input.aim;
  player.mercyTicks = Math.max(0, player.mercyTicks - 1);
  scratch.crowd.gather(state.monsters, radiusOf);
  const gathered = state.monsters.length;

  handlePotions(world, input);
  movePlayer(world, input);
  handleGuns(world, input);
  handleBlade(world, input);
  flyBullets(world);
  flyMissiles(world);
  burnFuses(world);
  runTraps(world);

  // Whatever fell this tick never lands the blow that it was winding up.
  retain(state.monsters, (monster) => monster.hp > 0);
  if (state.monsters.length !== gathered) scratch.crowd.gather(state.monsters, radiusOf);
  moveMonsters(world);
  markArrivals(world);
  runRooms(world);
  if (player.hp === 0) return;
  gatherAmmo(world);
  if (isHeld(input, 'use')) use(world);
}
