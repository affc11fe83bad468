import { type Direction, OPPOSITE } from '../../../kit/directions.ts';
import { beside, exitsOf, isCave, type Maze } from './maze.ts';

export interface Flight {
  /** Each cell entered, and the way that the arrow was heading as it entered. */
  readonly legs: readonly { readonly cell: number; readonly heading: Direction }[];
  /** `unknown` is a flight that leaves the cells on the player's chart. */
  readonly end: 'landed' | 'dropped' | 'unknown';
}

/** Tunnels cost no distance, so the player can count caves on the map and ignore the bends. */
export function flight(maze: Maze, from: number, direction: Direction, distance: number): Flight {
  const legs: { cell: number; heading: Direction }[] = [];
  let cell = from;
  let heading = direction;
  let caves = 0;
  while (exitsOf(maze, cell).includes(heading)) {
    cell = beside(maze, cell, heading);
    legs.push({ cell, heading });
    const exits = exitsOf(maze, cell);
    if (exits.length === 0) return { legs, end: 'unknown' };
    if (!isCave(maze, cell)) heading = exits.find((exit) => exit !== OPPOSITE[heading]) ?? heading;
    else if (++caves === distance) return { legs, end: 'landed' };
  }
  return { legs, end: 'dropped' };
}

/** The cave in which an arrow comes down at its full distance, if it gets so far. */
export function landingCave(
  maze: Maze,
  from: number,
  direction: Direction,
  distance: number,
): number | null {
  const { legs, end } = flight(maze, from, direction, distance);
  return end === 'landed' ? (legs.at(-1)?.cell ?? null) : null;
}
