import { type Direction, STEPS } from '../../../../kit/directions.ts';
import type { Position } from '../../rules/maze.ts';
import { CELL } from '../art/cells.ts';
import type { Look } from '../art/marks.ts';
import type { Camera, Point } from './camera.ts';

export function middleOf([row, col]: Position): Point {
  return { x: col + 0.5, y: row + 0.5 };
}

export function towards({ x, y }: Point, direction: Direction, cells: number): Point {
  return { x: x + STEPS[direction].col * cells, y: y + STEPS[direction].row * cells };
}

function angleOf(direction: Direction): number {
  return Math.atan2(STEPS[direction].row, STEPS[direction].col);
}

interface Manner {
  readonly alpha?: number;
  readonly scale?: number;
  readonly turn?: number;
  readonly mirrored?: boolean;
}

/** Draws at places in the maze, measured in cells, on whole pixels of the device. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  /** Device pixels a cell. */
  readonly size: number;
  /** Device pixels a rem. */
  readonly rem: number;
  private readonly camera: Camera;
  private readonly ratio: number;

  constructor(context: CanvasRenderingContext2D, camera: Camera, ratio: number) {
    this.context = context;
    this.camera = camera;
    this.ratio = ratio;
    this.size = camera.zoom * ratio;
    this.rem = camera.screen.rem * ratio;
    // Shrunk without smoothing, a figure would lose whole rows of pixels.
    context.imageSmoothingEnabled = this.size < CELL;
  }

  device(point: Point): Point {
    const { x, y } = this.camera.toScreen(point);
    return { x: Math.round(x * this.ratio), y: Math.round(y * this.ratio) };
  }

  shows(point: Point): boolean {
    const { x, y } = this.device(point);
    const { width, height } = this.context.canvas;
    return x > -this.size && y > -this.size && x < width + this.size && y < height + this.size;
  }

  /** A picture that fills a cell, meeting its neighbours with no seam. */
  tile(picture: HTMLCanvasElement, { x, y }: Point, alpha = 1): void {
    const near = this.device({ x: x - 0.5, y: y - 0.5 });
    const far = this.device({ x: x + 0.5, y: y + 0.5 });
    this.context.globalAlpha = alpha;
    this.context.drawImage(picture, near.x, near.y, far.x - near.x, far.y - near.y);
    this.context.globalAlpha = 1;
  }

  figure(
    picture: HTMLCanvasElement,
    point: Point,
    { alpha = 1, scale = 1, turn = 0, mirrored }: Manner = {},
  ): void {
    const pixel = (this.size / CELL) * scale;
    this.at(point, turn, (context) => {
      context.globalAlpha = alpha;
      context.scale(mirrored ? -pixel : pixel, pixel);
      context.drawImage(picture, -picture.width / 2, -picture.height / 2);
    });
  }

  /** An arrowhead that points the given way. `size` is in cells. */
  chevron(point: Point, direction: Direction, size: number, colour: string): void {
    const reach = Math.max(3 * this.ratio, size * this.size);
    this.at(point, angleOf(direction), (context) => {
      context.beginPath();
      context.moveTo(-reach / 2, -reach);
      context.lineTo(reach / 2, 0);
      context.lineTo(-reach / 2, reach);
      this.stroke(colour, reach * 0.55);
    });
  }

  /** A shape as large as a cell, from an SVG path 100 across. Far out, it is kept large enough to read. */
  outline(point: Point, path: string, colour: string): void {
    const across = Math.max(this.rem, this.size);
    this.at(point, 0, (context) => {
      context.scale(across / 100, across / 100);
      this.stroke(colour, Math.max(5, (250 * this.ratio) / across), new Path2D(path));
    });
  }

  /** A sign from an SVG path 100 across, `size` cells wide. */
  sign(point: Point, { path, colour, fill }: Look, size: number): void {
    const across = size * this.size;
    this.at(point, 0, (context) => {
      context.scale(across / 100, across / 100);
      const shape = new Path2D(path);
      context.fillStyle = fill ?? 'transparent';
      context.fill(shape);
      this.stroke(colour, 11, shape);
    });
  }

  /** A wash of colour over a cell. */
  tint({ x, y }: Point, colour: string): void {
    const near = this.device({ x: x - 0.5, y: y - 0.5 });
    const far = this.device({ x: x + 0.5, y: y + 0.5 });
    this.context.fillStyle = colour;
    this.context.fillRect(near.x, near.y, far.x - near.x, far.y - near.y);
  }

  /** A lettered badge. */
  badge(point: Point, text: string, fill: string): void {
    const radius = Math.max(7.5 * this.ratio, this.size * 0.13);
    this.at(point, 0, (context) => {
      context.fillStyle = fill;
      context.beginPath();
      context.roundRect(
        -radius * Math.max(1, text.length * 0.7),
        -radius,
        2 * radius * Math.max(1, text.length * 0.7),
        2 * radius,
        radius,
      );
      context.fill();
      context.fillStyle = '#1d1000';
      context.font = `700 ${radius * 1.6}px Atkinson, sans-serif`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.fillText(text, 0, radius * 0.1);
    });
  }

  /** Lines through points, with a gap wherever two are not neighbours, as at a wrapped exit. */
  trail(points: readonly Point[], colour: string, dashed: boolean): void {
    const { context } = this;
    context.save();
    context.beginPath();
    points.forEach((point, index) => {
      const last = points[index - 1];
      const { x, y } = this.device(point);
      if (last && Math.hypot(last.x - point.x, last.y - point.y) < 1.01) context.lineTo(x, y);
      else context.moveTo(x, y);
    });
    if (dashed) context.setLineDash([this.size * 0.02, this.size * 0.13]);
    this.stroke(colour, Math.max(1.5, this.size * (dashed ? 0.055 : 0.03)));
    context.restore();
  }

  private stroke(colour: string, width: number, path?: Path2D): void {
    const { context } = this;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const [style, thickness] of [
      ['#07060c', width * 1.8],
      [colour, width],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = thickness;
      if (path) context.stroke(path);
      else context.stroke();
    }
  }

  private at(point: Point, turn: number, draw: (context: CanvasRenderingContext2D) => void): void {
    const { x, y } = this.device(point);
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    draw(this.context);
    this.context.restore();
  }
}
