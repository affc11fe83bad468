import { at } from '../../../kit/lookup.ts';
import { Crowd } from './crowd.ts';
import { FlowField } from './flow.ts';
import type { Area } from './geometry.ts';
import type { Monster, State } from './state.ts';
import { Terrain } from './terrain.ts';

export function doorwayOf({ col, row, cols, rows }: Area, room: Area): Area {
  if (col + cols === room.col) return { col: room.col - 1, row, cols: 1, rows };
  if (col === room.col + room.cols) return { col, row, cols: 1, rows };
  return { col, row: row < room.row ? room.row - 1 : row, cols, rows: 1 };
}

/** The shut doorways of the room where a fight is on. */
export function gatesOf({ floor, room: index }: State): Area[] {
  const room = at(floor.rooms, index);
  if (room.phase !== 'fighting') return [];
  return floor.corridors
    .filter((corridor) => corridor.rooms.includes(index) && !corridor.isHidden)
    .map((corridor) => doorwayOf(corridor, room));
}

/** Caches, each built from the state when it is first needed. */
export class Scratch {
  /** Gathered afresh on every tick. */
  readonly crowd = new Crowd<Monster>();
  private builtTerrain: Terrain | undefined;
  private flows: Partial<Record<'hunters' | 'lures', FlowField>> = {};

  terrain(state: State): Terrain {
    this.builtTerrain ??= new Terrain(state.floor, gatesOf(state));
    return this.builtTerrain;
  }

  /** Each kind of goal has a field of its own, as aiming one anew is what costs. */
  flow(state: State, goals: 'hunters' | 'lures' = 'hunters'): FlowField {
    this.flows[goals] ??= new FlowField(this.terrain(state));
    return this.flows[goals];
  }

  /** To be called whenever a gate moves, a barrel goes or the floor changes. */
  forgetTerrain(): void {
    this.builtTerrain = undefined;
    this.flows = {};
  }
}
