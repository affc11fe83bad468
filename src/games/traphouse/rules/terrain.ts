import { TILE } from '../content/units.ts';
import { type Area, length, type Point, tileOf } from './geometry.ts';
import { isWalkable, TILES } from './tiles.ts';

/** No body is too wide for a gap of one tile, so whatever the player can reach, a monster can. */
export const WIDEST_BODY = TILE / 2 - 2;

const AROUND = [-1, 0, 1];
const UNKNOWN = 0;
const ROOMY = 1;
const CRAMPED = 2;

/** What a tile is. A pit lets shots and sight pass, and no feet. */
const SHUT = 0;
const PIT = 1;
const OPEN = 2;

interface Plan {
  readonly cols: number;
  readonly rows: number;
  readonly rooms: readonly (Area & { readonly tiles: readonly string[] })[];
  readonly corridors: readonly (Area & { readonly isHidden?: boolean })[];
}

/** Which tiles are solid. The rules build one from the state, and a bot can from the view. */
export class Terrain {
  readonly cols: number;
  readonly rows: number;
  /** The tile that stopped the latest ray, and whether it was met from the side. */
  readonly struck = { col: 0, row: 0, sideways: false };
  private readonly open: Uint8Array;
  /** Worked out for each tile when it is first asked for. */
  private readonly roomy: Uint8Array;

  constructor(plan: Plan, gates: readonly Area[]) {
    this.cols = plan.cols;
    this.rows = plan.rows;
    this.open = new Uint8Array(plan.cols * plan.rows);
    this.roomy = new Uint8Array(this.open.length);
    for (const corridor of plan.corridors) this.fill(corridor, corridor.isHidden ? SHUT : OPEN);
    for (const gate of gates) this.fill(gate, SHUT);
    for (const room of plan.rooms) {
      room.tiles.forEach((line, row) => {
        const start = (room.row + row) * this.cols + room.col;
        for (let col = 0; col < line.length; col++)
          this.open[start + col] = isWalkable(line.charAt(col))
            ? OPEN
            : line[col] === TILES.pit
              ? PIT
              : SHUT;
      });
    }
  }

  isSolid(col: number, row: number): boolean {
    return this.kindOf(col, row) !== OPEN;
  }

  isPit(col: number, row: number): boolean {
    return this.kindOf(col, row) === PIT;
  }

  private kindOf(col: number, row: number): number {
    return col < 0 || col >= this.cols ? SHUT : (this.open[row * this.cols + col] ?? SHUT);
  }

  /** How much of a move, from 0 to 1, a shot can make before a wall. It visits every tile crossed. */
  ray(x: number, y: number, dx: number, dy: number): number {
    const isShort = Math.abs(dx) < TILE && Math.abs(dy) < TILE;
    return isShort && this.isInTheOpen(x, y) ? 1 : this.trace(x, y, dx, dy, PIT);
  }

  private trace(x: number, y: number, dx: number, dy: number, least: number): number {
    let col = tileOf(x);
    let row = tileOf(y);
    const colSpan = Math.abs(TILE / dx);
    const rowSpan = Math.abs(TILE / dy);
    let nextCol = dx === 0 ? Number.POSITIVE_INFINITY : ((col + (dx > 0 ? 1 : 0)) * TILE - x) / dx;
    let nextRow = dy === 0 ? Number.POSITIVE_INFINITY : ((row + (dy > 0 ? 1 : 0)) * TILE - y) / dy;
    let share = 0;
    let sideways = false;
    while (this.kindOf(col, row) >= least) {
      sideways = nextCol < nextRow;
      share = sideways ? nextCol : nextRow;
      if (share >= 1) return 1;
      if (sideways) {
        col += Math.sign(dx);
        nextCol += colSpan;
      } else {
        row += Math.sign(dy);
        nextRow += rowSpan;
      }
    }
    this.struck.col = col;
    this.struck.row = row;
    this.struck.sideways = sideways;
    return Math.abs(share);
  }

  sees(from: Point, to: Point): boolean {
    return this.ray(from.x, from.y, to.x - from.x, to.y - from.y) === 1;
  }

  /** Whether there is floor all the way. */
  isClear(from: Point, to: Point): boolean {
    return this.trace(from.x, from.y, to.x - from.x, to.y - from.y, OPEN) === 1;
  }

  /** Moves a round body, sliding along walls and round corners. */
  slide(body: Point, dx: number, dy: number, size: number): void {
    const radius = Math.min(size, WIDEST_BODY);
    // Short steps keep its centre out of every wall, however hard it is thrown.
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / (radius / 2));
    for (let step = 0; step < steps; step++) {
      body.x += dx / steps;
      body.y += dy / steps;
      if (!this.isInTheOpen(body.x, body.y)) this.pushOut(body, radius);
    }
  }

  /** Whether no tile at or round a place is solid. Most moves are there, and need no tracing. */
  private isInTheOpen(x: number, y: number): boolean {
    const tile = tileOf(y) * this.cols + tileOf(x);
    if (this.roomy[tile] === UNKNOWN) this.roomy[tile] = this.survey(tile);
    return this.roomy[tile] === ROOMY;
  }

  private survey(tile: number): number {
    const [col, row] = [tile % this.cols, Math.floor(tile / this.cols)];
    const isSolidIn = (down: number): boolean =>
      AROUND.some((across) => this.isSolid(col + across, row + down));
    return AROUND.some(isSolidIn) ? CRAMPED : ROOMY;
  }

  /** Faces go first, so that the seam between two tiles of a flat wall is never felt. */
  private pushOut(body: Point, radius: number): void {
    const col = tileOf(body.x);
    const row = tileOf(body.y);
    const east = body.x - col * TILE > TILE / 2 ? 1 : 0;
    const south = body.y - row * TILE > TILE / 2 ? 1 : 0;
    const cornerX = (col + east) * TILE;
    const cornerY = (row + south) * TILE;
    const stepX = 2 * east - 1;
    const stepY = 2 * south - 1;
    const wallBeside = this.isSolid(col + stepX, row);
    const wallAhead = this.isSolid(col, row + stepY);
    if (wallBeside && Math.abs(cornerX - body.x) < radius) body.x = cornerX - stepX * radius;
    if (wallAhead && Math.abs(cornerY - body.y) < radius) body.y = cornerY - stepY * radius;
    if (wallBeside || wallAhead || !this.isSolid(col + stepX, row + stepY)) return;
    const apart = length(body.x - cornerX, body.y - cornerY);
    if (apart >= radius || apart === 0) return;
    body.x = cornerX + ((body.x - cornerX) * radius) / apart;
    body.y = cornerY + ((body.y - cornerY) * radius) / apart;
  }

  private fill(area: Area, value: number): void {
    for (let row = area.row; row < area.row + area.rows; row++) {
      this.open.fill(value, row * this.cols + area.col, row * this.cols + area.col + area.cols);
    }
  }
}

/** From what a view holds. */
export function terrainSeenIn({
  rooms,
  corridors,
  gates,
}: Pick<Plan, 'rooms' | 'corridors'> & { readonly gates: readonly Area[] }): Terrain {
  const areas = [...rooms, ...corridors];
  const cols = Math.max(...areas.map((area) => area.col + area.cols)) + 2;
  const rows = Math.max(...areas.map((area) => area.row + area.rows)) + 2;
  return new Terrain({ cols, rows, rooms, corridors }, gates);
}
