import type { Direction } from '../../../../kit/directions.ts';
import { type Flight, flight } from '../../rules/arrow.ts';
import type { Chart } from '../../rules/chart.ts';
import {
  beside,
  cellAt,
  exitsOf,
  isCave,
  type Maze,
  type Position,
  positionOf,
} from '../../rules/maze.ts';
import { type Brush, middleOf, towards } from './brush.ts';
import type { Point } from './camera.ts';

export const AIM_COLOUR = '#ffd45e';

/** A line through the cells of a flight or a walk, which rounds each bend as the tunnels do. */
export function courseOf(chart: Maze, from: number, legs: Flight['legs']): Point[] {
  const middle = (cell: number): Point => middleOf(positionOf(chart, cell));
  const points = [middle(from)];
  if (legs[0]) points.push(towards(middle(from), legs[0].heading, 0.5));
  legs.forEach(({ cell, heading }, index) => {
    const centre = middle(cell);
    const entry = towards(centre, heading, -0.5);
    const onward = legs[index + 1]?.heading;
    const leaving = onward ? towards(centre, onward, 0.5) : centre;
    for (let step = 0; step <= 6; step++) {
      const share = step / 6;
      const blend = (axis: 'x' | 'y'): number =>
        (1 - share) ** 2 * entry[axis] +
        2 * share * (1 - share) * centre[axis] +
        share ** 2 * leaving[axis];
      points.push({ x: blend('x'), y: blend('y') });
    }
  });
  return points;
}

/** Shows the ways that can be chosen, or the chosen one's flight with the number of each cave. */
export function paintAim(
  brush: Brush,
  chart: Chart,
  direction: Direction | null,
  farthest: number,
): void {
  if (direction === null) {
    const hero = middleOf(positionOf(chart, chart.here));
    for (const exit of exitsOf(chart, chart.here))
      brush.chevron(towards(hero, exit, 0.55), exit, 0.12, AIM_COLOUR);
    return;
  }
  const { legs } = flight(chart, chart.here, direction, farthest);
  brush.trail(courseOf(chart, chart.here, legs), AIM_COLOUR, true);
  legs
    .filter(({ cell }) => isCave(chart, cell))
    .forEach(({ cell }, index) => {
      brush.badge(
        middleOf(positionOf(chart, cell)),
        `${index + 1}${chart.seen.has(cell) ? '' : '?'}`,
        AIM_COLOUR,
      );
    });
}

export function paintRoute(brush: Brush, chart: Chart, route: readonly Position[]): void {
  const cells = route.map((place) => cellAt(chart, place));
  const legs = cells.slice(1).flatMap((cell, step) => {
    const from = cells[step] ?? cell;
    return exitsOf(chart, from)
      .filter((heading) => beside(chart, from, heading) === cell)
      .map((heading) => ({ cell, heading }));
  });
  brush.trail(courseOf(chart, cells[0] ?? chart.here, legs), AIM_COLOUR, false);
}
