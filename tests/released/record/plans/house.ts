// Arranged stretches of Traphouse.

import { Dice } from '../../../../src/core/sim/dice.ts';
import { arranged, range } from '../../../support/runs.ts';
import { designsOf } from '../../uses.ts';
import { batch, begun, forSteps, inTurn, nth, playOut, stateOf, wanted } from '../plays.ts';
import { alone, brawling, TILE, tick } from './hunting.ts';

/** At the top of a floor, by taking the stairs to it. */
function onFloor(mode, seed, settings, level, route) {
  const first = begun(mode, seed, settings);
  const run = arranged(first, (state) => {
    state.level = Math.max(1, level - 1);
    if (level === 1) return;
    state.players[0].offer = [first.tuning.pools.perks[0]];
    if (state.progress) state.progress.route = route;
  });
  if (level > 1) run.play(alone(run, { perk: 1 }));
  return run;
}

/** Just inside the north door, where every room has plain floor. */
function standIn({ players }, { col, cols, row }) {
  for (const player of players)
    Object.assign(player, { x: (col + cols / 2) * TILE + 4 * player.seat, y: (row + 1.5) * TILE });
}

/** Gives each hunter what is still unused, and health enough to try it. */
function arm(state, { pools, guns }, unused, index) {
  for (const player of state.players) {
    const turn = index + player.seat;
    const some = (kind, all = [], size = 1) => {
      const left = wanted(unused, kind).filter((id) => all.includes(id));
      return batch(left.length > 0 ? left : all, size, turn);
    };
    const [id] = some('weapon', pools.guns);
    const perks = [...some('perk', pools.perks, 3), ...some('curse', pools.curses, +!(turn % 4))];
    Object.assign(player, {
      perks: Object.fromEntries(perks.map((perk) => [perk, 1])),
      blade: some('weapon', pools.blades)[0],
      guns: [{ ...player.guns[0], clip: 1 }],
      potions: range(5).map((slot) => nth(some('potion', pools.potions, 5), slot)),
      belt: some('trap', pools.gadgets, 2).map((gadget) => ({ id: gadget, ticks: 0 })),
      hp: 5,
    });
    if (id !== player.guns[0].id)
      player.guns.push({ id, clip: 1, reserve: guns[id].ammo, cooldown: 0 });
    player.gunSlot = player.guns.length - 1;
    if (turn % 6 === 5) continue;
    player.perks['tough-hide'] = 100;
    player.hp = 1000;
  }
}

const routesOf = ({ descent }) => Object.keys(descent?.routes ?? { none: 0 });

/** A fight in some room, with monsters and arms that are still unused. */
export function fight(mode, index, settings, unused) {
  const dice = Dice.seeded(`fight ${index}`);
  const { tuning } = begun(mode, 1, settings);
  const common = tuning.pools.monsters.filter((kind) => !tuning.breeds[kind].phases);
  const floor = onFloor(mode, index, settings, dice.between(1, 10), nth(routesOf(tuning), index));
  const run = arranged(floor, (state) => {
    const room = dice.pick(state.floor.rooms.filter(({ kind }) => kind === 'fight'));
    room.waves = [batch(wanted(unused, 'monster', common), 4, index)];
    arm(state, tuning, unused, index);
    standIn(state, room);
  });
  return { name: `fight ${index}`, run, next: brawling(dice), steps: 420 };
}

/** A boss in each of its phases, and then at its death. The hunters hold their fire for a while. */
export function* bossFights(mode, settings) {
  const { pools, breeds, descent } = begun(mode, 1, settings).tuning;
  for (const [index, kind] of pools.monsters.filter((id) => breeds[id].phases).entries()) {
    const wing = descent?.wings.findIndex(({ bosses }) => bosses.some((b) => b.kind === kind));
    const floor = onFloor(mode, index, settings, descent ? 2 * wing + 2 : 5, descent?.firstRoute);
    const met = arranged(floor, (state) => {
      const room = state.floor.rooms.find((each) => ['boss', 'stairs'].includes(each.kind));
      room.waves = [[kind]];
      arm(state, floor.tuning, [], 6 * index);
      standIn(state, room);
    });
    const next = (run) => (stateOf(run).monsters[0] ? undefined : tick(run));
    yield { name: `${kind} arrives`, run: met.copy(), next, isWhole: true };
    playOut({ run: met, next });
    for (const share of [1, 0.55, 0.2, 0.001]) {
      const run = arranged(met, ({ monsters: [boss] }) => {
        boss.hp = Math.ceil(boss.maxHp * share);
      });
      const next = brawling(Dice.seeded(`${kind} ${share}`), { fire: 0.3, use: 0.3 });
      yield { name: `${kind} at ${share} of its health`, run, next, steps: 1000 };
    }
  }
}

