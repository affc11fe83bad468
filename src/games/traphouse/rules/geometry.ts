import { at } from '../../../kit/lookup.ts';
import { TILE } from '../content/units.ts';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle of tiles. */
export interface Area {
  readonly col: number;
  readonly row: number;
  readonly cols: number;
  readonly rows: number;
}

export const FULL_TURN = 3600;
const QUARTER_TURN = FULL_TURN / 4;

/** A Taylor series, because engines disagree on `Math.sin` but agree on arithmetic. */
function sineOf(radians: number): number {
  let term = radians;
  let sum = radians;
  for (let power = 3; power <= 21; power += 2) {
    term *= (-radians * radians) / (power * (power - 1));
    sum += term;
  }
  return sum;
}

const SINES = Float64Array.from({ length: QUARTER_TURN + 1 }, (_, angle) =>
  angle === QUARTER_TURN ? 1 : sineOf((angle * 2 * Math.PI) / FULL_TURN),
);

export function wrapAngle(angle: number): number {
  return ((Math.round(angle) % FULL_TURN) + FULL_TURN) % FULL_TURN;
}

function sine(angle: number): number {
  const turned = wrapAngle(angle);
  const half = turned % (FULL_TURN / 2);
  const size = at(SINES, half <= QUARTER_TURN ? half : FULL_TURN / 2 - half);
  return turned <= FULL_TURN / 2 ? size : -size;
}

/** The unit vector at an angle, in tenths of a degree clockwise from east. */
export function heading(angle: number): Point {
  return { x: sine(angle + QUARTER_TURN), y: sine(angle) };
}

export function turned(direction: Point, angle: number): Point {
  const { x: cos, y: sin } = heading(angle);
  return { x: direction.x * cos - direction.y * sin, y: direction.x * sin + direction.y * cos };
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(from: Point, to: Point): number {
  return length(to.x - from.x, to.y - from.y);
}

/** A unit vector. Between two points that coincide, it is east. */
export function toward(from: Point, to: Point): Point {
  const apart = distance(from, to);
  return apart === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
}

export function beyond(from: Point, direction: Point, far: number): Point {
  return { x: from.x + direction.x * far, y: from.y + direction.y * far };
}

/** How far along a move, from 0 to 1, it first touches a circle. Infinity if it never does. */
export function sweep(from: Point, dx: number, dy: number, centre: Point, radius: number): number {
  const offsetX = from.x - centre.x;
  const offsetY = from.y - centre.y;
  const outside = offsetX * offsetX + offsetY * offsetY - radius * radius;
  if (outside <= 0) return 0;
  const closing = -(offsetX * dx + offsetY * dy);
  const square = dx * dx + dy * dy;
  const discriminant = closing * closing - square * outside;
  if (closing <= 0 || discriminant < 0) return Number.POSITIVE_INFINITY;
  const share = (closing - Math.sqrt(discriminant)) / square;
  return share <= 1 ? share : Number.POSITIVE_INFINITY;
}

export function tileOf(pixels: number): number {
  return Math.floor(pixels / TILE);
}

export function tileCentre(col: number, row: number): Point {
  return { x: (col + 0.5) * TILE, y: (row + 0.5) * TILE };
}

export function centreOf(area: Area): Point {
  return { x: (area.col + area.cols / 2) * TILE, y: (area.row + area.rows / 2) * TILE };
}

export function middleOf(places: readonly Point[]): Point {
  const mean = (axis: keyof Point): number =>
    places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return { x: mean('x'), y: mean('y') };
}

export function isInside(point: Point, area: Area, margin = 0): boolean {
  return (
    point.x >= area.col * TILE + margin &&
    point.y >= area.row * TILE + margin &&
    point.x < (area.col + area.cols) * TILE - margin &&
    point.y < (area.row + area.rows) * TILE - margin
  );
}

/** The tiles whose centres are within a distance of a place, row by row. */
export function tilesNear(place: Point, radius: number): { col: number; row: number }[] {
  const tiles: { col: number; row: number }[] = [];
  for (let row = tileOf(place.y - radius); row <= tileOf(place.y + radius); row++) {
    for (let col = tileOf(place.x - radius); col <= tileOf(place.x + radius); col++)
      if (distance(place, tileCentre(col, row)) <= radius) tiles.push({ col, row });
  }
  return tiles;
}
