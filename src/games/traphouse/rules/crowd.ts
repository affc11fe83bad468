import type { Point } from './geometry.ts';

const CELL = 64;
/** Cells wrap round, so one small table serves a floor of any size. */
const SIDE = 128;
const NOBODY: readonly never[] = [];

/** A spatial grid, for finding who is near a place without asking everyone. */
export class Crowd<Body extends Point> {
  private bodies: readonly Body[] = [];
  private count = 0;
  private widest = 0;
  /** Each cell is a chain of bodies. They are numbered from 1, and 0 ends a chain. */
  private readonly heads = new Int32Array(SIDE * SIDE);
  private links = new Int32Array(0);
  private cells = new Int32Array(0);
  /** The x, y and radius of each, side by side, so that a search need not visit the bodies. */
  private circles = new Float64Array(0);

  gather(bodies: readonly Body[], radiusOf: (body: Body) => number): void {
    for (let number = 1; number <= this.count; number++) this.heads[this.cells[number] ?? 0] = 0;
    if (this.links.length <= bodies.length) this.makeRoom(2 * bodies.length + 1);
    const { heads, links, cells, circles } = this;
    this.bodies = bodies;
    this.count = bodies.length;
    this.widest = 0;
    let number = 0;
    for (const body of bodies) {
      number++;
      const radius = radiusOf(body);
      const cell = cellAt(Math.floor(body.x / CELL), Math.floor(body.y / CELL));
      circles[3 * number] = body.x;
      circles[3 * number + 1] = body.y;
      circles[3 * number + 2] = radius;
      cells[number] = cell;
      links[number] = heads[cell] ?? 0;
      heads[cell] = number;
      this.widest = Math.max(this.widest, radius);
    }
  }

  /** Everyone with any part within `reach` of a place, as they stood when they were gathered. */
  near(x: number, y: number, reach: number): readonly Body[] {
    const { heads, links, circles, bodies } = this;
    const span = reach + this.widest;
    const firstCol = Math.floor((x - span) / CELL);
    const lastCol = Math.floor((x + span) / CELL);
    const lastRow = Math.floor((y + span) / CELL);
    let found: Body[] | undefined;
    for (let row = Math.floor((y - span) / CELL); row <= lastRow; row++) {
      for (let col = firstCol; col <= lastCol; col++) {
        for (let number = heads[cellAt(col, row)] ?? 0; number !== 0; number = links[number] ?? 0) {
          const dx = (circles[3 * number] ?? 0) - x;
          const dy = (circles[3 * number + 1] ?? 0) - y;
          const most = (circles[3 * number + 2] ?? 0) + reach;
          if (dx * dx + dy * dy > most * most) continue;
          const body = bodies[number - 1] as Body;
          if (found) found.push(body);
          else found = [body];
        }
      }
    }
    return found ?? NOBODY;
  }

  private makeRoom(size: number): void {
    this.links = new Int32Array(size);
    this.cells = new Int32Array(size);
    this.circles = new Float64Array(3 * size);
  }
}

function cellAt(col: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (col & (SIDE - 1));
}
