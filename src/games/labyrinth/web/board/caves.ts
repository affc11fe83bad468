import { OPPOSITE } from '../../../../kit/directions.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import type { Chart } from '../../rules/chart.ts';
import { beside, crossesEdge, type Grid, positionOf } from '../../rules/maze.ts';
import type { SeenCell, View } from '../../rules/types.ts';
import { CELL } from '../art/cells.ts';
import { type Brush, middleOf, towards } from './brush.ts';
import type { Point } from './camera.ts';
import { sprites } from './sprites.ts';

const WRAP_COLOUR = '#7fe3ff';
/** Where loot lies, from the middle of a cell, so that the player does not hide it. */
const GEM_SPOTS: readonly Point[] = [
  { x: 0.24, y: 0.14 },
  { x: 0.12, y: 0.26 },
  { x: 0.27, y: -0.06 },
];

function middleOfSeen({ row, col }: SeenCell): Point {
  return middleOf([row, col]);
}

/** Rock from edge to edge. The maze's own is lighter, and ruled, so that its size and rows can be seen. */
export function paintRock(brush: Brush, { rows, cols }: Grid): void {
  const { context, size } = brush;
  const { width, height } = context.canvas;
  const near = brush.device({ x: 0, y: 0 });
  const far = brush.device({ x: cols, y: rows });
  const rock = context.createPattern(sprites.bedrock(), 'repeat');
  rock?.setTransform({ a: size / CELL, d: size / CELL, e: near.x, f: near.y });
  context.fillStyle = rock ?? '#13101e';
  context.fillRect(0, 0, width, height);
  context.fillStyle = '#07060c60';
  context.beginPath();
  context.rect(0, 0, width, height);
  context.rect(near.x, near.y, far.x - near.x, far.y - near.y);
  context.fill('evenodd');
  const line = Math.max(1, Math.round(size / CELL));
  context.fillStyle = '#71658c50';
  for (let row = 0; row <= rows; row++)
    context.fillRect(near.x, brush.device({ x: 0, y: row }).y, far.x - near.x, line);
  for (let col = 0; col <= cols; col++)
    context.fillRect(brush.device({ x: col, y: 0 }).x, near.y, line, far.y - near.y);
}

export function paintCaves(brush: Brush, chart: Chart): void {
  for (const [index, cell] of chart.seen) {
    const middle = middleOfSeen(cell);
    for (const direction of cell.exits) {
      const beyond = beside(chart, index, direction);
      const stub = sprites.shade(OPPOSITE[direction]);
      if (!chart.seen.has(beyond)) brush.tile(stub, middleOf(positionOf(chart, beyond)));
      if (crossesEdge(chart, index, direction)) brush.tile(stub, towards(middle, direction, 1));
    }
    if (!brush.shows(middle)) continue;
    const alpha = cell.visited ? 1 : 0.6;
    brush.tile(
      sprites.cell(Math.floor(noise(cell.col, cell.row) * 4), ...cell.exits),
      middle,
      alpha,
    );
    if (cell.pit) brush.tile(sprites.pit(), middle);
    if (cell.landmark)
      brush.tile(cell.landmark === 'start' ? sprites.camp() : sprites.exit(), middle);
  }
}

/** Both ends of a wrapped passage carry one label: a capital for a column, a small letter for a row. */
export function paintWraps(brush: Brush, chart: Chart): void {
  for (const [index, cell] of chart.seen) {
    for (const direction of cell.exits.filter((exit) => crossesEdge(chart, index, exit))) {
      const upright = direction === 'north' || direction === 'south';
      const label = upright
        ? String.fromCharCode(65 + cell.col)
        : String.fromCharCode(97 + cell.row);
      const far = middleOf(positionOf(chart, beside(chart, index, direction)));
      for (const [end, way] of [
        [middleOfSeen(cell), direction],
        [far, OPPOSITE[direction]],
      ] as const) {
        brush.chevron(towards(end, way, 0.5), way, 0.08, WRAP_COLOUR);
        brush.badge(towards(end, way, 0.76), label, WRAP_COLOUR);
      }
    }
  }
}

export function paintContents(brush: Brush, chart: Chart, view: View, frame: number): void {
  for (const [index, cell] of chart.seen) {
    const middle = middleOfSeen(cell);
    if (!brush.shows(middle)) continue;
    const phase = (frame + index) % 4;
    if (cell.stench !== 'none' && !cell.otyugh && !view.revealed) {
      brush.tile(sprites.stench(cell.stench, phase), middle, cell.stale ? 0.35 : 1);
    }
    if (cell.breeze && !view.revealed) brush.tile(sprites.breeze(phase), middle);
    const isOpenExit = cell.landmark === 'exit' && cell.otyugh === 'dead';
    if (cell.otyugh && !isOpenExit) {
      const pace = cell.otyugh === 'dead' ? 0 : phase >> 1;
      brush.figure(
        sprites.otyugh(cell.otyugh, pace),
        towards(middle, 'south', cell.landmark ? 0.14 : 0),
      );
    }
    cell.gems.forEach((gem, place) => {
      const spot = GEM_SPOTS[place] ?? { x: 0, y: 0 };
      brush.figure(sprites.gem(gem), { x: middle.x + spot.x, y: middle.y + spot.y });
    });
    if (cell.arrows > 0) brush.figure(sprites.quiver(), { x: middle.x - 0.24, y: middle.y - 0.18 });
  }
  for (const place of view.revealed?.thieves ?? [])
    brush.figure(sprites.thief((frame >> 1) % 2), middleOf(place));
  for (const place of view.revealed?.shadows ?? [])
    brush.figure(sprites.shadow((frame >> 1) % 2), middleOf(place));
}

/** The torch warms what is near, and leaves the rest dim but readable. */
export function paintTorchlight(brush: Brush, hero: Point, flicker: number): void {
  const { context, size } = brush;
  const { x, y } = brush.device(hero);
  const light = context.createRadialGradient(x, y, 0, x, y, size * (3.2 + flicker * 0.12));
  light.addColorStop(0, '#ffb34726');
  light.addColorStop(0.35, '#ff90200c');
  light.addColorStop(1, '#07060c4c');
  context.fillStyle = light;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
