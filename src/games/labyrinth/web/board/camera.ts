export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Round the maze, in cells: room for the marks of wrapped exits. */
const MARGIN = 0.42;
/** In CSS pixels a cell. Smaller than this, clues are hard to read and cells hard to tap. */
const COMFORTABLE = 38;
const ROAMING = 60;
const LARGEST = 200;
/** How near the edge of the screen the player may get, in cells, before the view follows. */
const LEAD = 2;

/** Which part of the maze is on the screen. Its middle is in cells, and its zoom in pixels a cell. */
export class Camera {
  x: number;
  y: number;
  zoom = ROAMING;
  width = 1;
  height = 1;
  private goal: Point | null = null;
  private chosenZoom: number | null = null;
  private readonly rows: number;
  private readonly cols: number;

  constructor(rows: number, cols: number, middle: Point) {
    this.rows = rows;
    this.cols = cols;
    this.x = middle.x;
    this.y = middle.y;
  }

  /** The zoom at which the whole maze just fits. */
  get whole(): number {
    return Math.min(this.width / (this.cols + 2 * MARGIN), this.height / (this.rows + 2 * MARGIN));
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    const roaming = Math.max(ROAMING, Math.min(width, height) / 9);
    this.setZoom(this.chosenZoom ?? (this.whole >= COMFORTABLE ? this.whole : roaming));
  }

  /** Keeps the place under `anchor`, a point of the screen, where it is. */
  zoomBy(factor: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const before = this.toMaze(anchor);
    this.setZoom(this.zoom * factor);
    this.chosenZoom = this.zoom;
    const after = this.toMaze(anchor);
    this.panBy((after.x - before.x) * this.zoom, (after.y - before.y) * this.zoom);
  }

  panBy(right: number, down: number): void {
    this.goal = null;
    this.moveTo({ x: this.x - right / this.zoom, y: this.y - down / this.zoom });
  }

  /** Moves no more than it must to show what lies round a point. */
  follow(point: Point): void {
    const near = (middle: number, target: number, span: number): number => {
      const slack = Math.max(0, span / this.zoom / 2 - LEAD - 0.5);
      return Math.min(target + slack, Math.max(target - slack, middle));
    };
    this.goal = { x: near(this.x, point.x, this.width), y: near(this.y, point.y, this.height) };
  }

  /** Covers this share of the way to where it is going. */
  glide(share: number): void {
    if (!this.goal) return;
    this.moveTo({
      x: this.x + (this.goal.x - this.x) * share,
      y: this.y + (this.goal.y - this.y) * share,
    });
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: (x - this.x) * this.zoom + this.width / 2,
      y: (y - this.y) * this.zoom + this.height / 2,
    };
  }

  toMaze({ x, y }: Point): Point {
    return {
      x: (x - this.width / 2) / this.zoom + this.x,
      y: (y - this.height / 2) / this.zoom + this.y,
    };
  }

  private setZoom(zoom: number): void {
    this.zoom = Math.max(this.whole, Math.min(Math.max(LARGEST, this.whole), zoom));
    this.moveTo(this);
  }

  private moveTo({ x, y }: Point): void {
    const within = (wanted: number, cells: number, span: number): number => {
      const slack = Math.max(0, cells / 2 + MARGIN - span / this.zoom / 2);
      return Math.min(cells / 2 + slack, Math.max(cells / 2 - slack, wanted));
    };
    this.x = within(x, this.cols, this.width);
    this.y = within(y, this.rows, this.height);
  }
}
