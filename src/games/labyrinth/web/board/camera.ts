import type { Framing, Screen, Subject } from './framing.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** In rem a cell. */
const LARGEST = 20;

/** Which part of the maze is on the screen. Its middle is in cells, and its zoom in pixels a cell. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  screen: Screen = { width: 0, height: 0, rem: 16 };
  /** Null while the player has moved the view by hand. */
  private goal: Framing | null = null;
  private chosenZoom: number | null = null;
  private subject: Subject;

  constructor(subject: Subject) {
    this.subject = subject;
  }

  resize(screen: Screen): void {
    const isFirst = this.screen.width === 0;
    this.screen = screen;
    this.reframe();
    if (isFirst) this.glide(1);
  }

  follow(subject: Subject): void {
    if (subject.isRevealed && !this.subject.isRevealed) this.chosenZoom = null;
    this.subject = subject;
    if (!subject.isStill) this.reframe();
  }

  /** For the buttons and keys, which keep the player in the middle. */
  stepZoom(factor: number): void {
    this.chosenZoom = this.allowed((this.goal ?? this).zoom * factor);
    this.goal = this.subject.framing(this.screen, this.chosenZoom, false);
  }

  /** Between the whole maze and this many times closer. */
  toggleZoom(factor: number): void {
    const isClose = (this.goal ?? this).zoom > this.subject.whole(this.screen).zoom + 1;
    this.stepZoom(isClose ? 0 : factor);
  }

  /** Keeps the place under `anchor`, a point of the screen, where it is. */
  zoomBy(factor: number, anchor: Point): void {
    const before = this.toMaze(anchor);
    this.zoom = this.allowed(this.zoom * factor);
    this.chosenZoom = this.zoom;
    const after = this.toMaze(anchor);
    this.panBy((after.x - before.x) * this.zoom, (after.y - before.y) * this.zoom);
  }

  panBy(right: number, down: number): void {
    this.goal = null;
    this.x = Math.max(0, Math.min(this.subject.cols, this.x - right / this.zoom));
    this.y = Math.max(0, Math.min(this.subject.rows, this.y - down / this.zoom));
  }

  /** Covers this share of the way to where it is going. */
  glide(share: number): void {
    if (!this.goal) return;
    this.x += (this.goal.x - this.x) * share;
    this.y += (this.goal.y - this.y) * share;
    this.zoom += (this.goal.zoom - this.zoom) * share;
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.x) * this.zoom + this.screen.width / 2,
      y: (y - this.y) * this.zoom + this.screen.height / 2,
    };
  }

  toMaze({ x, y }: Point): Point {
    return {
      x: (x - this.screen.width / 2) / this.zoom + this.x,
      y: (y - this.screen.height / 2) / this.zoom + this.y,
    };
  }

  private reframe(): void {
    this.goal = this.subject.framing(this.screen, this.chosenZoom, true);
  }

  private allowed(zoom: number): number {
    const largest = Math.max(this.zoom, LARGEST * this.screen.rem);
    return Math.max(this.subject.whole(this.screen).zoom, Math.min(largest, zoom));
  }
}
