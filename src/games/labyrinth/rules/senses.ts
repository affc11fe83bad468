import { at } from '../../../kit/lookup.ts';
import { neighbours } from './maze.ts';
import type { Dungeon, State, Stench } from './types.ts';

export function stenchAt(dungeon: Dungeon, cell: number): Stench {
  const isLair = (near: number): boolean => Boolean(at(dungeon.cells, near).otyugh);
  const beside = neighbours(dungeon, cell);
  if (isLair(cell) || beside.some(isLair)) return 'strong';
  const lairs: number[] = [];
  for (const near of beside)
    for (const far of neighbours(dungeon, near))
      if (isLair(far) && !lairs.includes(far)) lairs.push(far);
  return lairs.length === 0 ? 'none' : lairs.length === 1 ? 'faint' : 'strong';
}

export function breezeAt(dungeon: Dungeon, cell: number): boolean {
  return neighbours(dungeon, cell).some((near) => at(dungeon.cells, near).pit);
}

export function killsOf({ shots }: State): number {
  return shots.filter(({ result }) => result === 'killed').length;
}

/** Notes what the player smells here, since a mark that changed from afar would tell a secret. */
export function visit(state: State): void {
  at(state.cells, state.place).smelt = {
    stench: stenchAt(state, state.place),
    kills: killsOf(state),
  };
}
