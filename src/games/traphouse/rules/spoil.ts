import type { State } from './state.ts';

/** The present floor, with what each room and chest holds. Places are in tiles. */
export function spoil({ floor }: State): object {
  return {
    rooms: floor.rooms.map(({ kind, row, col, tiles, waves, chest }) => ({
      kind,
      row,
      col,
      tiles,
      waves,
      chest,
    })),
    corridors: floor.corridors,
  };
}
