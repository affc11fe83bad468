import { DIRECTIONS } from '../../../../kit/directions.ts';
import { NOISES } from '../../content/deep/potions.ts';
import type { Table } from '../../content/deep/table.ts';
import { floorAt } from './stock.ts';
import type { State } from './types.ts';

export function spoil(state: State, table: Table): object {
  const floors = table.floors.map(({ name }, depth) => {
    const { cols, rooms, start, stairs } = floorAt(state, depth, table);
    const placed = (place: number): number[] => [Math.floor(place / cols), place % cols];
    const cells = rooms.map(({ scene, ways, lair, prize }, place) => {
      const [row, col] = placed(place);
      const doors = Object.fromEntries(DIRECTIONS.map((door, side) => [door, ways[side]]));
      return { row, col, room: scene, doors, enemies: lair?.foes ?? [], prize };
    });
    return { name, start: placed(start), exit: placed(stairs), cells };
  });
  const potions = Object.fromEntries(state.brews.map((potion, index) => [NOISES[index], potion]));
  return { spells: [...state.hero.spells], potions, floors };
}
