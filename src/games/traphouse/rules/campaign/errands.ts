// Carrying out the decisions between fights.

import { at } from '../../../../kit/lookup.ts';
import type { Tuning } from '../../content/tuning.ts';
import { seconds, TILE } from '../../content/units.ts';
import { addMonster } from '../arrivals.ts';
import { gatherAt } from '../gathering.ts';
import { centreOf } from '../geometry.ts';
import { offerPerks } from '../levels.ts';
import { bonus, canTake, fullGun, maxHp } from '../player.ts';
import { enter, lock } from '../rooms.ts';
import { shareOut } from '../shares.ts';
import type { Player } from '../state.ts';
import type { Usable } from '../usables.ts';
import type { World } from '../world.ts';
import { report, roomOf } from '../world.ts';
import { costOf, denialOf } from './offers.ts';

const MIMIC_WAKES_TICKS = seconds(0.8);

/** False if it cannot be had, and then nothing is paid. */
export function payFor(world: World, player: Player, thing: Usable): boolean {
  const { state, tuning } = world;
  const reason = denialOf(state, player, thing, tuning);
  const cost = costOf(state, player, thing, tuning);
  if (reason) report(world, player, { kind: 'denied', reason });
  else if (cost && state.progress) {
    if (cost.in === 'health') player.hp -= cost.amount;
    else state.progress[cost.in] -= cost.amount;
    report(world, player, { kind: 'paid', ...cost });
  }
  return reason === null;
}

function curse(world: World, player: Player): void {
  const { tuning, dice } = world;
  const open = (tuning.pools.curses ?? []).filter((id) => canTake(player, id, tuning));
  if (open.length === 0) return;
  const perk = dice.pick(open);
  player.perks[perk] = (player.perks[perk] ?? 0) + 1;
  report(world, player, { kind: 'cursed', perk });
}

export function openCampaignChest(world: World, player: Player): void {
  const { state, tuning, events } = world;
  const room = roomOf(state);
  const [held, centre] = [room.chest ?? [], centreOf(room)];
  const [mimic] = room.waves.shift() ?? [];
  room.chest = null;
  if (mimic) {
    addMonster(world, mimic, centre, 'recovering').timer = MIMIC_WAKES_TICKS;
    lock(world, player);
    return;
  }
  if (room.kind === 'cursed') for (const each of state.players) curse(world, each);
  const count =
    room.kind === 'treasure'
      ? tuning.floors.chestItems + bonus(player, 'chestItems', tuning)
      : held.length;
  shareOut(world, held.slice(0, count), centre);
  events.push({ kind: 'opened', ...centre });
}

/** Stairs with no route are the way out. */
export function takeStairs(world: World, route?: string): void {
  const { state, tuning, events } = world;
  if (!state.progress) return;
  if (route) {
    state.progress.route = route;
    offerPerks(world);
    return;
  }
  state.progress.isWon = true;
  state.score += tuning.descent?.winScore ?? 0;
  events.push({ kind: 'won' });
}

export function loop(world: World): void {
  const {
    state: { progress },
    tuning: { descent },
  } = world;
  if (!progress || !descent) return;
  progress.isWon = false;
  takeStairs(world, descent.firstRoute);
}

/** To just inside the north door, where every room has plain floor. */
export function travel(world: World, player: Player, index: number): void {
  const { state, events } = world;
  const room = at(state.floor.rooms, index);
  gatherAt(world, { x: centreOf(room).x, y: (room.row + 1.5) * TILE });
  events.push({ kind: 'travelled' });
  enter(world, player, index);
}

export function equip(player: Player, tuning: Tuning): void {
  if (!player.character) return;
  const { gun, blade, belt } = tuning.characters[player.character];
  for (const curse of tuning.descent?.laws.curses ?? []) player.perks[curse] = 1;
  Object.assign(player, {
    blade,
    hp: maxHp(player, tuning),
    belt: belt.map((id) => ({ id, ticks: 0 })),
  });
  player.gunSlot = player.guns.push(fullGun(gun, player, tuning)) - 1;
}
