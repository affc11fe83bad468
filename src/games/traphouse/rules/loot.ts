import type { Dice } from '../../../core/sim/dice.ts';
import { weighted } from '../../../kit/chance.ts';
import type { LootId } from '../content/ids.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Point } from './geometry.ts';
import { bonus } from './player.ts';
import type { Item, Monster, Player } from './state.ts';
import type { World } from './world.ts';

const ITEM_RADIUS = 14;
const ITEM_GAP = 52;
const CARRIED_ITEMS = 3;

export function drawLoot(dice: Dice, tuning: Tuning, count: number): LootId[] {
  return Array.from({ length: count }, () => weighted(dice, tuning.loot).id);
}

export function drop(
  { state, tuning }: World,
  meant: LootId,
  { x, y }: Point,
  rounds: Item['rounds'] = null,
  price = 0,
): Item {
  const loot = tuning.descent?.rules.swaps?.[meant] ?? meant;
  const item = { id: state.nextId++, loot, x, y, rounds, price };
  state.items.push(item);
  return item;
}

/** Lays things out in a row in front of a place, sliding them there so that none ends in a wall. */
export function scatter(world: World, loot: readonly LootId[], from: Point, down = 0): Item[] {
  const terrain = world.scratch.terrain(world.state);
  return loot.map((id, index) => {
    const across = (index - (loot.length - 1) / 2) * ITEM_GAP;
    const item = drop(world, id, from);
    terrain.slide(item, across, ITEM_GAP * 0.75 + down, ITEM_RADIUS);
    return item;
  });
}

export function dropSpoils(world: World, monster: Monster, hunter: Player): void {
  const { state, tuning, dice } = world;
  if (state.options.mode === 'range') return;
  const breed = tuning.breeds[monster.kind];
  if (breed.carriesTreasure && !state.progress)
    scatter(world, drawLoot(dice, tuning, CARRIED_ITEMS), monster);
  if (breed.phases && !state.progress) scatter(world, ['health', 'refill'], monster);
  const chance = tuning.ammoDrop.chance * (1 + bonus(hunter, 'ammoLuck', tuning));
  if (hunter.guns.length > 1 && dice.chance(chance)) drop(world, 'ammo', monster);
}
