import type { Tuning } from '../content/tuning.ts';
import { centreOf, distance, type Point } from './geometry.ts';
import { offerPerks } from './levels.ts';
import { scatter } from './loot.ts';
import { isAmmo, take } from './pack.ts';
import { bonus } from './player.ts';
import { leverOf, pullLever } from './range.ts';
import type { Item, Room, State } from './state.ts';
import { roomOf, type World } from './world.ts';

type Usable = Point & ({ kind: 'chest' | 'stairs' | 'lever' } | { kind: 'item'; item: Item });

export function hasStairs({ kind }: Room): boolean {
  return kind === 'stairs' || kind === 'boss';
}

/** What the use button would act on: the nearest thing in reach. */
export function usable(state: State, tuning: Tuning): Usable | null {
  const room = roomOf(state);
  const lever = leverOf(state);
  const things = state.items
    .filter((item) => !isAmmo(item))
    .map((item): Usable => ({ kind: 'item', item, x: item.x, y: item.y }));
  if (room.chest) things.push({ kind: 'chest', ...centreOf(room) });
  if (hasStairs(room) && room.phase === 'clear') things.push({ kind: 'stairs', ...centreOf(room) });
  if (lever) things.push({ kind: 'lever', ...lever });
  const inReach = things.filter((thing) => distance(thing, state.player) <= tuning.player.useReach);
  return inReach.sort((a, b) => distance(a, state.player) - distance(b, state.player))[0] ?? null;
}

export function use(world: World): void {
  const thing = usable(world.state, world.tuning);
  if (thing?.kind === 'item') take(world, thing.item);
  if (thing?.kind === 'chest') openChest(world);
  if (thing?.kind === 'stairs') offerPerks(world);
  if (thing?.kind === 'lever') pullLever(world);
}

function openChest(world: World): void {
  const { state, tuning, events } = world;
  const room = roomOf(state);
  const count = tuning.floors.chestItems + bonus(state.player, 'treasure-nose', tuning);
  scatter(world, room.chest?.slice(0, count) ?? [], centreOf(room));
  room.chest = null;
  events.push({ kind: 'opened', ...centreOf(room) });
}
