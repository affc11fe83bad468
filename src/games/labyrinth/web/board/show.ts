import { wantsStillness } from '../../../../ui/appearance.ts';
import { flight } from '../../rules/arrow.ts';
import { cellAt, type Maze, positionOf } from '../../rules/maze.ts';
import { kindsIn } from '../../rules/purse.ts';
import type { Event } from '../../rules/types.ts';
import { type Brush, middleOf, towards } from './brush.ts';
import type { Point } from './camera.ts';
import { courseOf } from './flights.ts';
import { sprites } from './sprites.ts';

const STEP_MS = 130;
const LONGEST_WALK_MS = 700;
const LONGEST_FLOURISH_MS = 1100;
const ARROW_MS_A_POINT = 22;

/** The place this far along a course, and the way that it runs there. */
function along(points: readonly Point[], share: number): Point & { readonly turn: number } {
  const place = Math.min(0.9999, share) * (points.length - 1);
  const from = points[Math.floor(place)] ?? { x: 0, y: 0 };
  const to = points[Math.floor(place) + 1] ?? from;
  const part = Math.hypot(to.x - from.x, to.y - from.y) > 1 ? 0 : place % 1;
  return {
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
    turn: Math.atan2(to.y - from.y, to.x - from.x),
  };
}

/** The animation of one reply. The next reply replaces it at once, so it never holds up play. */
export class Show {
  private readonly began = performance.now();
  private readonly walk: Point[];
  private readonly walkMs: number;
  private readonly shot: Point[];
  private readonly events: readonly Event[];
  private readonly here: Point;

  constructor(chart: Maze & { readonly here: number }, cameFrom: number, events: readonly Event[]) {
    const legs = events.flatMap((event) =>
      event.kind === 'moved'
        ? [{ cell: cellAt(chart, [event.row, event.col]), heading: event.direction }]
        : [],
    );
    const shot = events.find((event) => event.kind === 'shot');
    this.events = events;
    this.here = middleOf(positionOf(chart, chart.here));
    this.walk = legs.length > 0 ? courseOf(chart, cameFrom, legs) : [];
    this.walkMs = Math.min(LONGEST_WALK_MS, legs.length * STEP_MS);
    this.shot = shot
      ? courseOf(chart, chart.here, flight(chart, chart.here, shot.direction, shot.distance).legs)
      : [];
  }

  hero(now: number): Point {
    const share = this.share(now, 0, this.walkMs);
    return share === null ? this.here : along(this.walk, share);
  }

  /** The hero shrinks into a pit, and grows again climbing out. */
  heroScale(now: number): number {
    const share = this.has('fell') ? this.share(now, this.walkMs, 600) : null;
    return share === null ? 1 : Math.abs(1 - 2 * share);
  }

  /** Whether the arrow has still to land. */
  isShooting(now: number): boolean {
    return this.shot.length > 0 && this.share(now, 0, this.walkMs + this.flightMs) !== null;
  }

  isOver(now: number): boolean {
    return this.share(now, 0, this.walkMs + this.flightMs + LONGEST_FLOURISH_MS) === null;
  }

  paint(brush: Brush, now: number): void {
    const { flightMs } = this;
    const flying = this.shot.length > 0 ? this.share(now, this.walkMs, flightMs) : null;
    if (flying !== null) {
      const arrow = along(this.shot, flying);
      brush.figure(sprites.arrow(), arrow, { turn: arrow.turn, scale: 1.4 });
    }
    const burst =
      this.has('otyugh-wounded') || this.has('otyugh-killed')
        ? this.share(now, this.walkMs + flightMs, 330)
        : null;
    if (burst !== null)
      brush.figure(sprites.burst(Math.floor(burst * 3)), along(this.shot, 1), { scale: 1.5 });

    const fleeing = this.has('robbed') ? this.share(now, this.walkMs, LONGEST_FLOURISH_MS) : null;
    if (fleeing !== null) {
      brush.figure(
        sprites.thief(Math.floor(fleeing * 8) % 2),
        towards(this.here, 'east', 0.2 + fleeing * 0.3),
        { alpha: 1 - fleeing ** 3 },
      );
    }
    const picked = this.events.find((event) => event.kind === 'picked');
    const rising = picked ? this.share(now, 0, 450) : null;
    if (picked && rising !== null) {
      const gem = kindsIn(picked.gems).at(-1);
      brush.figure(
        gem ? sprites.gem(gem) : sprites.quiver(),
        towards(this.here, 'north', 0.2 + rising * 0.4),
        { alpha: 1 - rising ** 2, scale: 1.4 },
      );
    }
  }

  private get flightMs(): number {
    return 160 + this.shot.length * ARROW_MS_A_POINT;
  }

  private has(kind: Event['kind']): boolean {
    return this.events.some((event) => event.kind === kind);
  }

  /** How far through a stretch of the show this moment is, or null outside it. */
  private share(now: number, delayMs: number, lengthMs: number): number | null {
    const share = (Math.max(0, now - this.began) - delayMs) / lengthMs;
    return share >= 0 && share < 1 && !wantsStillness() ? share : null;
  }
}
