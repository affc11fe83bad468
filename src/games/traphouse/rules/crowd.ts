import type { Point } from './geometry.ts';

const CELL = 48;
/** Cells wrap round, so one small table serves a floor of any size. */
const SIDE = 64;
const NONE = -1;

/** A spatial grid, for finding who is near a place without asking everyone. */
export class Crowd<Body extends Point> {
  private bodies: readonly Body[] = [];
  private readonly heads = new Int32Array(SIDE * SIDE).fill(NONE);
  private links = new Int32Array(64);
  private readonly found: Body[] = [];

  gather(bodies: readonly Body[]): void {
    this.heads.fill(NONE);
    if (this.links.length < bodies.length) this.links = new Int32Array(2 * bodies.length);
    this.bodies = bodies;
    bodies.forEach((body, index) => {
      const cell = cellAt(Math.floor(body.x / CELL), Math.floor(body.y / CELL));
      this.links[index] = this.heads[cell] ?? NONE;
      this.heads[cell] = index;
    });
  }

  /** Everyone within `reach` on each axis, and perhaps a few more. The next call reuses the list. */
  near(x: number, y: number, reach: number): readonly Body[] {
    const { found, heads, links, bodies } = this;
    found.length = 0;
    const lastCol = Math.floor((x + reach) / CELL);
    const lastRow = Math.floor((y + reach) / CELL);
    for (let row = Math.floor((y - reach) / CELL); row <= lastRow; row++) {
      for (let col = Math.floor((x - reach) / CELL); col <= lastCol; col++) {
        for (
          let index = heads[cellAt(col, row)] ?? NONE;
          index !== NONE;
          index = links[index] ?? NONE
        ) {
          found.push(bodies[index] as Body);
        }
      }
    }
    return found;
  }
}

function cellAt(col: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (col & (SIDE - 1));
}
