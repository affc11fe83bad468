import { at } from '../../../kit/lookup.ts';
import { beyond, type Point, tileCentre, tileOf, toward } from './geometry.ts';
import { type Terrain, WIDEST_BODY } from './terrain.ts';

const STRAIGHT = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const AROUND = [...STRAIGHT, [1, 1], [-1, 1], [1, -1], [-1, -1]] as const;

const UNDECIDED = -2;
const DIRECT = -1;

/** One search outward from all the goals at once, which any number of walkers then follow. */
export class FlowField {
  private readonly terrain: Terrain;
  /** Steps to the nearest goal plus one, and 0 where it cannot be reached. */
  private readonly steps: Uint16Array;
  /** The tile to make for from each tile, decided when it is first asked for. */
  private readonly next: Int32Array;
  private readonly queue: Int32Array;
  /** Which goal is nearest to each tile. */
  private readonly nearest: Uint8Array;
  private goals: number[] = [];

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.steps = new Uint16Array(terrain.cols * terrain.rows);
    this.next = new Int32Array(this.steps.length);
    this.nearest = new Uint8Array(this.steps.length);
    this.queue = new Int32Array(this.steps.length);
  }

  /** The unit vector that leads from a place to the nearest goal, round whatever is in the way. */
  direction(from: Point, goals: readonly Point[]): Point {
    this.aimAt(goals);
    const tile = this.indexOf(from);
    if (this.next[tile] === UNDECIDED) this.next[tile] = this.decide(tile);
    const next = this.next[tile] ?? DIRECT;
    return toward(from, next === DIRECT ? at(goals, this.nearest[tile] ?? 0) : this.centre(next));
  }

  /** Null where there is no way. */
  stepsBetween(from: Point, goals: readonly Point[]): number | null {
    this.aimAt(goals);
    const steps = this.steps[this.indexOf(from)] ?? 0;
    return steps === 0 ? null : steps - 1;
  }

  private isAimedAt(goals: readonly Point[]): boolean {
    for (let index = 0; index < goals.length; index++)
      if (this.indexOf(at(goals, index)) !== this.goals[index]) return false;
    return goals.length === this.goals.length;
  }

  private aimAt(goals: readonly Point[]): void {
    if (this.isAimedAt(goals)) return;
    const { terrain, steps, queue, nearest } = this;
    this.goals = goals.map((goal) => this.indexOf(goal));
    this.next.fill(UNDECIDED);
    steps.fill(0);
    nearest.fill(0);
    for (const [index, start] of this.goals.entries()) {
      steps[start] = 1;
      nearest[start] = index;
      queue[index] = start;
    }
    for (let head = 0, tail = goals.length; head < tail; head++) {
      const tile = queue[head] ?? 0;
      const col = tile % terrain.cols;
      const row = (tile - col) / terrain.cols;
      for (const [dx, dy] of STRAIGHT) {
        const other = tile + dx + dy * terrain.cols;
        if (steps[other] !== 0 || terrain.isSolid(col + dx, row + dy)) continue;
        steps[other] = (steps[tile] ?? 0) + 1;
        nearest[other] = nearest[tile] ?? 0;
        queue[tail++] = other;
      }
    }
  }

  private decide(tile: number): number {
    if (this.hasClearRun(this.centre(tile), this.centre(at(this.goals, this.nearest[tile] ?? 0))))
      return DIRECT;
    const { terrain, steps } = this;
    const col = tile % terrain.cols;
    const row = (tile - col) / terrain.cols;
    let best = DIRECT;
    let fewest = steps[tile] ?? 0;
    for (const [dx, dy] of AROUND) {
      const other = tile + dx + dy * terrain.cols;
      const count = steps[other] ?? 0;
      const cutsCorner = terrain.isSolid(col + dx, row) || terrain.isSolid(col, row + dy);
      if (count === 0 || count >= fewest || cutsCorner) continue;
      best = other;
      fewest = count;
    }
    return best;
  }

  /** Whether the widest body could walk straight there. */
  private hasClearRun(from: Point, to: Point): boolean {
    const { x, y } = toward(from, to);
    const side = { x: -y, y: x };
    return [-WIDEST_BODY, WIDEST_BODY].every((offset) =>
      this.terrain.isClear(beyond(from, side, offset), beyond(to, side, offset)),
    );
  }

  private indexOf(point: Point): number {
    return tileOf(point.y) * this.terrain.cols + tileOf(point.x);
  }

  private centre(tile: number): Point {
    return tileCentre(tile % this.terrain.cols, Math.floor(tile / this.terrain.cols));
  }
}
