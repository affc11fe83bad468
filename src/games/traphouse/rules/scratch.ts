import { at } from '../../../kit/lookup.ts';
import { Crowd } from './crowd.ts';
import { FlowField } from './flow.ts';
import type { Area } from './geometry.ts';
import type { Monster, Room, State } from './state.ts';
import { Terrain } from './terrain.ts';
import { findTraps, type Trap } from './trap-timing.ts';

/** The shut doorways of the room where a fight is on. */
export function gatesOf({ floor, room: index }: State): Area[] {
  const room = at(floor.rooms, index);
  if (room.phase !== 'fighting') return [];
  return floor.corridors
    .filter((corridor) => corridor.rooms.includes(index))
    .map(({ col, row, cols, rows }) => {
      if (col + cols === room.col) return { col: room.col - 1, row, cols: 1, rows };
      if (col === room.col + room.cols) return { col, row, cols: 1, rows };
      return { col, row: row < room.row ? room.row - 1 : row, cols, rows: 1 };
    });
}

/** Caches, each built from the state when it is first needed. */
export class Scratch {
  /** Gathered afresh on every tick. */
  readonly crowd = new Crowd<Monster>();
  private builtTerrain: Terrain | undefined;
  private builtFlow: FlowField | undefined;
  private readonly trapsByRoom = new WeakMap<Room, readonly Trap[]>();

  terrain(state: State): Terrain {
    this.builtTerrain ??= new Terrain(state.floor, gatesOf(state));
    return this.builtTerrain;
  }

  flow(state: State): FlowField {
    this.builtFlow ??= new FlowField(this.terrain(state));
    return this.builtFlow;
  }

  traps(room: Room): readonly Trap[] {
    const traps = this.trapsByRoom.get(room) ?? findTraps(room);
    this.trapsByRoom.set(room, traps);
    return traps;
  }

  /** To be called whenever a gate moves, a barrel goes or the floor changes. */
  forgetTerrain(): void {
    this.builtTerrain = undefined;
    this.builtFlow = undefined;
  }
}
