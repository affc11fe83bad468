import { at } from '../../../kit/lookup.ts';
import { neighbours, stepsFrom } from './maze.ts';
import type { Dungeon, State, Stench } from './types.ts';

export function stenchAt(dungeon: Dungeon, cell: number): Stench {
  const distances: number[] = [];
  stepsFrom(dungeon, cell, 2).forEach((steps, near) => {
    if (at(dungeon.cells, near).otyugh) distances.push(steps);
  });
  if (distances.length === 0) return 'none';
  return distances.length === 1 && distances[0] === 2 ? 'faint' : 'strong';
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