/** From the stairs down to a floor with no monsters, and through each room of it that is unused. */
export function tour(mode, index, settings, unused) {
  const level = 1 + (index % 10);
  const { tuning } = begun(mode, 1, settings);
  const floor = onFloor(mode, index, settings, level, nth(routesOf(tuning), index));
  const rooms = stateOf(floor).floor.rooms;
  const isUnused = (room) => designsOf(room, tuning).some((id) => unused.includes(`room ${id}`));
  const run = arranged(floor, (state) => {
    arm(state, tuning, [], 6 * index);
    for (const room of state.floor.rooms)
      Object.assign(room, { visited: true, phase: 'clear', waves: [] });
  });
  const visits = [...rooms.keys()]
    .filter((go) => isUnused(rooms[go]))
    .toReversed()
    .flatMap((go) => [
      forSteps(1, (now) => alone(now, { go: stateOf(now).room === go ? 1 : go })),
      forSteps(10, (now) => tick(now)),
    ]);
  return { name: `tour ${index}`, run, next: inTurn(...visits) };
}

/** In a room where there is no fight, or whose fight is won, with or without the means to pay. */
export function visit(mode, index, settings) {
  const dice = Dice.seeded(`visit ${index}`);
  const { tuning } = begun(mode, 1, settings);
  const level = index % 8 === 0 ? 10 : dice.between(2, 9);
  const floor = onFloor(mode, index, settings, level, nth(routesOf(tuning), index));
  const run = arranged(floor, (state) => {
    const { rooms, corridors } = state.floor;
    const room = dice.pick(rooms.filter(({ kind }) => kind !== 'fight' && kind !== 'spawn'));
    arm(state, tuning, [], index);
    if (state.progress && index % 3) Object.assign(state.progress, { coins: 900, keys: 1 });
    room.waves = room.kind === 'treasure' && state.progress && index % 2 ? [['mimic']] : [];
    standIn(state, room);
    if (room.kind === 'treasure')
      for (const player of state.players) player.y = (room.row + room.rows / 2 - 1) * TILE;
    if (room.kind === 'secret' && index % 2) faceCrack(state, corridors);
  });
  return { name: `visit ${index}`, run, next: brawling(dice), steps: 150 };
}

/** In the room from which the hidden corridor leads, beside its wall. */
function faceCrack(state, corridors) {
  const crack = corridors.find(({ isHidden }) => isHidden);
  state.room = crack.rooms[0];
  const room = Object.assign(state.floor.rooms[state.room], { phase: 'clear', waves: [] });
  const within = (value, least, size) => Math.min(least + size - 0.5, Math.max(least + 0.5, value));
  for (const player of state.players) {
    player.x = within(crack.col + crack.cols / 2, room.col, room.cols) * TILE;
    player.y = within(crack.row + crack.rows / 2, room.row, room.rows) * TILE;
  }
}

/** In a fight, beside a friend who is ready to be revived, with so much health to share. */
export function rescue(mode, settings, hp) {
  const run = arranged(fight(mode, 0, settings, []).run, ({ players: [giver, friend] }) => {
    giver.hp = hp;
    Object.assign(friend, { hp: 0, ghost: { ticks: 0, restTicks: 0 } });
  });
  const next = inTurn(
    forSteps(2, (now) => tick(now)),
    brawling(Dice.seeded('rescue'), { use: 1, fire: 1 }),
  );
  return {
    name: `rescue with ${hp} health in ${JSON.stringify(settings)}`,
    run,
    next,
    steps: 100,
    isWhole: true,
  };
}
