import type { Dice } from '../core/sim/dice.ts';

/** Weights are whole numbers. */
export function weighted<Item extends { readonly weight: number }>(
  dice: Dice,
  items: readonly Item[],
): Item {
  let roll = dice.between(
    1,
    items.reduce((sum, item) => sum + item.weight, 0),
  );
  for (const item of items) {
    roll -= item.weight;
    if (roll <= 0) return item;
  }
  throw new RangeError('There is nothing to draw from.');
}

/** Up to `count` different items, in random order. */
export function sample<Item>(dice: Dice, items: readonly Item[], count = items.length): Item[] {
  return shuffle(dice, [...items], count);
}

/** The same in place, for a list that is not needed again. */
export function shuffle<Item>(dice: Dice, pool: Item[], count = pool.length): Item[] {
  const drawn = Math.min(count, pool.length);
  for (let index = 0; index < drawn; index++) {
    const other = dice.between(index, pool.length - 1);
    const item = pool[other] as Item;
    pool[other] = pool[index] as Item;
    pool[index] = item;
  }
  pool.length = drawn;
  return pool;
}
