import { DIRECTIONS, type Direction } from '../../../kit/directions.ts';
import { flight } from '../rules/arrow.ts';
import { chartOf, walks } from '../rules/chart.ts';
import { beside, cellAt, isCave, type Position } from '../rules/maze.ts';
import type { View } from '../rules/types.ts';

function cellOf(view: View, [row, col]: Position): number | null {
  return row >= 0 && col >= 0 && row < view.rows && col < view.cols
    ? cellAt(view, [row, col])
    : null;
}

/** The way to a place in the player's row or column. A neighbour across the edge counts as next door. */
export function directionTo(view: View, place: Position): Direction | undefined {
  const here = cellAt(view, [view.row, view.col]);
  const through = view.exits.find((exit) => beside(view, here, exit) === cellOf(view, place));
  const [row, col] = place;
  const lies = {
    north: col === view.col && row < view.row,
    south: col === view.col && row > view.row,
    east: row === view.row && col > view.col,
    west: row === view.row && col < view.col,
  };
  return through ?? DIRECTIONS.find((direction) => lies[direction]);
}

/** The command that a click on the map stands for. */
export function lineForClick(view: View, place: Position): string | undefined {
  const chart = chartOf(view);
  const cell = cellOf(view, place);
  if (cell === chart.here) return 'pick';
  const direction = directionTo(view, place);
  const walk = cell === null ? undefined : walks(chart).get(cell);
  if (direction && (walk?.length ?? 0) < 2) return `move ${direction}`;
  return cell !== null && chart.seen.has(cell) ? `go ${place.join(' ')}` : undefined;
}

/** The distance of a place on an arrow's flight, as far as the player can tell. */
export function distanceTo(view: View, direction: Direction, place: Position): number | undefined {
  const chart = chartOf(view);
  const caves = flight(chart, chart.here, direction, view.farthestShot).legs.filter(({ cell }) =>
    isCave(chart, cell),
  );
  return caves.findIndex(({ cell }) => cell === cellOf(view, place)) + 1 || undefined;
}
