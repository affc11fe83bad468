import type { Context } from '../../../core/sim/contract.ts';
import { markArrivals } from './arrivals.ts';
import { burnFuses } from './barrels.ts';
import { flyBullets } from './bullets.ts';
import { passTime } from './campaign/answers.ts';
import { runErrands } from './campaign/choosing.ts';
import { equip, loop } from './campaign/errands.ts';
import { handleKit, runGadgets } from './campaign/gadgets.ts';
import { runPools } from './campaign/pools.ts';
import { landShells } from './campaign/tricks.ts';
import { haunt } from './co-op/ghosts.ts';
import { keepTogether } from './co-op/together.ts';
import type { Event } from './events.ts';
import type { Input, Intent } from './input.ts';
import { intentOf, isHeld } from './input.ts';
import { bareFloor, floorFor, retryFloor, standInSpawnRoom, takePerk } from './levels.ts';
import { handleBlade } from './melee.ts';
import { flyMissiles } from './missiles.ts';
import { moveMonsters } from './monsters.ts';
import { movePlayer } from './moving.ts';
import { gather } from './pack.ts';
import { hunted, isChoosingPerks } from './party.ts';
import { newPlayer } from './player.ts';
import { handlePotions } from './potions.ts';
import { rangeFloor, setUpRange } from './range.ts';
import { runRooms } from './rooms.ts';
import type { Options } from './settings.ts';
import { partySize } from './settings.ts';
import { handleGuns } from './shooting.ts';
import type { Monster, Player, State } from './state.ts';
import { runTraps } from './traps.ts';
import { answerAll } from './triggers.ts';
import type { Traphouse } from './types.ts';
import { usable } from './usables.ts';
import { use } from './using.ts';
import type { World } from './world.ts';
import { retain } from './world.ts';

export function start(options: Options, context: Context<Traphouse>): State {
  const { dice, tuning } = context;
  const houseSeed = dice.between(0, 0xffff_ffff);
  const route = tuning.descent?.firstRoute;
  const progress = route
    ? { coins: 0, keys: 0, combo: 0, comboTicks: 0, route, isUnhurt: true, isWon: false }
    : null;
  const cast = 'character' in options ? [options.character, ...(options.friends ?? [])] : [];
  const state: State = {
    options,
    houseSeed,
    tick: 0,
    level: 1,
    score: 0,
    kills: 0,
    retries: 0,
    nextId: 1,
    floor:
      options.mode === 'range'
        ? rangeFloor(options)
        : floorFor({ houseSeed, level: 1, progress }, tuning),
    room: 0,
    roomTicks: 0,
    players: Array.from({ length: partySize(options) }, (_, seat) =>
      newPlayer(tuning, seat, cast[seat]),
    ),
    ...bareFloor(),
    progress,
    checkpoint: null,
    killedBy: null,
  };
  const world = { ...context, state, events: [], due: [] };
  for (const player of state.players) equip(player, tuning);
  if (state.players.length > 1)
    for (const player of state.players) player.tally = { kills: 0, rescues: 0, falls: 0 };
  standInSpawnRoom(world);
  if (options.mode === 'range') setUpRange(world, options);
  return state;
}

export function step(
  state: State,
  input: Input,
  { dice, tuning, scratch }: Context<Traphouse>,
): Event[] {
  const world: World = { state, tuning, dice, scratch, events: [], due: [] };
  state.tick++;
  if (isHeld(input, 'retry')) retryFloor(world);
  else if (isHeld(input, 'loop')) loop(world);
  else if (isChoosingPerks(state)) choosePerks(world, input);
  else advance(world, input);
  return world.events;
}

function choosePerks(world: World, input: Input): void {
  for (const player of world.state.players) {
    const perk = player.offer[intentOf(input, player.seat).perk - 1];
    if (perk) takePerk(world, player, perk);
  }
}

function act(world: World, player: Player, intent: Intent): void {
  player.aim = intent.aim;
  player.mercyTicks = Math.max(0, player.mercyTicks - 1);
  handlePotions(world, player, intent);
  movePlayer(world, player, intent);
  handleGuns(world, player, intent);
  handleBlade(world, player, intent);
  if (world.tuning.hasElements) handleKit(world, player, intent);
}

/** Hunters go first, so that a shot and a dodge both take effect on the tick they are asked for. */
function advance(world: World, input: Input): void {
  const { state, tuning, scratch } = world;
  const radiusOf = ({ kind }: Monster): number => tuning.breeds[kind].radius;
  // An offer is named by its place in the list that was shown, which this tick may change.
  if (state.progress && runErrands(world, input)) return;
  scratch.crowd.gather(state.monsters, radiusOf);

  for (const player of state.players) {
    const intent = intentOf(input, player.seat);
    if (player.ghost) haunt(world, player, player.ghost, intent);
    else act(world, player, intent);
  }
  flyBullets(world);
  flyMissiles(world);
  burnFuses(world);
  runTraps(world);
  if (tuning.hasElements)
    for (const run of [runGadgets, runPools, landShells, passTime]) run(world);

  // Whatever fell this tick never lands the blow that it was winding up.
  if (clearAway(world)) scratch.crowd.gather(state.monsters, radiusOf);
  moveMonsters(world);
  markArrivals(world);
  clearAway(world);
  runRooms(world);
  keepTogether(world);
  for (const player of state.killedBy ? [] : hunted(state)) {
    gather(world, player);
    if (isHeld(intentOf(input, player.seat), 'use'))
      use(world, player, usable(state, player, tuning));
  }
  clearAway(world);
}

/** Answers what has happened, and takes away the dead. True if there were any. */
function clearAway(world: World): boolean {
  const { monsters } = world.state;
  answerAll(world);
  const count = monsters.length;
  retain(monsters, (monster) => monster.hp > 0);
  return monsters.length !== count;
}
